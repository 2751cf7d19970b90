import { nameOf } from "../../../ui";
import { Portal } from "../art/marks";
import { Pawn } from "../art/Pawn";
import { HouseFace, TileFace } from "../art/tiles";
import {
  type Action,
  type Cell,
  houseAt,
  oddsAt,
  same,
  stacksAt,
  type Table,
  tileAt,
  youAt,
} from "../model";
import { picksFor, samePick } from "../turn/intent";
import type { Turn } from "../turn/useTurn";
import type { Glide } from "../useStage";
import { labelOf, squareFacts } from "../words";
import { centreOf } from "./geometry";

interface Props {
  table: Table;
  turn: Turn;
  at: Cell;
  /** A unit on its way here is drawn by the glide, and not yet by the square. */
  glide: Glide | null;
  /** The one square that the Tab key stops at. */
  current: boolean;
  /** Its facts are on show. */
  inspected: boolean;
  onTouch(unit?: string): void;
  onFocus(byKeyboard: boolean): void;
}

function invitation(action: Action): string {
  if (action.type === "place-tile") return `Lay ${action.tile} here`;
  if (action.type === "place-house") return "Build your House here";
  if (action.type === "create-portal") return "Open your portal here";
  if (action.type === "control") return "Roll for this era";
  if (action.type === "explore") return "Explore from here";
  return action.type === "recruit" ? "Recruit here" : "Move here";
}

/** A place on the map: a tile, a House, or an empty site that could take one. */
export function Square({ table, turn, at, glide, current, inspected, onTouch, onFocus }: Props) {
  const { view, players, seat } = table;
  const [tile, house] = [tileAt(view, at), houseAt(view, at)];
  const empty = !tile && house === null;
  const target = turn.targets.find((target) => same(target.at, at))?.action;
  const { verb, pick } = turn.intent;
  const able = pick ? [] : picksFor(turn.choices, verb).filter((pick) => same(pick.at, at));
  const [attempt] = view.attempts
    .filter((attempt) => attempt.seat === seat && same(attempt.at, at))
    .sort((a, b) => b.percent - a.percent);
  const travels = target?.type === "move" || target?.type === "use-portal";
  const oddsAhead = travels ? oddsAt(view, target.unit, at) : undefined;
  const odds = target ? oddsAhead : turn.choices.length > 0 ? attempt?.percent : undefined;
  // Lit, but with nothing to win there.
  const barren =
    target &&
    !empty &&
    target.type !== "recruit" &&
    !view.prospects.some((open) => same(open.at, at));
  const portals = [...view.players.keys()].filter((owner) => same(view.players[owner]?.portal, at));

  const arriving = same(glide?.path.at(-1), at) ? glide : null;
  const stacks = stacksAt(view, at)
    .map((stack) => {
      const away = stack.seat === arriving?.seat && stack.unit === arriving.unit;
      return { ...stack, count: stack.count - Number(away) };
    })
    .filter((stack) => stack.count > 0);
  const occupied = stacks.length > 0;

  const facts = empty ? [whereabouts(table, at)] : squareFacts(table, at);
  const label = [
    ...(target ? [invitation(target)] : []),
    ...facts,
    ...(oddsAhead === undefined ? [] : [`${oddsAhead}% to take it`]),
    `Column ${at[0]}, row ${at[1]}`,
  ];
  const light = target
    ? "target"
    : same(pick?.at, at)
      ? "chosen"
      : verb && able.length > 0
        ? "able"
        : undefined;
  const [left, top] = centreOf(at);

  return (
    <button
      type="button"
      class={`ch-square ${tile ? "tile" : empty ? "site" : "house"}`}
      style={{ left: `${left}px`, top: `${top}px` }}
      data-at={String(at)}
      data-place={empty ? undefined : String(at)}
      data-place-name={house === null ? tile?.tile : `House of ${nameOf(players, house)}`}
      data-light={light}
      data-barren={barren || undefined}
      data-inspected={inspected || undefined}
      tabIndex={current ? 0 : -1}
      onFocus={(event) => onFocus(event.currentTarget.matches(":focus-visible"))}
      onClick={(event) =>
        onTouch((event.target as Element).closest<HTMLElement>("[data-unit]")?.dataset.unit)
      }
    >
      <span class="sr-only">{label.join(". ")}</span>
      {tile && <TileFace setup={view.setup} {...tile} occupied={occupied} />}
      {house !== null && (
        <HouseFace seat={house} name={labelOf(players, house, youAt(table))} occupied={occupied} />
      )}
      {target && empty && (
        <span class="ch-ghost">
          {target.type === "place-tile" ? (
            <TileFace setup={view.setup} tile={target.tile} />
          ) : (
            <HouseFace seat={seat ?? 0} name="You" />
          )}
        </span>
      )}
      <span class="ch-portals" style={{ "--portals": portals.length }}>
        {portals.map((owner) => (
          <Portal key={owner} seat={owner} />
        ))}
      </span>
      <span class="ch-stacks" style={{ "--stacks": stacks.length }}>
        {stacks.map((stack) => {
          const own = stack.seat === seat;
          const chosen = own && samePick(pick, { unit: stack.unit, at });
          const ready = own && able.some(({ unit }) => unit === stack.unit);
          return (
            <span
              key={`${stack.seat} ${stack.unit}`}
              class={chosen ? "chosen" : ready ? "ready" : undefined}
              data-unit={own ? stack.unit : undefined}
            >
              <Pawn setup={view.setup} {...stack} />
            </span>
          );
        })}
      </span>
      {odds !== undefined && (
        <span
          class={odds < 50 ? "ch-odds poor" : "ch-odds"}
          aria-hidden="true"
          data-unit={target ? undefined : attempt?.unit}
        >
          {odds}%
        </span>
      )}
    </button>
  );
}

/** Tells a player who cannot see the map where an empty site lies. */
function whereabouts({ view }: Table, [x, y]: Cell): string {
  const sides: [string, Cell][] = [
    ["Right of", [x - 1, y]],
    ["Left of", [x + 1, y]],
    ["Below", [x, y - 1]],
    ["Above", [x, y + 1]],
  ];
  const around = sides.flatMap(([side, cell]) => {
    const tile = tileAt(view, cell)?.tile;
    return tile ? [`${side} ${tile}`] : [];
  });
  return around.join(". ") || "The start of the map";
}
