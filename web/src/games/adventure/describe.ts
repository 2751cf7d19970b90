import type { Player } from "../contract";
import {
  capital,
  elevatorName,
  levelName,
  nameOf,
  shownId,
  signed,
  symbolOf,
  together,
} from "./lookup";
import type { JournalEvent } from "./table";
import type { AlarmChanged, Idled, Rode, View } from "./wire";

const DEEDS = { explore: "explores", use: "tries", combine: "tries", code: "enters" };

const numbered = (id: string, name: string) => (shownId(id) ? `card ${id}, ${name}` : name);

function ride({ character, legs }: Rode, view: View): string {
  const goal = legs.at(-1)?.end ?? "";
  // Passengers stay in their elevator, so those of an earlier leg are left where it ends.
  const ends = new Map(legs.flatMap(({ passengers, end }) => passengers.map((id) => [id, end])));
  const along = [...ends].flatMap(([id, end]) => (end === goal ? nameOf(view, id) : []));
  const left = [...ends].flatMap(([id, end]) =>
    end === goal ? [] : `${nameOf(view, id)} rides as far as ${levelName(view, end)}.`,
  );
  const company = along.length ? `, taking ${together(along)} along` : "";
  const journey = `${nameOf(view, character)} travels to ${levelName(view, goal)}${company}.`;
  return [journey, ...left].join(" ");
}

function idle({ character, how, elevator }: Idled, view: View): string {
  const name = nameOf(view, character);
  if (how === "skipped") return `${name} misses a turn.`;
  return elevator ? `${name} waits inside (${elevatorName(view, elevator)}).` : `${name} waits.`;
}

function alarm({ change, level, symbol, major }: AlarmChanged, view: View): string {
  const cause = symbolOf(view, symbol)?.name;
  const rise = `${capital(view.words.alarm)} ${signed(change)}${cause ? ` (${cause})` : ""}`;
  return major ? `${rise}. ${capital(view.words.major_alarm)}!` : `${rise}, now ${level}.`;
}

export function describe(event: JournalEvent, players: Player[], view: View): string {
  switch (event.type) {
    case "acted": {
      const code = event.code ? `${event.code} at ` : "";
      return `${nameOf(view, event.character)} ${DEEDS[event.kind]} ${code}${event.title}.`;
    }
    case "passage":
      return event.paragraphs.join(" ");
    case "picture":
      return event.caption;
    case "nothing":
      return event.text;
    case "chose":
      return `${nameOf(view, event.character)} chooses “${event.label}”.`;
    case "level":
      return `${event.name}. ${event.paragraphs.join(" ")}`;
    case "rode":
      return ride(event, view);
    case "idled":
      return idle(event, view);
    case "card-taken": {
      const taker = event.character ? nameOf(view, event.character) : "The team";
      return `${taker} gets ${numbered(event.card.id, event.card.name)}. ${event.card.text}`;
    }
    case "card-given":
      return `${nameOf(view, event.giver)} hands ${event.name} to ${nameOf(view, event.receiver)}.`;
    case "card-removed": {
      const card = shownId(event.card) ? `Card ${event.card}, ${event.name},` : event.name;
      return `${card} ${event.to === "box" ? "is gone" : "is put back"}.`;
    }
    case "alarm":
      return alarm(event, view);
    case "elevator":
      return `${event.name}: open to ${together(event.stops.map((id) => shownId(id) || levelName(view, id)))}.`;
    case "found":
      return `Found: ${event.name} (${event.location}).`;
    case "chapter-began":
      return `Chapter ${event.chapter}${event.title ? `: ${event.title}` : ""}.`;
    case "chapter-ended":
      return `Chapter ${event.chapter} scores ${event.score.score} of ${event.score.points}.`;
    case "cast":
      return `${players[event.seat]?.name} plays ${event.name}.`;
    case "ended":
      return `${event.title}. ${event.paragraphs.join(" ")} Final score: ${event.score}.`;
  }
}
