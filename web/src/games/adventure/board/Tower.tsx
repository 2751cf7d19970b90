import { useEffect, useRef } from "preact/hooks";
import { colorOf, levelMark, levelName, newsOn, together } from "../lookup";
import { Details } from "../parts/Details";
import { useTable } from "../table";
import type { Pointer } from "../turn/useSelection";
import type { ElevatorView, LevelView, View } from "../wire";
import { Roof, Skyline } from "./Skyline";

interface Props {
  /** The level whose scene is up. */
  shown: string;
  pointer: Pointer;
}

const rowOf = (view: View, level: string) => view.levels.findIndex(({ id }) => id === level);

/** Shafts that never reach the same storey share a lane, which leaves the rooms more width. */
function lanesOf(view: View): Map<string, number> {
  const lanes: Set<number>[] = [];
  return new Map(
    view.elevators.map(({ id, stops }) => {
      const rows = stops.map((stop) => rowOf(view, stop));
      const span = view.levels
        .map((_, row) => row)
        .filter((row) => row >= Math.min(...rows) && row <= Math.max(...rows));
      const free = lanes.findIndex((taken) => span.every((row) => !taken.has(row)));
      const lane = free < 0 ? lanes.length : free;
      lanes[lane] = new Set([...(lanes[lane] ?? []), ...span]);
      return [id, lane];
    }),
  );
}

function Floor({ level, shown, pointer }: Props & { level: LevelView }) {
  const { view, assetUrl } = useTable();
  const { scene } = level;
  const news = newsOn(level);
  const here = view.characters.filter((it) => it.level === level.id).map(({ name }) => name);
  const details = [
    scene?.name ?? "unseen",
    scene?.color_name,
    news > 0 && `${news} to explore`,
    here.length > 0 && `with ${together(here)}`,
  ];
  return (
    <button
      type="button"
      class="adv-floor"
      aria-current={level.id === shown}
      data-place={`level:${rowOf(view, level.id)}`}
      data-place-name={levelName(view, level.id)}
      data-unseen={!scene}
      data-buried={level.height < 0}
      style={{ "--tint": scene?.color ?? undefined }}
      {...pointer.bind({ kind: "level", id: level.id })}
    >
      {scene?.art && <img src={assetUrl(scene.art)} alt="" draggable={false} />}
      <b translate={false}>{levelMark(view, level.id)}</b>
      <span class="adv-floor-name" aria-hidden="true">
        {scene?.name}
      </span>
      {news > 0 && (
        <span class="adv-news" aria-hidden="true">
          {news}
        </span>
      )}
      <Details of={details} />
    </button>
  );
}

function Shaft({
  elevator,
  lane,
  planned,
}: {
  elevator: ElevatorView;
  lane: number;
  planned: boolean;
}) {
  const { view } = useTable();
  const rows = elevator.stops.map((stop) => rowOf(view, stop));
  const top = Math.min(...rows);
  return (
    <div style={{ "--lane": lane }} data-planned={planned}>
      <i class="adv-shaft" style={{ "--row": top, "--span": Math.max(...rows) - top + 1 }} />
      {rows.map((row) => (
        <i key={row} class="adv-stop" style={{ "--row": row }} />
      ))}
      <i class="adv-car" title={elevator.name} style={{ "--row": rowOf(view, elevator.level) }} />
    </div>
  );
}

function Figures({ lanes }: { lanes: Map<string, number> }) {
  const { view } = useTable();
  return view.characters.map((character) => {
    const lane = lanes.get(character.elevator ?? "");
    const beside = view.characters.filter(
      ({ level, elevator }) => level === character.level && elevator === character.elevator,
    );
    return (
      <svg
        key={character.id}
        class="adv-pawn"
        viewBox="0 0 14 24"
        aria-hidden="true"
        data-riding={lane !== undefined}
        data-active={view.turn?.character === character.id}
        style={{
          "--row": rowOf(view, character.level),
          "--lane": lane,
          "--place": beside.indexOf(character),
          "--who": colorOf(view, character),
        }}
      >
        <circle cx="7" cy="5" r="4" />
        <path d="M1 23.5V15q0-5.5 6-5.5t6 5.5v8.5z" />
        <text x="7" y="20.5">
          {[...character.name][0]}
        </text>
      </svg>
    );
  });
}

/** The cutaway: every known level, the elevators between them, and who is where. */
export function Tower({ shown, pointer }: Props) {
  const { view } = useTable();
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scroller.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
  }, [shown]);
  const legs = pointer.plan?.legs ?? [];
  const lanes = lanesOf(view);
  const size = { "--rows": view.levels.length, "--lanes": new Set(lanes.values()).size };

  return (
    <nav class="adv-tower" aria-label={`Every ${view.words.level}`} data-lesson="tower">
      <Skyline />
      <div class="adv-building" ref={scroller} style={size}>
        {/* Only a place with real elevators is surely a building. */}
        {view.words.elevator === "elevator" && <Roof />}
        <div class="adv-floors">
          {view.levels.map((level) => (
            <Floor key={level.id} level={level} shown={shown} pointer={pointer} />
          ))}
          <div class="adv-machinery" aria-hidden="true" translate={false}>
            {view.elevators.map((elevator) => (
              <Shaft
                key={elevator.id}
                elevator={elevator}
                lane={lanes.get(elevator.id) ?? 0}
                planned={legs.some((leg) => leg.elevator === elevator.id)}
              />
            ))}
            <Figures lanes={lanes} />
          </div>
        </div>
      </div>
    </nav>
  );
}
