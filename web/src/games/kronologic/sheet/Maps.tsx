import { useEffect } from "preact/hooks";
import { hue, initial, range } from "../pieces/board";
import { Glyph } from "../pieces/Glyph";
import { Plan } from "../pieces/Plan";
import { Dial, Face, PlaceName, Symbols } from "../pieces/pieces";
import { useArrowKeys } from "../pieces/useArrowKeys";
import { heard, keyOf, question, same } from "../questions";
import type { Place, Sighting } from "../wire";
import { ordinal } from "../words";
import { headCounts, type Notes } from "./notes";
import type { Entry } from "./positions";
import type { Pencil } from "./useSheet";

/** The character in hand, and the mark that a tap makes. */
export interface Pen {
  character: string;
  mark: Pencil;
}

export const MARK_NAMES = { yes: "Here", maybe: "Maybe", no: "Not here" };

/** One map for each Time. Shuffled Times line up in the order that the player has ticked. */
export function Maps({ notes, pen }: { notes: Notes; pen: Pen }) {
  const { view, positions, spotlight } = notes;
  const arrows = useArrowKeys();
  const loose = range(view.board.times).filter((time) => !positions.order.includes(time));
  const times = positions.order.map((time) => time ?? (loose.shift() as number));

  useEffect(() => {
    const wanted = arrows.ref.current?.querySelector(".kr-map[data-light]");
    wanted?.scrollIntoView({ block: "nearest" });
  }, [spotlight.time, spotlight.lights.size]);

  return (
    <div
      class="kr-maps"
      style={hue(view.board.characters, pen.character)}
      data-lesson="maps"
      {...arrows}
    >
      {times.map((time) => (
        <section
          key={time}
          class="kr-map"
          aria-label={`Time ${time}`}
          data-light={spotlight.time === time ? "clue" : undefined}
        >
          <MapHead notes={notes} time={time} />
          <Plan>{(place) => <Room notes={notes} pen={pen} time={time} place={place} />}</Plan>
        </section>
      ))}
    </div>
  );
}

function MapHead({ notes, time }: { notes: Notes; time: number }) {
  const { view, positions, spotlight } = notes;
  // A count moves from here into a place once the maps say which place it is about.
  const housed = view.board.places.flatMap((place) => headCounts(notes, time, place.name));
  const cards = view.board.characters
    .flatMap((character) => heard(view, question({ character, time })) ?? [])
    .filter((card) => !housed.some((other) => same(other.question, card.question)));
  const step = positions.order.indexOf(time) + 1;
  return (
    <div class="kr-map-head">
      {cards.length < 3 && (
        <span class="kr-map-title" aria-hidden="true">
          Time
        </span>
      )}
      <Dial time={time} />
      {view.briefing.shuffled && step > 0 && cards.length < 5 && <em>{ordinal(step)}</em>}
      <span class="kr-crowds" data-many={cards.length > 3}>
        {cards.map((card) => (
          <span
            key={card.question.character}
            role="img"
            aria-label={card.shared_text}
            title={card.shared_text}
            style={hue(view.board.characters, card.question.character ?? "")}
            data-light={spotlight.lights.get(keyOf(card.question))}
          >
            <b translate={false}>{initial(view.board, card.question.character ?? "")}</b>
            <i>{card.count}</i>
            {card.private !== null && <Glyph symbol={String(card.private)} />}
          </span>
        ))}
      </span>
    </div>
  );
}

function Room({ notes, pen, time, place }: { notes: Notes; pen: Pen; time: number; place: Place }) {
  const { view, positions, editor, spotlight, writable } = notes;
  const cell = { character: pen.character, time, place: place.name };
  const counts = headCounts(notes, time, place.name);
  const [crowd] = counts;
  const crowdLight = counts.map((card) => spotlight.lights.get(keyOf(card.question))).find(Boolean);
  const slots = view.board.characters.map((character) => {
    const slot = { ...cell, character };
    const entry = positions.entry(slot);
    const light = spotlight.lights.get(keyOf(slot));
    // An empty slot that lights up is drawn as the mark that it would become, or else as a letter.
    const offer = spotlight.offered?.find((mark) => same(mark, slot));
    const look =
      offer?.mark ?? (entry ? `${entry.mark} ${entry.source}` : light === "clue" ? "named" : null);
    return { character, entry, look, light: look ? light : undefined };
  });
  const label = [
    `${place.name}, Time ${time}`,
    place.symbols.join(" and "),
    crowd && `holds ${crowd.count}`,
    ...slots.map(({ character, entry }) => entry && `${character} ${spoken(entry)}`),
  ];

  function draw(mark: Pencil, button: HTMLElement) {
    const drawn = positions.own(cell);
    if (drawn === mark || positions.entry(cell)?.source === "clash") editor.eraseMark(cell);
    else if (positions.settled(cell)) button.animate({ translate: ["0", "3px", "-3px", "0"] }, 180);
    else editor.write([{ ...cell, mark }], []);
  }

  return (
    <button
      type="button"
      class="kr-room"
      data-pen={writable ? standing(notes, cell) : undefined}
      disabled={!writable}
      onClick={(event) => draw(pen.mark, event.currentTarget)}
      onContextMenu={(event) => {
        event.preventDefault();
        draw("no", event.currentTarget);
      }}
    >
      <Face label={label.filter(Boolean).join(". ")}>
        <PlaceName place={place.name} />
        <span class="kr-room-facts">
          <Symbols place={place} />{" "}
          {crowd && (
            <span class="kr-room-crowd" data-light={crowdLight}>
              ×{crowd.count}
            </span>
          )}
        </span>
        <span class="kr-slots" translate={false}>
          {slots.map(({ character, look, light }) => (
            <span
              key={character}
              class={`kr-mark ${look ?? ""}`}
              style={hue(view.board.characters, character)}
              data-light={light}
            >
              {look && initial(view.board, character)}
            </span>
          ))}
        </span>
      </Face>
    </button>
  );
}

/** How a place stands for the character in hand, so that its path shows at a glance. */
function standing({ positions }: Notes, { character, time, place }: Sighting) {
  if (positions.placed(character, time) === place) return "here";
  if (!positions.open(character, time).includes(place)) return "out";
  return positions.withinReach(character, time).includes(place) ? "reach" : undefined;
}

const SOURCES = { clue: "by a clue", own: "by your mark", clash: "by your mark, against a clue" };

const spoken = ({ mark, source }: Entry) => `${MARK_NAMES[mark].toLowerCase()} ${SOURCES[source]}`;
