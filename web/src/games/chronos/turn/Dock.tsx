import { useEffect, useRef } from "preact/hooks";
import { listed, nameOf } from "../../../ui";
import { TileFace } from "../art/tiles";
import { ofType, type Table } from "../model";
import { Key } from "../panels/Key";
import { Hint, HintButton } from "./hints";
import { Orders } from "./Orders";
import { NO_UNDO, Prompt } from "./Prompt";
import { Crew, Hand } from "./setup";
import type { DockProps, Turn } from "./useTurn";

function waitingFor({ view, players, activeSeats, passTo, ended }: Table): string {
  if (ended || activeSeats.length === 0) return "The game is over";
  if (passTo !== undefined) return `Pass the device to ${nameOf(players, passTo)}`;
  const who = listed(activeSeats.map((seat) => nameOf(players, seat)));
  if (view.phase === "crews") return `Waiting for the crew of ${who}`;
  if (view.drawn) return `${who} is laying ${view.drawn}`;
  if (view.phase === "tiles") return `${who} is laying a tile`;
  return view.phase === "houses" ? `${who} is building a House` : `${who} to play`;
}

/** The player's side of the table: what to do now, and the things to do it with. */
export function Dock({ table, turn, tumbling }: { table: Table; turn: Turn; tumbling: boolean }) {
  const ref = useRef<HTMLElement>(null);
  const acted = useRef(false);
  acted.current ||= turn.active;

  // The control that had the focus is often gone after a step. The next step starts at the prompt.
  useEffect(() => {
    if (acted.current && document.activeElement === document.body) {
      ref.current?.querySelector<HTMLElement>(".ch-prompt p")?.focus({ preventScroll: true });
    }
  }, [table.seq, turn.intent.verb, turn.intent.hint, turn.active]);

  return (
    <section
      ref={ref}
      class="ch-dock"
      aria-label="Your move"
      aria-busy={table.busy}
      data-active={turn.active || undefined}
    >
      <Controls
        table={table}
        turn={turn}
        waiting={tumbling ? "The die is rolling" : waitingFor(table)}
      />
      <Key setup={table.view.setup} seat={table.seat ?? 0} />
    </section>
  );
}

function Controls({ table, turn, waiting }: Omit<DockProps, "seat">) {
  const { view, seat, mode } = table;
  if (mode === "replay" && seat !== null && view.phase === "tiles")
    return <Hand table={table} turn={turn} seat={seat} waiting={waiting} />;
  if (mode !== "play" || table.ended) return <Prompt title={waiting} />;
  if (seat === null) return <Prompt title={waiting} text="Touch any tile to read it." />;
  if (view.players[seat]?.resigned) {
    return (
      <Prompt
        title={waiting}
        text="You resigned. Your eras stay on the map, and you can watch to the end."
      />
    );
  }
  const props = { table, turn, seat, waiting };
  if (turn.intent.hint) return <Hint turn={turn} hint={turn.intent.hint} />;
  if (turn.intent.noHint)
    return (
      <Prompt title="No hint" text={turn.intent.noHint} spoken onCancel={() => turn.intend({})} />
    );
  if (view.drawn && turn.active) {
    const [pass] = ofType(table.actions, "pass");
    return (
      <>
        <Prompt
          title={`You drew ${view.drawn}`}
          text={`Touch a lit space to lay it${pass ? ", or pass and keep it" : ""}. ${turn.final ? NO_UNDO : ""}`}
        >
          <HintButton {...props} />
          {pass && (
            <button type="button" class="button" onClick={() => turn.commit(pass)}>
              Pass
            </button>
          )}
        </Prompt>
        <div class="ch-drawn">
          <TileFace setup={view.setup} tile={view.drawn} />
        </div>
      </>
    );
  }
  if (view.phase === "tiles") return <Hand {...props} />;
  if (view.phase === "play") return <Orders {...props} />;
  if (!turn.active)
    return <Prompt title={waiting} text="The race starts once every House has its crew." />;
  if (view.phase === "crews") return <Crew {...props} />;
  return (
    <Prompt
      title="Build your House"
      text="Touch a lit space. Your units start there, so settle beside rich eras."
    >
      <HintButton {...props} />
    </Prompt>
  );
}
