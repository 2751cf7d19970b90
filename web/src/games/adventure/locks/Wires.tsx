import { useState } from "preact/hooks";
import { Details } from "../parts/Details";
import { Face } from "./Face";
import { type ControlProps, LOOSE } from "./setting";

/** Touch a loose end, then a socket. The next loose end is then in hand. */
export function Wires({ control: { label, values, ends }, setting, onChange }: ControlProps) {
  const [inHand, pickUp] = useState(0);
  const middle = (row: number, rows: number) => ((row + 0.5) / rows) * 100;

  function plug(socket: number) {
    const next = setting.map((at, end) => (end === inHand ? socket : at === socket ? LOOSE : at));
    onChange(next);
    if (next.includes(LOOSE)) pickUp(next.indexOf(LOOSE));
  }

  return (
    <fieldset class="adv-wires">
      <legend class="adv-eyebrow">{label}</legend>
      <div>
        <div>
          {ends.map((name, end) => {
            const socket = values[setting[end] ?? LOOSE];
            return (
              <button
                type="button"
                key={name}
                aria-pressed={end === inHand}
                onClick={() => pickUp(end)}
              >
                {name}
                <Details of={[socket ? `plugged into ${socket.name}` : "loose"]} />
              </button>
            );
          })}
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {setting.map((socket, end) => {
            const [from, to] = [middle(end, ends.length), middle(socket, values.length)];
            const d =
              socket === LOOSE
                ? `M0 ${from}q22 0 26 8`
                : `M0 ${from}C55 ${from} 45 ${to} 100 ${to}`;
            return (
              <g key={end} data-held={end === inHand}>
                <path d={d} />
                <path d={d} />
              </g>
            );
          })}
        </svg>
        <div>
          {values.map((value, socket) => (
            <button
              type="button"
              key={value.name}
              data-plugged={setting.includes(socket)}
              onClick={() => plug(socket)}
            >
              <Face value={value} />
              <Details of={[ends[setting.indexOf(socket)] ?? "empty"]} />
            </button>
          ))}
        </div>
      </div>
      <p class="ui-hint" role="status">
        Touch a socket for {ends[inHand]}, or pick another lead.
      </p>
    </fieldset>
  );
}
