import { heard, question } from "../questions";
import type { Card, View } from "../wire";
import type { Positions } from "./positions";
import type { Spotlight } from "./spotlight";
import type { SheetEditor } from "./useSheet";

/** What every part of the note sheet is drawn from. */
export interface Notes {
  view: View;
  positions: Positions;
  editor: SheetEditor;
  spotlight: Spotlight;
  /** False for spectators, and in a replay. */
  writable: boolean;
}

/** The cards that count a place: its own, or those of the people in it. None if they disagree. */
export function headCounts({ view, positions }: Notes, time: number, place: string): Card[] {
  const people = positions.present(time, place).map((character) => ({ character, time }));
  const cards = [{ time, place }, ...people].flatMap((asked) => heard(view, question(asked)) ?? []);
  return cards.every((card) => card.count === cards[0]?.count) ? cards : [];
}
