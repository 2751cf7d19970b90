/** Cuts the log into the pieces that people read: an action and all that came of it, and so on. */
import type { JournalEvent, Log } from "../table";
import type { CardView, View } from "../wire";

export interface Line {
  /** Its place in the log. */
  index: number;
  event: JournalEvent;
}

export type Episode = [Line, ...Line[]];

const ASIDES: JournalEvent["type"][] = ["rode", "idled", "card-given", "cast"];

/** Whether it only says who went where or holds what, which the board shows too. */
export function isAside(event: JournalEvent): boolean {
  return ASIDES.includes(event.type);
}

function opensEpisode(event: JournalEvent): boolean {
  if (event.type === "level") return !event.replaced;
  return isAside(event) || ["acted", "chapter-began", "found", "ended"].includes(event.type);
}

export function episodesOf(log: Log): Episode[] {
  const episodes: Episode[] = [];
  log.forEach(({ event }, index) => {
    if (event.type === "cast") return;
    const current = episodes.at(-1);
    if (current && !opensEpisode(event)) current.push({ index, event });
    else episodes.push([{ index, event }]);
  });
  return episodes;
}

/** What a narrator reads out. */
export function spoken(event: JournalEvent): string[] {
  if (event.type === "passage") return event.paragraphs;
  if (event.type === "level") return [event.name, ...event.paragraphs];
  if (event.type === "ended") return [event.title, ...event.paragraphs];
  if (event.type === "nothing") return [event.text];
  if (event.type === "picture") return [event.caption];
  return [];
}

/** What the team read on last exploring a location, and on using a card there since. */
export function readAt(log: Log, location: string): JournalEvent[] {
  const episodes = episodesOf(log);
  const last = (kind: string) =>
    episodes.findLastIndex(
      ([{ event }]) => event.type === "acted" && event.kind === kind && event.location === location,
    );
  const [explored, used] = [last("explore"), last("use")];
  const lines = [...(episodes[explored] ?? []), ...((used > explored && episodes[used]) || [])];
  return lines.map(({ event }) => event);
}

/** The card, if any, that was laid on the table as this chapter began. */
export function missionOf(view: View, log: Log): CardView | undefined {
  const start = log.findLastIndex(({ event }) => event.type === "chapter-began");
  for (const { event } of log.slice(start + 1)) {
    if (event.type === "acted") break;
    const card = event.type === "card-taken" && view.table.find(({ id }) => id === event.card.id);
    if (card) return card;
  }
  return undefined;
}
