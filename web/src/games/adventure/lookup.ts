/** Finds things in a view by their ids. */
import { seatColor } from "../../ui";
import type { CardView, CharacterView, LevelView, View } from "./wire";

export function characterOf(view: View, id: string | null | undefined) {
  return view.characters.find((character) => character.id === id);
}

export function nameOf(view: View, character: string): string {
  return characterOf(view, character)?.name ?? character;
}

export function cardsOf(view: View): CardView[] {
  return [...view.characters.flatMap((character) => character.cards), ...view.table];
}

export function cardOf(view: View, id: string | null) {
  return cardsOf(view).find((card) => card.id === id);
}

export function holderOf(view: View, card: string) {
  return view.characters.find(({ cards }) => cards.some(({ id }) => id === card));
}

export function levelOf(view: View, id: string | null | undefined) {
  return view.levels.find((level) => level.id === id);
}

/** An id as players see it. One that is a word is the writer's own, and could give something away. */
export function shownId(id: string): string {
  return /\p{L}{2}/u.test(id) ? "" : id;
}

/** "card 12", or "a card" if its id is a word. */
export function cardLabel(id: string): string {
  return shownId(id) ? `card ${id}` : "a card";
}

export function levelName(view: View, id: string): string {
  const { level } = view.words;
  return (
    levelOf(view, id)?.scene?.name ?? capital(shownId(id) ? `${level} ${id}` : `an unseen ${level}`)
  );
}

/** What stands for a level where there is room for one letter. */
export function levelMark(view: View, id: string): string {
  return shownId(id) || ([...(levelOf(view, id)?.scene?.name ?? "")][0] ?? "?");
}

export function locationOf(view: View, number: string) {
  return view.levels
    .flatMap((level) => level.scene?.locations ?? [])
    .find((location) => location.number === number);
}

export function elevatorName(view: View, id: string): string {
  return view.elevators.find((elevator) => elevator.id === id)?.name ?? id;
}

export function symbolOf(view: View, id: string | null) {
  return view.symbols.find((symbol) => symbol.id === id);
}

/** How many of a level's locations are unexplored or changed. */
export function newsOn(level: LevelView): number {
  return level.scene?.locations.filter(({ mark }) => mark !== "explored").length ?? 0;
}

/** The card, if any, that stops a character from moving or acting. */
export function statusOf(character: CharacterView) {
  return character.cards.find(({ blocks }) => blocks.length > 0);
}

export function triedWith(view: View, card: string | null, other: string) {
  return view.tried.find(
    (pair) =>
      (pair.card === card && pair.other === other) || (pair.card === other && pair.other === card),
  );
}

/** Their player's colour. A player's second character takes one that no seat has. */
export function colorOf(view: View, character: CharacterView): string {
  const first = view.characters.find(({ seat }) => seat === character.seat);
  if (first?.id === character.id) return seatColor(character.seat ?? 0);
  const seats = view.characters.map(({ seat }) => seat ?? 0);
  const seconds = view.characters.filter(({ seat }, index) => seats.indexOf(seat ?? 0) < index);
  return seatColor(Math.max(...seats) + 1 + seconds.findIndex(({ id }) => id === character.id));
}

export function turnLabel(view: View, { name }: CharacterView): string {
  return view.free_play ? name : `${name}’s turn`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export const together = (names: string[]) => new Intl.ListFormat("en-GB").format(names);
