/** What is lit on the sheet: a hint's clues, the notes at fault, or the card just turned up. */
import type { ScreenProps } from "../../contract";
import { heard, keyOf } from "../questions";
import type { Card, Evidence, Mark, Question, Tick, View, Wire } from "../wire";

/** "clue" is a reason, "found" a conclusion, "wrong" a mistake, and "unproved" a leap. */
export type Light = "clue" | "found" | "wrong" | "unproved" | "new";

export interface Spotlight {
  /** By `keyOf` for cells and questions, and by `tickKey` for the scenario's grids. */
  lights: Map<string, Light>;
  /** The marks that a hint offers to pencil in. */
  offered?: Mark[];
  character?: string | null;
  time?: number | null;
  grid?: string | null;
}

export const tickKey = ({ grid, row, column }: Omit<Tick, "mark">) =>
  JSON.stringify({ grid, row, column });

export function lit(light: Light, cells: Question[], ticks: Tick[] = []): [string, Light][] {
  return [...cells.map(keyOf), ...ticks.map(tickKey)].map((key) => [key, light]);
}

export function litEvidence(view: View, { given, cards }: Evidence) {
  return lit("clue", [...given, ...cards.flatMap((asked) => traces(view, heard(view, asked)))]);
}

/** The player's own last card, and all that rivals have turned up since. */
export function litNews({ view, log, seat }: ScreenProps<Wire>): Spotlight {
  const asked = log.flatMap(({ event }) => (event.type === "asked" ? [event] : []));
  const news = asked.slice(asked.findLastIndex((event) => event.seat === seat));
  const cells = news.flatMap(({ question }) => traces(view, heard(view, question)));
  return { lights: new Map(lit("new", cells)) };
}

/** Where a card shows on the sheet: its count, and the cells that its private part filled in. */
function traces({ board }: View, card: Card | undefined): Question[] {
  if (!card) return [];
  const { question, private: secret } = card;
  if (secret === null) return [question];
  if (question.character === null) return [question, { ...question, character: String(secret) }];
  if (question.time === null) return [question, { ...question, time: Number(secret) }];
  const showing = board.places.filter((place) => place.symbols.includes(String(secret)));
  return [question, ...showing.map((place) => ({ ...question, place: place.name }))];
}
