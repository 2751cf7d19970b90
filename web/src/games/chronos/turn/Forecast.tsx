import { useEffect, useId, useRef } from "preact/hooks";
import { counted, nameOf } from "../../../ui";
import { TenSided } from "../art/dice";
import { TileFace } from "../art/tiles";
import { eraNamed, type Table, tileAt } from "../model";
import type { Attempt } from "../wire";
import { unitList } from "../words";

interface Props {
  table: Table;
  attempt: Attempt;
  onRoll(): void;
  onCancel(): void;
}

/** The exact odds and the price of an attempt at control, before the player commits to it. */
export function Forecast({ table: { view, players }, attempt, onRoll, onCancel }: Props) {
  const { influence, resistance, enemies, needed, percent, losses, rival, vp } = attempt;
  const tile = tileAt(view, attempt.at);
  const shield = eraNamed(view.setup, tile?.tile)?.re ?? resistance;
  const lowest = view.setup.die === "0-9" ? 0 : 1;
  const faces = Array.from({ length: 10 }, (_, index) => lowest + index);
  const need =
    percent === 100
      ? "Any roll wins"
      : percent === 0
        ? "No roll can win"
        : `Roll ${needed} or more`;
  const factsId = useId();
  const roll = useRef<HTMLButtonElement>(null);
  useEffect(() => roll.current?.focus({ preventScroll: true }), []);

  return (
    <div class="ch-forecast">
      <div id={factsId}>
        <header>
          {tile && <TileFace setup={view.setup} {...tile} />}
          <p>
            <strong>
              Take {tile?.tile}
              {rival !== null && ` from ${nameOf(players, rival)}`}
            </strong>{" "}
            {need} for {counted(vp, "point")}.
          </p>
          <b class={percent < 50 ? "poor" : undefined}>{percent}%</b>
        </header>
        <div class="ch-faces" aria-hidden="true">
          {faces.map((face) => (
            <span key={face} class={face >= needed ? "wins" : undefined}>
              {face}
            </span>
          ))}
        </div>
        <p>
          Die + {influence} influence must beat {shield} resistance
          {resistance > shield && ` + ${resistance - shield} for a held era`}
          {enemies > 0 && ` + ${enemies} ${enemies > 1 ? "enemies" : "enemy"}`}.
        </p>
        <p>
          Win or lose, back to your reserve: <strong>{unitList(losses)}</strong>.
        </p>
      </div>
      <footer>
        <button type="button" class="button" onClick={onCancel}>
          Cancel
        </button>
        <button
          ref={roll}
          type="button"
          class="button primary"
          aria-describedby={factsId}
          onClick={onRoll}
        >
          <TenSided face="?" /> Roll the die
        </button>
      </footer>
    </div>
  );
}
