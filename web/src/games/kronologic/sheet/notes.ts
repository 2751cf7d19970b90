import { heard, question } from "../questions";
import type { Card, View } from "../wire";
import type { Reading } from "./reading";
import type { Spotlight } from "./spotlight";
import type { SheetEditor } from "./useSheet";

/** What every part of the note sheet is drawn from. */
export interface Notes {
  view: View;
  reading: Reading;
  editor: SheetEditor;
  spotlight: Spotlight;
  /** False for spectators, and in a replay. */
  writable: boolean;
}

/** The cards that count a place: its own, or those of the people in it. None if they disagree. */
export function headCounts({ view, reading }: Notes, time: number, place: string): Card[] {
  const people = reading.present(time, place).map((character) => ({ character, time }));
  const cards = [{ time, place }, ...people].flatMap((asked) => heard(view, question(asked)) ?? []);
  return cards.every((card) => card.count === cards[0]?.count) ? cards : [];
}
