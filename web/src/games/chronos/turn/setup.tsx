import { useState } from "preact/hooks";
import Swap from "~icons/lucide/repeat";
import { Pawn } from "../art/Pawn";
import { TileFace } from "../art/tiles";
import { eraNamed, ofType, unitNamed } from "../model";
import { eraFigures, unitFigures } from "../words";
import { HintButton } from "./hints";
import { chosenCard } from "./intent";
import { Prompt } from "./Prompt";
import type { DockProps } from "./useTurn";

/** The secret tiles from which the players lay the starting map. */
export function Hand({ table, turn, waiting }: DockProps) {
  const { view, actions, mode } = table;
  const card = chosenCard(view, actions, turn.intent);
  const tile = view.hand[card];
  const fitting = ofType(actions, "place-tile").map((action) => action.tile);
  const swap = ofType(actions, "swap").find((action) => action.tile === (tile ?? null));
  const [pass] = ofType(actions, "pass");

  function prompt(): [string, string] {
    if (!turn.active) return [waiting, mode === "play" ? "Only you can see these tiles." : ""];
    if (fitting.length === 0) {
      if (!swap) return ["No tile fits", "The pool is empty, so you must pass."];
      return tile
        ? ["No tile fits", `None is one step in time from the map. Swap ${tile}?`]
        : ["Your hand is empty", "Draw a tile from the pool."];
    }
    if (tile && !fitting.includes(tile)) {
      return [
        `${tile} does not fit`,
        view.tiles.length > 0
          ? "It needs a neighbour one step away in time, or a TimeWarp."
          : "The map starts with an era.",
      ];
    }
    const others = fitting.some((name) => name !== tile);
    const rule = !eraNamed(view.setup, tile)
      ? " It blocks units, but any era fits beside it."
      : view.tiles.length > 0
        ? " Eras join one step apart in time."
        : "";
    return [
      `Lay ${tile} (no undo)`,
      `Touch a lit space${others ? ", or pick another tile" : ""}.${rule}`,
    ];
  }
  const [title, text] = prompt();

  return (
    <>
      <Prompt title={title} text={text} spoken={turn.active}>
        <HintButton table={table} turn={turn} />
        {pass && (
          <button type="button" class="button" onClick={() => turn.commit(pass)}>
            Pass
          </button>
        )}
        {swap && (
          <button type="button" class="button primary" onClick={() => turn.commit(swap)}>
            {tile ? "Swap" : "Draw"}
          </button>
        )}
      </Prompt>
      <fieldset class="ch-hand" aria-label="Your tiles" data-lesson="hand">
        {view.hand.map((name, index) => {
          const era = eraNamed(view.setup, name);
          const misfit = fitting.length > 0 && !fitting.includes(name);
          return (
            <button
              key={`${name} ${index}`}
              type="button"
              class={misfit ? "misfit" : undefined}
              aria-pressed={turn.active && index === card}
              aria-disabled={!turn.active}
              onClick={() => turn.active && turn.intend({ card: index })}
            >
              <TileFace setup={view.setup} tile={name} />
              <span class="sr-only">{`${name}${era ? `: ${eraFigures(era)}` : ""}${misfit ? ". Does not fit" : ""}`}</span>
            </button>
          );
        })}
      </fieldset>
    </>
  );
}

/** The starting crew. A touch changes one member, and only ever to a crew that is allowed. */
export function Crew({ table, turn, seat }: DockProps) {
  const { view, actions } = table;
  const { setup } = view;
  const crews = ofType(actions, "choose-crew");
  const variety = (units: string[]) => new Set(units).size;
  const [members, setMembers] = useState(
    () => crews.toSorted((a, b) => variety(b.units) - variety(a.units))[0]?.units ?? [],
  );
  const listedAs = (units: string[]) =>
    crews.find(
      (crew) => JSON.stringify(crew.units.toSorted()) === JSON.stringify(units.toSorted()),
    );
  const chosen = listedAs(members);

  function change(slot: number) {
    const names = setup.units.map((unit) => unit.name);
    const now = names.indexOf(members[slot] ?? "");
    const others = [...names.slice(now + 1), ...names.slice(0, now)];
    setMembers(others.map((name) => members.with(slot, name)).find(listedAs) ?? members);
  }

  return (
    <>
      <Prompt
        title="Pick your crew"
        text="Touch a unit to change it. The rest can be recruited later."
      >
        <HintButton table={table} turn={turn} />
        <button type="button" class="button primary" onClick={() => chosen && turn.commit(chosen)}>
          Ready
        </button>
      </Prompt>
      <fieldset class="ch-crew" aria-label="Your crew" data-lesson="crew">
        {members.map((name, slot) => {
          const unit = unitNamed(setup, name);
          return (
            <button key={slot} type="button" onClick={() => change(slot)}>
              <Swap />
              <Pawn setup={setup} seat={seat} unit={name} />
              <span class="ch-label">{name}</span> <small>{unit && unitFigures(unit)}</small>
              {unit?.text && <small>{unit.text}</small>}
            </button>
          );
        })}
      </fieldset>
    </>
  );
}
