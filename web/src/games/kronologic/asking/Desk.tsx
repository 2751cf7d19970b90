import type { ComponentChildren } from "preact";
import { range, useBoard } from "../pieces/board";
import { Plan } from "../pieces/Plan";
import { Dial, Face, Initial, PlaceFace, PlaceName, Portrait } from "../pieces/pieces";
import { useArrowKeys } from "../pieces/useArrowKeys";
import { heard, NO_QUESTION } from "../questions";
import type { Notes } from "../sheet/notes";
import type { Question } from "../wire";

interface Props {
  notes: Notes;
  /** The card and the tile in hand, as far as they are chosen. */
  draft: Question;
  onDraft(draft: Question): void;
  /** Takes all three parts, for a position and not a question. */
  sighting?: boolean;
}

/** The cards and tiles from which a question is put together. */
export function Desk({ notes, draft, onDraft, sighting }: Props) {
  const { view } = notes;
  const { board } = view;
  const cardPart = board.questioned;
  const cardArrows = useArrowKeys<HTMLFieldSetElement>();
  const tileArrows = useArrowKeys<HTMLFieldSetElement>();

  function piece(
    part: keyof Question,
    value: string | number,
    label: string,
    face: ComponentChildren,
  ) {
    const chosen = draft[part] === value;
    const free = sighting || part === cardPart;
    const kept = free ? draft : { ...NO_QUESTION, [cardPart]: draft[cardPart] };
    const card = free ? undefined : heard(view, { ...kept, [part]: value });
    return (
      <button
        key={value}
        type="button"
        class={`kr-piece kr-${part}`}
        aria-pressed={chosen}
        disabled={!notes.writable}
        onClick={() => onDraft({ ...kept, [part]: chosen && !free ? null : value })}
      >
        <Face label={card ? `${label}, asked: ${card.count}` : label}>
          {face} {card && <span class="kr-asked">×{card.count}</span>}
        </Face>
      </button>
    );
  }

  const characters = (
    <div class="kr-cast">
      {board.characters.map((name) =>
        piece(
          "character",
          name,
          name,
          <>
            <Portrait character={name} />
            <span class="kr-piece-name">{name}</span>
          </>,
        ),
      )}
    </div>
  );
  const places = (
    <div class="kr-city">
      <Plan>{(place) => piece("place", place.name, place.name, <PlaceFace place={place} />)}</Plan>
    </div>
  );

  return (
    <div class="kr-desk" data-questioned={cardPart} data-lesson="cards">
      <fieldset {...cardArrows}>
        <legend>Choose a {cardPart}</legend>
        {cardPart === "character" ? characters : places}
      </fieldset>
      <fieldset {...tileArrows}>
        <legend>
          Then a Time {sighting ? "and" : "or"} a {cardPart === "character" ? "place" : "character"}
        </legend>
        <div class="kr-times">
          {range(board.times).map((time) =>
            piece(
              "time",
              time,
              `Time ${time}`,
              <>
                <Dial time={time} />
                <Known notes={notes} card={draft} time={time} />
              </>,
            ),
          )}
        </div>
        {cardPart === "character" ? places : characters}
      </fieldset>
    </div>
  );
}

/** What the maps already say of the card in hand at one Time, so that gaps show without them. */
function Known({ notes, card, time }: { notes: Notes; card: Question; time: number }) {
  const { questioned } = useBoard();
  const name = card[questioned];
  if (name === null) return null;
  if (questioned === "character") {
    const place = notes.positions.placed(name, time);
    return place ? (
      <span class="kr-known">
        <PlaceName place={place} />
      </span>
    ) : null;
  }
  const present = notes.positions.present(time, name);
  return present.length === 0 ? null : (
    <span class="kr-known">
      {present.map((character) => (
        <Initial key={character} character={character} />
      ))}
    </span>
  );
}
