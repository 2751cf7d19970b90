import { useRef, useState } from "preact/hooks";
import Backspace from "~icons/lucide/delete";
import { Dialog } from "../../../ui";
import { Prose } from "../parts/Prose";
import { readAt } from "../story/episodes";
import { useTable } from "../table";
import { AlarmFact } from "../turn/Facts";
import { approach, targetOf } from "../turn/plan";
import type { LocationView } from "../wire";

const LONGEST = 32;

export function Keypad({ location, onDone }: { location: LocationView; onDone(): void }) {
  const table = useTable();
  const field = useRef<HTMLInputElement>(null);
  const [code, setCode] = useState("");
  const [letters, setLetters] = useState(false);
  const { number } = location;
  const rise = targetOf(table, number)?.alarm;
  const typed = table.log.flatMap(({ event }) =>
    event.type === "acted" && event.location === number && event.code ? event.code : [],
  );
  const clue = readAt(table.log, number);
  const key = (digit: string) => (
    <button type="button" key={digit} onClick={() => setCode((code + digit).slice(0, LONGEST))}>
      {digit}
    </button>
  );

  return (
    <Dialog title={location.name} class="adv-sheet" onClose={() => table.open(null)}>
      {clue.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard
        <div class="adv-clue" tabIndex={0}>
          <Prose text={clue} />
        </div>
      )}
      <form
        class="adv-keypad"
        onSubmit={(event) => {
          event.preventDefault();
          table.play(...approach(table, number), { type: "enter-code", location: number, code });
          onDone();
        }}
      >
        <label>
          <span class="adv-eyebrow">{location.keypad}</span>
          <input
            ref={field}
            autocomplete="off"
            autofocus
            // The keys below stand in for a phone's own keyboard, which would cover them.
            inputMode={letters ? "text" : "none"}
            maxLength={LONGEST}
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
        {[..."123456789"].map(key)}
        <button
          type="button"
          class="minor"
          title="Type letters"
          onClick={() => {
            setLetters(true);
            requestAnimationFrame(() => field.current?.focus());
          }}
        >
          ABC
        </button>
        {key("0")}
        <button type="button" aria-label="Delete" onClick={() => setCode(code.slice(0, -1))}>
          <Backspace />
        </button>
        <p class="adv-facts">
          {rise !== undefined && <AlarmFact rise={rise} location={number} />}
          {typed.length > 0 && (
            <span class="adv-fact">Tried: {[...new Set(typed)].join(", ")}</span>
          )}
        </p>
        <button type="submit" class="button primary" disabled={table.busy || !code.trim()}>
          Enter
        </button>
      </form>
    </Dialog>
  );
}
