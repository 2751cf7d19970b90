import type { Board } from "../wire";

const FILES = import.meta.glob<string>("./*/*.svg", { eager: true, import: "default" });

/** The picture of a character or a place. A board from a file gets the plain ones. */
export function picture(board: Board, kind: "character" | "place", name: string): string {
  const file = name.toLowerCase().replaceAll(" ", "-");
  return (FILES[`./${board.id}/${file}.svg`] ?? FILES[`./plain/${kind}.svg`]) as string;
}
