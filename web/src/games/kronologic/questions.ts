/** Looking up questions and their cards. */
import { range } from "./pieces/board";
import type { Card, Clue, Question, View } from "./wire";

export const NO_QUESTION: Question = { character: null, time: null, place: null };

export const question = (parts: Partial<Question>): Question => ({ ...NO_QUESTION, ...parts });

/** A key for a question, or for a cell of the maps, which has all three parts. */
export const keyOf = ({ character, time, place }: Question) =>
  JSON.stringify([character, time, place]);

export const same = (one: Question, other: Question) => keyOf(one) === keyOf(other);

/** A card with its sentences, and who asked for it. */
export type Heard = Card & Omit<Clue, "card">;

export const heardOf = ({ card, ...rest }: Clue): Heard => ({ ...card, ...rest });

/** The card for a question, if anyone has asked it. */
export function heard(view: View, asked: Question): Heard | undefined {
  const clue = view.clues.find(({ card }) => same(card.question, asked));
  return clue && heardOf(clue);
}

export const isComplete = ({ character, time, place }: Question) =>
  [character, time, place].filter((part) => part !== null).length === 2;

/** The counts that a question's card could show. */
export function possibleCounts({ board, briefing }: View, { time, place }: Question): number[] {
  if (time !== null) return range(board.characters.length + 1, 0).slice(place === null ? 1 : 0);
  return range((briefing.may_stay ? board.times : Math.ceil(board.times / 2)) + 1, 0);
}

/** What the private part of a question's card names. */
export function privateKind({ character, place }: Question) {
  if (character === null) return "character";
  return place === null ? "symbol" : "time";
}
