import Lift from "~icons/lucide/arrow-up-down";
import Picked from "~icons/lucide/corner-down-right";
import Gone from "~icons/lucide/minus";
import Found from "~icons/lucide/scan-search";
import Siren from "~icons/lucide/siren";
import { CardRow } from "../cards/CardRow";
import { describe } from "../describe";
import { cardLabel, characterOf, nameOf, shownId } from "../lookup";
import { Portrait } from "../parts/Portrait";
import { Marked, Prose } from "../parts/Prose";
import { type JournalEvent, useTable } from "../table";
import type { Acted } from "../wire";
import { ChapterPlate } from "./ChapterPlate";
import type { Episode as Lines } from "./episodes";

const VERBS = { explore: "explores", use: "tries", combine: "combines", code: "enters" };

function Deed({ event }: { event: Acted }) {
  const { view } = useTable();
  const character = characterOf(view, event.character);
  return (
    <header class="adv-deed">
      {character && <Portrait character={character} />}
      <div>
        <span class="adv-eyebrow">
          {character?.name} {VERBS[event.kind]} <span translate={false}>{event.code}</span>
        </span>
        <h3>
          <Marked text={event.title} />
        </h3>
      </div>
      <span class="adv-entry-number">{event.number}</span>
    </header>
  );
}

function EventLine({ event }: { event: JournalEvent }) {
  const { view, players, assetUrl } = useTable();
  const sentence = describe(event, players, view);
  const note = (tone: string, Icon?: typeof Siren) => (
    <p class={`adv-note ${tone}`}>
      {Icon && <Icon />} {sentence}
    </p>
  );
  switch (event.type) {
    case "acted":
      return <Deed event={event} />;
    case "passage":
      return <Prose text={event.paragraphs} />;
    case "nothing":
      return <Prose text={event.text} />;
    case "picture":
      return (
        <figure>
          <img src={assetUrl(event.art)} alt="" width={800} height={500} />
          <figcaption>{event.caption}</figcaption>
        </figure>
      );
    case "chose":
      return (
        <p class="adv-chose">
          <Picked /> {event.label}
        </p>
      );
    case "level":
      return (
        <>
          <header>
            <span class="adv-eyebrow">
              {view.words.level} {shownId(event.level)} {event.replaced && "has changed"}
            </span>
            <h3>{event.name}</h3>
          </header>
          <Prose text={event.paragraphs} />
        </>
      );
    case "card-taken": {
      const taker = event.character ? nameOf(view, event.character) : "The team";
      return <CardRow card={event.card} caption={`${taker} gets ${cardLabel(event.card.id)}`} />;
    }
    case "card-removed":
      return note("", Gone);
    case "alarm":
      return note(event.change > 0 ? "bad" : "good", Siren);
    case "elevator":
      return note("good", Lift);
    case "found":
      return note("good", Found);
    case "rode":
      return note("", Lift);
    case "chapter-began":
      return (
        <header class="adv-chapter">
          {view.chapters > 1 && <span class="adv-eyebrow">Chapter {event.chapter}</span>}
          <h3>{event.title || view.title}</h3>
        </header>
      );
    case "chapter-ended":
      return <ChapterPlate chapter={event.chapter} score={event.score} />;
    case "ended":
      return (
        <>
          <header class="adv-chapter">
            <h3>{event.title}</h3>
          </header>
          <Prose text={event.paragraphs} />
        </>
      );
    default:
      return note("");
  }
}

/** Lines from `freshFrom` on are lit; those before it have been read. */
export function Episode({ lines, freshFrom = 0 }: { lines: Lines; freshFrom?: number }) {
  return (
    <article class="adv-episode">
      {lines.map(({ index, event }) => (
        <div key={index} class="adv-line" data-fresh={index >= freshFrom}>
          <EventLine event={event} />
        </div>
      ))}
    </article>
  );
}
