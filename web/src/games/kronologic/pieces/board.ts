/** How the things on a board look: their colours, their initials and where the places lie. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Board, View } from "../wire";

type Setting = Pick<View, "board" | "wording">;

export const SettingContext = createContext<Setting | null>(null);

export const useSetting = () => useContext(SettingContext) as Setting;

export const useBoard = () => useSetting().board;

export const range = (length: number, from = 1) => Array.from({ length }, (_, i) => from + i);

export const placeNames = (board: Board) => board.places.map((place) => place.name);

export const placeOf = (board: Board, name: string) =>
  board.places.find((place) => place.name === name);

export const touches = (board: Board, one: string, other: string) =>
  placeOf(board, one)?.adjacent.includes(other) ?? false;

// White reads on each of these, and each reads on paper.
const HUES = ["#b53d15", "#26732f", "#1562b3", "#855b00", "#5f3fc0", "#b51f68"];

/** A style that gives an element the colour of a character, or of a place, as `--hue`. */
export function hue(names: readonly string[], name: string) {
  return { "--hue": HUES[names.indexOf(name) % HUES.length] };
}

/** One letter for a character: the first of its name that nobody before it has taken. */
export function initial(board: Board, character: string): string {
  const taken: string[] = [];
  for (const name of board.characters) {
    const letters = `${name.toUpperCase()}123456`.match(/[\p{L}\p{N}]/gu) ?? [];
    taken.push(letters.find((letter) => !taken.includes(letter)) ?? "?");
  }
  return taken[board.characters.indexOf(character)] ?? "?";
}
