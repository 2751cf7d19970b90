import { useState } from "preact/hooks";
import Keys from "~icons/lucide/grid-3x3";
import Warning from "~icons/lucide/triangle-exclamation-point";
import { Dialog } from "../../../ui";
import { locationOf, nameOf } from "../lookup";
import { isMyTurn, useTable } from "../table";
import type { ChoiceView } from "../wire";

/** The open choice. Everyone sees the options, and the turn's player takes one. */
export function Choice({ choice: { options, keypad } }: { choice: ChoiceView }) {
  const table = useTable();
  const { view, play } = table;
  const [doubted, setDoubted] = useState<number | null>(null);
  const mine = isMyTurn(table);
  const location = keypad && locationOf(view, keypad.location);
  const risky = doubted === null ? undefined : options[doubted];
  const name = nameOf(view, view.turn?.character ?? "");

  return (
    <fieldset class="adv-choice" disabled={!mine || table.busy}>
      <legend class="adv-eyebrow">{mine ? `Your choice, ${name}` : `${name} is choosing`}</legend>
      {location && (
        <button
          type="button"
          data-next
          onClick={() =>
            table.open({
              name: "lock",
              location: { ...location, keypad: keypad.prompt, lock: keypad.lock },
            })
          }
        >
          <Keys /> {keypad.prompt}
        </button>
      )}
      {options.map(({ label, warning }, option) => (
        <button
          type="button"
          key={option}
          data-next
          onClick={() => (warning ? setDoubted(option) : play({ type: "choose", option }))}
        >
          {label}
          {warning && (
            <span class="adv-warning">
              <Warning /> <span class="sr-only">Comes with a warning</span>
            </span>
          )}
        </button>
      ))}
      {risky && doubted !== null && (
        <Dialog
          title="Before you do"
          class="adv-sheet"
          onClose={() => setDoubted(null)}
          footer={
            <>
              <button type="button" class="button" onClick={() => setDoubted(null)}>
                Think again
              </button>
              <button
                type="button"
                class="button danger"
                onClick={() => play({ type: "choose", option: doubted })}
              >
                Go ahead
              </button>
            </>
          }
        >
          <p class="adv-chose">{risky.label}</p>
          <p class="adv-prose">{risky.warning}</p>
        </Dialog>
      )}
    </fieldset>
  );
}
