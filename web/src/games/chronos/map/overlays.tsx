/** What is drawn between and above the tiles. All of it is told in words elsewhere. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { seatColor } from "../../../ui";
import { TenSided } from "../art/dice";
import { INK } from "../art/marks";
import { Pawn } from "../art/Pawn";
import { type Action, type Cell, type ChronosEvent, houseAt, placesOf, type Table } from "../model";
import type { Glide, Roll } from "../useStage";
import type { Setup, View } from "../wire";
import { actorOf } from "../words";
import { centreOf, PITCH } from "./geometry";

/** No seat has this colour. */
const STONE = "#d9d5e8";

/** Puts a drawing on the edge between two squares, with its x axis from the first to the second. */
function across(a: Cell, b: Cell): string {
  const [x, y] = centreOf([(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]);
  return `translate(${x} ${y}) rotate(${(Math.atan2(b[1] - a[1], b[0] - a[0]) * 180) / Math.PI})`;
}

/** A bridge on every edge that a unit can walk across. */
export function Bridges({ view }: { view: View }) {
  return (
    <svg class="ch-layer" aria-hidden="true">
      {view.links.map(([a, b]) => {
        const house = houseAt(view, a) ?? houseAt(view, b);
        return (
          <g key={`${a} ${b}`} class="ch-bridge" transform={across(a, b)}>
            <path
              d="M-14-25q14 9 28 0v50q-14-9-28 0z"
              fill={house === null ? STONE : seatColor(house)}
              stroke={INK}
              stroke-width="3"
              stroke-linejoin="round"
            />
            <path d="M-5-16v32M5-16v32" stroke={INK} stroke-width="2" opacity="0.45" />
          </g>
        );
      })}
    </svg>
  );
}

/** The squares that an event passed through. The last is where it took effect. */
function footprint(event: ChronosEvent): Cell[] {
  if (event.type === "moved") return event.path;
  if (event.type === "portal-used") return [event.at, event.to];
  if (event.type === "portal-created") return [event.to];
  if (event.type === "control-rolled") return [event.attempt.at];
  return "at" in event ? [event.at] : [];
}

/** Where each of the other players last acted, in their colour. */
export function Trails({ table }: { table: Table }) {
  const latest = table.players.flatMap(({ seat }) => {
    const entry = table.log.findLast(({ event }) => actorOf(event) === seat);
    const watched = seat !== table.seat || table.mode !== "play";
    return entry && watched ? [{ seat, ...entry }] : [];
  });
  return (
    <svg class="ch-layer" aria-hidden="true">
      {latest.map(({ seat, seq, event }) => {
        const end = footprint(event).map(centreOf).at(-1);
        const path = event.type === "moved" ? event.path : [];
        if (!end) return null;
        const reach = PITCH / 2 - 3;
        return (
          <g key={`${seat} ${seq}`} class="ch-trail" style={{ color: seatColor(seat) }}>
            <rect
              x={end[0] - reach}
              y={end[1] - reach}
              width={2 * reach}
              height={2 * reach}
              rx="22"
            />
            {path.slice(1).map((to, step) => (
              <path
                key={step}
                d="M-17-24L22 0-17 24l8-24z"
                transform={across(path[step] as Cell, to)}
                stroke={INK}
              />
            ))}
          </g>
        );
      })}
    </svg>
  );
}

/** Rings the square where an action takes effect, and points to it from where its unit stands. */
export function Arrow({ view, action, tone }: { view: View; action: Action; tone: string }) {
  const [at, to] = placesOf(view, view.turn ?? 0, action);
  const end = to ?? at;
  if (!end) return null;
  const [x, y] = centreOf(end);
  const [fromX, fromY] = centreOf(at ?? end);
  const length = Math.hypot(x - fromX, y - fromY);
  const angle = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
  // A poor move's ring lies inside a good one's, so that both show on one square.
  const reach = tone === "good" ? PITCH / 2 : PITCH / 2 - 12;
  const shaft = `M55 0H${length - 70}m-22-22l22 22-22 22`;
  return (
    <svg class={`ch-layer ch-arrow ${tone}`} aria-hidden="true">
      <rect x={x - reach} y={y - reach} width={2 * reach} height={2 * reach} rx="22" />
      {length > 0 && (
        <g transform={`translate(${fromX} ${fromY}) rotate(${angle})`}>
          <path d={shaft} stroke={INK} stroke-width="20" stroke-dasharray="none" />
          <path d={shaft} />
        </g>
      )}
    </svg>
  );
}

/** A die that lands on the square where it is rolled for. */
export function Throw({ roll: { event } }: { roll: Roll }) {
  const [left, top] = centreOf(footprint(event)[0] as Cell);
  return (
    <div class="ch-throw" style={{ left: `${left}px`, top: `${top}px` }}>
      <TenSided face={event.roll} />
    </div>
  );
}

/** A unit that hops along its path, or shrinks into a portal and grows out of it. */
export function Glider({ setup, glide, onEnd }: { setup: Setup; glide: Glide; onEnd(): void }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const stops = glide.path.map(centreOf);
    const pose = ([x, y]: Cell, scale: number) => ({ translate: `${x}px ${y}px`, scale });
    const frames = stops.flatMap((stop, step) => {
      const next = stops[step + 1];
      if (!next) return [pose(stop, 1)];
      if (glide.warps) return [pose(stop, 1), pose(stop, 0), pose(next, 0), pose(next, 1.6)];
      return [pose(stop, 1), pose([(stop[0] + next[0]) / 2, (stop[1] + next[1]) / 2 - 24], 1.25)];
    });
    const duration = glide.warps ? 850 : Math.min(1000, 200 + 230 * (stops.length - 1));
    const animation = ref.current?.animate(frames, {
      duration,
      easing: "ease-in-out",
      fill: "both",
    });
    animation?.addEventListener("finish", onEnd);
    return () => animation?.cancel();
  }, [glide]);
  return (
    <div class="ch-glider" ref={ref}>
      <Pawn setup={setup} seat={glide.seat} unit={glide.unit} />
    </div>
  );
}
