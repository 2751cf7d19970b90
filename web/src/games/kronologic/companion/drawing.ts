/** A board as someone enters it. Passages and symbols go by position, so a name can be retyped. */
import type { Board } from "../wire";

export interface Drawing {
  name: string;
  /** Each of these three is a list with commas, as typed. */
  characters: string;
  places: string;
  symbols: string;
  times: number;
  /** Such as "0-2", the lower position first. */
  passages: string[];
  /** Such as "0-2": the first place shows the third symbol. */
  shown: string[];
}

export const MOST = { characters: 6, places: 6, symbols: 8 };

export const typedNames = (text: string) =>
  text
    .split(/[,，]/)
    .map((name) => name.trim())
    .filter(Boolean);

export const namesIn = (drawing: Drawing, part: keyof typeof MOST) =>
  typedNames(drawing[part]).slice(0, MOST[part]);

export const passage = (one: number, other: number) =>
  `${Math.min(one, other)}-${Math.max(one, other)}`;

/** The names of a built-in board, with no passage or symbol yet. */
export const blankDrawing = (board: Board): Drawing => ({
  name: `My ${board.name}`,
  characters: board.characters.join(", "),
  places: board.places.map((place) => place.name).join(", "),
  symbols: board.symbols.join(", "),
  times: board.times,
  passages: [],
  shown: [],
});

export function boardOf(drawing: Drawing): Board {
  const [names, symbols] = [namesIn(drawing, "places"), namesIn(drawing, "symbols")];
  const places = names.map((name, n) => ({
    name,
    adjacent: names.filter((_, other) => drawing.passages.includes(passage(n, other))),
    symbols: symbols.filter((_, symbol) => drawing.shown.includes(`${n}-${symbol}`)),
  }));
  return {
    id: "custom",
    name: drawing.name.trim() || "My board",
    characters: namesIn(drawing, "characters"),
    places,
    symbols,
    times: drawing.times,
    questioned: symbols.length > 0 ? "character" : "place",
  };
}

export function download({ name, characters, times, questioned, places }: Board) {
  const file = { format: "tabletime-board/1", name, characters, times, questioned, places };
  const blob = new Blob([`${JSON.stringify(file, null, 2)}\n`], { type: "application/json" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = `${name}.json`;
  link.click();
}
