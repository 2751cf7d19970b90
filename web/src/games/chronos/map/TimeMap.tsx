import { useEffect, useId, useRef, useState } from "preact/hooks";
import Fit from "~icons/lucide/maximize";
import Minus from "~icons/lucide/minus";
import Plus from "~icons/lucide/plus";
import { useElementSize } from "../../../ui";
import { Dial } from "../art/marks";
import { type Cell, houseAt, same, type Table, tally, tileAt } from "../model";
import { withSquare } from "../turn/intent";
import type { Turn } from "../turn/useTurn";
import type { Glide, Roll } from "../useStage";
import type { KeyTurn } from "../wire";
import { oddsByUnit, squareFacts } from "../words";
import { centreOf, neighbour, TILE } from "./geometry";
import { Arrow, Bridges, Glider, Throw, Trails } from "./overlays";
import { Square } from "./Square";
import { useCamera } from "./useCamera";

const ARROWS: Record<string, Cell> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOM_STEP = 1.4;

interface Props {
  table: Table;
  turn: Turn;
  rolls: Roll[];
  glide: Glide | null;
  onGlideEnd(): void;
  /** A past turn that the review is showing. */
  reviewed?: KeyTurn;
}

export function TimeMap({ table, turn, rolls, glide, onGlideEnd, reviewed }: Props) {
  const { view, actions, seq } = table;
  const [viewport, size] = useElementSize<HTMLFieldSetElement>();
  const world = useRef<HTMLDivElement>(null);
  const helpId = useId();
  const [cursor, setCursor] = useState<Cell>();
  const [inspected, setInspected] = useState<{ seq: number; at: Cell }>();

  const built = [
    ...view.tiles.map(({ at }) => at),
    ...view.players.flatMap(({ house }) => (house ? [house] : [])),
  ];
  const lit = tally(turn.targets.map(({ at }) => at)).map(([at]) => at);
  const squares = tally([...built, ...lit]).map(([at]) => at);
  // Room for the sites of every tile in hand, so that the map holds still while a player compares.
  const sites = actions.flatMap((action) => ("to" in action ? [action.to] : []));
  const origin = turn.intent.pick?.at;
  const wanted = origin ? [origin, ...lit] : lit;
  const { camera, dragging, gestures, reveal, fitted, zoom, fit } = useCamera(
    [...built, ...sites],
    wanted,
    size,
  );

  const current = [cursor, lit[0], view.players[table.seat ?? 0]?.house, built[0]].find((cell) =>
    squares.some((square) => same(square, cell)),
  );
  const focus = (at: Cell | undefined) =>
    world.current?.querySelector<HTMLElement>(`[data-at="${at}"]`)?.focus({ preventScroll: true });

  // A choice made with the keyboard leads straight on to its targets.
  useEffect(() => {
    const chose = turn.intent.pick || turn.intent.card !== undefined;
    if (chose && document.activeElement?.matches(".ch-dock :focus-visible")) focus(lit[0]);
  }, [turn.intent]);

  // Empty sites that a zoomed map hides would leave the player with nothing to touch.
  const building = sites.length > 0 && turn.choices.length === 0;
  useEffect(() => {
    if (building) fit();
  }, [building]);

  function touch(at: Cell, unit?: string) {
    const target = turn.targets.find((target) => same(target.at, at));
    // On a tile that one unit could go to, a touch on another of ours picks that one.
    const travels = target?.action.type === "move" || target?.action.type === "use-portal";
    if (target && !(unit && travels)) return turn.commit(target.action);
    const intent = withSquare(turn.choices, turn.intent, at, unit);
    if (turn.choices.length > 0) turn.intend(intent);
    const again = inspected?.seq === seq && same(inspected.at, at);
    setInspected(intent.pick || again ? undefined : { seq, at });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow && current) focus(neighbour(squares, current, arrow));
    else if (event.key === "n")
      focus(lit[(lit.findIndex((at) => same(at, current)) + 1) % lit.length]);
    else if (event.key === "+" || event.key === "=") zoom(ZOOM_STEP);
    else if (event.key === "-") zoom(1 / ZOOM_STEP);
    else if (event.key === "0") fit();
    else return;
    event.preventDefault();
  }

  const shown =
    inspected?.seq === seq && !turn.intent.pick && !turn.intent.verb ? inspected.at : undefined;
  const known = shown && (tileAt(view, shown) || houseAt(view, shown) !== null);
  const [title, ...details] = known
    ? [...squareFacts(table, shown), ...oddsByUnit(table, shown)]
    : [];
  const choosing = lit.length > 0 && (turn.choices.length > 0 || !!turn.intent.hint);

  return (
    <div class="ch-map" data-lesson="map">
      <svg class="ch-dial" viewBox="-100 -100 200 200" aria-hidden="true">
        <Dial />
      </svg>
      <fieldset
        class="ch-viewport"
        ref={viewport}
        aria-label="Time map"
        aria-describedby={helpId}
        onKeyDown={onKeyDown}
        {...gestures}
      >
        {size.width > 0 && (
          <div
            ref={world}
            class="ch-world"
            data-dragging={dragging || undefined}
            data-far={camera.scale * TILE < 50 || undefined}
            data-choosing={choosing || undefined}
            style={{
              "--zoom": camera.scale,
              transform: `scale(${camera.scale}) translate(${-camera.x}px, ${-camera.y}px)`,
            }}
          >
            {squares.map((at) => (
              <Square
                key={String(at)}
                table={table}
                turn={turn}
                at={at}
                glide={glide}
                current={same(at, current)}
                inspected={same(at, shown)}
                onTouch={(unit) => touch(at, unit)}
                onFocus={(byKeyboard) => {
                  setCursor(at);
                  if (byKeyboard) reveal(at);
                }}
              />
            ))}
            <Bridges view={view} />
            {!choosing && view.phase !== "over" && <Trails table={table} />}
            {turn.intent.hint && <Arrow view={view} action={turn.intent.hint.action} tone="good" />}
            {reviewed && (
              <Arrow
                view={view}
                action={reviewed.played}
                tone={reviewed.better ? "poor" : "good"}
              />
            )}
            {reviewed?.better && <Arrow view={view} action={reviewed.better} tone="good" />}
            {rolls.map((roll) => (
              <Throw key={roll.seq} roll={roll} />
            ))}
            {glide && <Glider setup={view.setup} glide={glide} onEnd={onGlideEnd} />}
          </div>
        )}
      </fieldset>
      <p id={helpId} class="ch-keys">
        Arrows, Enter · N: next lit square · U: units · 1–6: actions · Esc: cancel · + − 0: zoom
      </p>
      {shown && title && (
        <p class={centreOf(shown)[1] > camera.y ? "ch-inspector above" : "ch-inspector"}>
          <strong>{title}</strong> {details.join(" · ")}
        </p>
      )}
      {table.mode !== "tv" && (
        <div class="ch-zoom">
          {!fitted && (
            <>
              <button type="button" class="button icon" aria-label="Fit the map" onClick={fit}>
                <Fit />
              </button>
              <button
                type="button"
                class="button icon step"
                aria-label="Zoom out"
                onClick={() => zoom(1 / ZOOM_STEP)}
              >
                <Minus />
              </button>
            </>
          )}
          <button
            type="button"
            class="button icon step"
            aria-label="Zoom in"
            onClick={() => zoom(ZOOM_STEP)}
          >
            <Plus />
          </button>
        </div>
      )}
    </div>
  );
}
