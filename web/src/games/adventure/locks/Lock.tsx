import type { ComponentType } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import Book from "~icons/lucide/notebook-pen";
import { Dialog } from "../../../ui";
import { locationOf } from "../lookup";
import { Prose } from "../parts/Prose";
import { Journal } from "../sheets/Journal";
import { readAt } from "../story/episodes";
import { useTable } from "../table";
import { AlarmFact } from "../turn/Facts";
import { codeEntry } from "../turn/plan";
import type { Control, LocationView } from "../wire";
import { Order, Question, Slider, Switches } from "./controls";
import { Dial } from "./Dial";
import { Keypad } from "./Keypad";
import { atRest, type ControlProps, codeOf, type Setting } from "./setting";
import { Wires } from "./Wires";

const CONTROLS: Record<Control["kind"], ComponentType<ControlProps>> = {
  dial: Dial,
  slider: Slider,
  question: Question,
  switches: Switches,
  order: Order,
  wires: Wires,
};

interface Props {
  location: LocationView;
  /** How the controls were left. A lock stays as it is while its player goes to look for clues. */
  left: Setting[] | undefined;
  onSet(settings: Setting[]): void;
}

/** A location's lock: its own controls, or else a keypad. */
export function Lock({ location, left, onSet }: Props) {
  const table = useTable();
  const form = useId();
  const [typed, setTyped] = useState("");
  const [lookingUp, setLookingUp] = useState(false);
  const { number, lock, keypad } = location;
  const settings = left ?? lock?.controls.map(atRest) ?? [];
  const code = lock ? codeOf(lock.controls, settings) : typed;
  const entry = codeEntry(table, number, code);
  const tried = table.log.flatMap(({ event }) =>
    event.type === "acted" && event.location === number && event.code ? event.code : [],
  );
  const read = readAt(table.log, number);
  const clue = read.flatMap((event) => (event.type === "passage" ? event.paragraphs : []));
  const own = table.log.flatMap(({ event }) =>
    event.type === "picture" && lock?.pictures.includes(event.art) ? event : [],
  );
  const picture = [...own, ...read].findLast((event) => event.type === "picture");
  const shut = Boolean(locationOf(table.view, number)?.keypad || table.view.choice?.keypad);
  // A teammate may get there first.
  useEffect(() => {
    if (!shut) table.open(null);
  }, [shut]);

  return (
    <>
      <Dialog
        title={(lock && keypad) || location.name}
        class="adv-sheet adv-lock"
        onClose={() => table.open(null)}
        footer={
          <>
            <button type="button" class="button" onClick={() => setLookingUp(true)}>
              <Book /> Journal
            </button>
            <button
              type="submit"
              form={form}
              class="button primary"
              disabled={table.busy || !code.trim() || entry.steps.length === 0}
            >
              {lock ? "Try it" : "Enter"}
            </button>
          </>
        }
      >
        {clue.length > 0 && (
          <details class="adv-clue" open={!lock && !picture}>
            <summary>What you read here</summary>
            <Prose text={clue} />
          </details>
        )}
        {picture && <img src={table.assetUrl(picture.art)} alt={picture.caption} />}
        <form
          id={form}
          onSubmit={(event) => {
            event.preventDefault();
            table.play(...entry.steps);
            table.open(null);
          }}
        >
          {lock?.text && <Prose text={lock.text} />}
          {lock ? (
            <div class="adv-panel">
              {lock.controls.map((control, index) => {
                const Part = CONTROLS[control.kind];
                return (
                  <Part
                    key={index}
                    control={control}
                    setting={settings[index] ?? atRest(control)}
                    onChange={(setting) => onSet(settings.with(index, setting))}
                  />
                );
              })}
            </div>
          ) : (
            <Keypad prompt={keypad ?? ""} code={typed} onChange={setTyped} />
          )}
          <p class="adv-facts">
            {entry.alarm !== undefined && <AlarmFact rise={entry.alarm} location={number} />}
            {entry.note && <span class="adv-fact plain">{entry.note}</span>}
            {[...new Set(tried)].map((attempt) => (
              <span key={attempt} class={`adv-fact ${attempt === code ? "warn" : ""}`}>
                Tried: <span translate={false}>{attempt}</span>
              </span>
            ))}
          </p>
        </form>
      </Dialog>
      {lookingUp && <Journal onClose={() => setLookingUp(false)} />}
    </>
  );
}
