import type { ComponentChildren } from "preact";
import type { Place } from "../wire";
import { useBoard } from "./board";
import { layoutOf, type Spot } from "./layout";

/** A map: the passages, and over them whatever `children` draws for each place. */
export function Plan({ children }: { children(place: Place): ComponentChildren }) {
  const board = useBoard();
  const { columns, spots, passages } = layoutOf(board);
  const spot = (place: Place) => spots.get(place.name) as Spot;
  const inReadingOrder = board.places.toSorted(
    (a, b) => spot(a).y - spot(b).y || spot(a).x - spot(b).x,
  );
  return (
    <div class="kr-plan" style={{ "--columns": columns }}>
      <svg viewBox={`-0.5 -0.5 ${columns} 2`} preserveAspectRatio="none" aria-hidden="true">
        {passages.map(([from, to]) => {
          const d = road(from, to);
          return <path key={d} d={d} class={isLong(from, to) ? "long" : ""} />;
        })}
      </svg>
      {inReadingOrder.map((place) => (
        <div
          key={place.name}
          data-row={spot(place).y + 1}
          style={{ gridColumn: spot(place).x + 1, gridRow: spot(place).y + 1 }}
        >
          {children(place)}
        </div>
      ))}
    </div>
  );
}

const isLong = (from: Spot, to: Spot) => Math.abs(from.x - to.x) > 1;

/** A long passage runs between the two rows, so that it does not seem to visit a third place. */
function road(from: Spot, to: Spot): string {
  if (!isLong(from, to)) return `M${from.x} ${from.y}L${to.x} ${to.y}`;
  const lane = from.y === to.y ? 0.47 + 0.06 * from.y : 0.5;
  const inwards = 0.25 * Math.sign(to.x - from.x);
  return `M${from.x + inwards} ${from.y}V${lane}H${to.x - inwards}V${to.y}`;
}
