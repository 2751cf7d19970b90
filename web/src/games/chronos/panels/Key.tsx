import { Pawn } from "../art/Pawn";
import { BadgeIcon } from "../art/tiles";
import type { Setup } from "../wire";
import { unitFigures } from "../words";

/** How to read tiles and pieces. It takes whatever room the dock has left. */
export function Key({ setup, seat }: { setup: Setup; seat: number }) {
  return (
    <div class="ch-key">
      <ul>
        <li>
          <BadgeIcon kind="tl" value={3} /> Timeline
        </li>
        <li>
          <BadgeIcon kind="vp" value={3} /> Points
        </li>
        <li>
          <BadgeIcon kind="re" value={4} /> Resistance
        </li>
      </ul>
      <ul class="ch-key-units" data-many={setup.units.length > 3 || undefined}>
        {setup.units.map((unit) => (
          <li key={unit.name}>
            <Pawn setup={setup} seat={seat} unit={unit.name} />
            <span>
              <strong>{unit.name}</strong> {unitFigures(unit)}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
