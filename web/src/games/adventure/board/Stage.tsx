import Check from "~icons/lucide/check";
import Keys from "~icons/lucide/grid-3x3";
import Changed from "~icons/lucide/refresh-cw";
import Zoom from "~icons/lucide/zoom-in";
import { levelName, shownId, symbolOf, triedWith } from "../lookup";
import { Details } from "../parts/Details";
import { Portrait } from "../parts/Portrait";
import { SymbolMark } from "../parts/SymbolMark";
import { TriedMark, triedLabel } from "../parts/TriedMark";
import { useTable } from "../table";
import { riseAt } from "../turn/plan";
import type { Pointer } from "../turn/useSelection";
import type { LevelView, LocationView } from "../wire";
import { at, Scene } from "./Scene";

function Marker({ location, pointer }: { location: LocationView; pointer: Pointer }) {
  const table = useTable();
  const { view } = table;
  const { number, name, mark } = location;
  const rise = riseAt(table, number);
  const tried = triedWith(view, pointer.inHand, number);
  // A symbol that matches nobody's card cannot raise the alarm.
  const watched = view.characters.some(({ cards }) =>
    cards.some(({ symbol }) => symbol === location.symbol),
  );
  const details = [
    mark,
    watched && symbolOf(view, location.symbol)?.name,
    rise > 0 && `${view.words.alarm} +${rise}`,
    location.keypad && "has a lock",
    triedLabel(tried),
  ];
  return (
    <button
      type="button"
      class={`adv-marker ${mark}`}
      style={at(location)}
      data-place={`location:${number}`}
      data-place-name={`${name} (${number})`}
      data-risky={rise > 0}
      data-edge={location.x < 70 ? "left" : location.x > 730 ? "right" : undefined}
      data-low={location.y > 432}
      {...pointer.bind({ kind: "location", id: number })}
    >
      <span class="adv-marker-tag">
        {watched && <SymbolMark id={location.symbol} />}
        {number}
        {rise > 0 && (
          <span class="adv-rise" aria-hidden="true">
            +{rise}
          </span>
        )}
        <TriedMark tried={tried} />
      </span>
      <span class="adv-marker-name">
        {mark === "changed" && <Changed />}
        {mark === "explored" && (location.keypad ? <Keys /> : <Check />)}
        <span>{name}</span>
      </span>
      <Details of={details} />
    </button>
  );
}

/** Which side of a marker, left (-1) or right (1), has more room for figures. */
function roomierSide({ x, y }: LocationView, all: LocationView[]): number {
  if (x < 120 || x > 690) return x < 120 ? 1 : -1;
  const room = (side: number) =>
    Math.min(
      ...all.filter((it) => it.x !== x).map((it) => Math.hypot(it.x - x - side * 80, it.y - y)),
    );
  return room(1) > room(-1) ? 1 : -1;
}

function Figures({ level }: { level: LevelView }) {
  const { view } = useTable();
  return view.characters.map((character) => {
    const location = level.scene?.locations.find(({ number }) => number === character.location);
    const beside = view.characters.filter((other) => other.location === character.location);
    return (
      location && (
        <span
          key={character.id}
          class="adv-figure"
          data-active={view.turn?.character === character.id}
          style={{
            ...at(location),
            "--place": beside.indexOf(character),
            "--side": roomierSide(location, level.scene?.locations ?? []),
          }}
        >
          <Portrait character={character} />
        </span>
      )
    );
  });
}

interface Props {
  level: LevelView;
  pointer: Pointer;
  covered: boolean;
}

/** The scene of one level, with its locations and the figures on it. */
export function Stage({ level, pointer, covered }: Props) {
  const { view, open, mode } = useTable();
  const { scene } = level;
  const loitering = view.characters.filter((it) => it.level === level.id && it.location === null);
  return (
    <section
      class="adv-stage"
      aria-labelledby="adv-level"
      style={{ "--tint": scene?.color ?? undefined }}
    >
      <header>
        <h2 id="adv-level">
          {shownId(level.id) && <b translate={false}>{level.id}</b>} {levelName(view, level.id)}
          {scene?.color_name && <small> {scene.color_name}</small>}
        </h2>
        {loitering.map((character) => (
          <Portrait key={character.id} character={character} />
        ))}
        {scene && mode !== "tv" && (
          <button type="button" onClick={() => open({ name: "level", level: level.id })}>
            <Zoom /> Look closer
          </button>
        )}
      </header>
      <div class="adv-frame">
        <div
          class="adv-scene"
          key={scene?.version ?? level.id}
          data-lesson={covered ? undefined : "scene"}
          data-armed={pointer.inHand !== null}
        >
          {scene ? (
            <Scene level={level.id} scene={scene} />
          ) : (
            <p class="adv-doors">
              <span>Nobody has been here yet</span>
            </p>
          )}
          {scene?.locations.map((location) => (
            <Marker key={location.number} location={location} pointer={pointer} />
          ))}
          <Figures level={level} />
        </div>
      </div>
    </section>
  );
}
