import { useRef } from "preact/hooks";
import { keyOf, same } from "../questions";
import type { Mark, Question, Sheet, Tick } from "../wire";
import { tickKey } from "./spotlight";

export type Pencil = Mark["mark"];

export const BLANK: Sheet = { marks: [], ticks: [], tallies: [], text: "" };

export type SheetEditor = ReturnType<typeof useSheet>;

type Change = { from: Sheet; to: Sheet };

/** The player's own notes, with undo. The free text has the browser's undo, and stays out of it. */
export function useSheet(saved: Sheet | null, save: (sheet: Sheet) => void) {
  const sheet = tidied(saved ?? BLANK);
  const { past, future } = useRef({ past: [] as Change[], future: [] as Change[] }).current;

  function change(parts: Partial<Sheet>) {
    const to = tidied({ ...sheet, ...parts });
    past.push({ from: sheet, to });
    future.length = 0;
    save(to);
  }

  /** It reverses one change and restores no old sheet, so another device's marks stay. */
  function travel(source: Change[], target: Change[]) {
    const step = source.pop();
    if (!step) return;
    const { from, to } = step;
    target.push({ from: to, to: from });
    const marks = reverted(sheet.marks, from.marks, to.marks);
    const ticks = reverted(sheet.ticks, from.ticks, to.ticks);
    const tallies = reverted(sheet.tallies, from.tallies, to.tallies);
    save(tidied({ ...sheet, marks, ticks, tallies }));
  }

  return {
    sheet,
    canUndo: past.length > 0,
    canRedo: future.length > 0,
    undo: () => travel(past, future),
    redo: () => travel(future, past),
    setText: (text: string) => save({ ...sheet, text }),
    /** Writes these over whatever is there, as one step. */
    write: (marks: Mark[], ticks: Tick[]) =>
      change({ marks: [...sheet.marks, ...marks], ticks: [...sheet.ticks, ...ticks] }),
    eraseMark: (cell: Question) => change({ marks: sheet.marks.filter((one) => !same(one, cell)) }),
    eraseTick: (cell: Omit<Tick, "mark">) =>
      change({ ticks: sheet.ticks.filter((tick) => !sameTick(tick, cell)) }),
    setTally(cell: Question, count: number | null) {
      const others = sheet.tallies.filter((tally) => !same(tally, cell));
      change({ tallies: count === null ? others : [...others, { ...cell, count }] });
    },
  };
}

export const sameTick = (a: Omit<Tick, "mark">, b: Omit<Tick, "mark">) => tickKey(a) === tickKey(b);

/** One note to a cell and one "here" to a Time, the latest. Two devices' merged notes can have more. */
function tidied(sheet: Sheet): Sheet {
  const spot = (mark: Mark) => keyOf(mark.mark === "yes" ? { ...mark, place: null } : mark);
  return {
    marks: latest(latest(sheet.marks, keyOf), spot),
    ticks: latest(sheet.ticks, tickKey),
    tallies: latest(sheet.tallies, keyOf),
    text: sheet.text,
  };
}

function latest<Note>(notes: Note[], key: (note: Note) => string): Note[] {
  const last = new Map(notes.map((note, index) => [key(note), index]));
  return notes.filter((note, index) => last.get(key(note)) === index);
}

function reverted<Note extends object>(now: Note[], before: Note[], after: Note[]): Note[] {
  // The server may hand a note back with its keys in another order.
  const text = (note: Note) => JSON.stringify(note, Object.keys(note).toSorted());
  const without = (notes: Note[], others: Note[]) => {
    const gone = new Set(others.map(text));
    return notes.filter((note) => !gone.has(text(note)));
  };
  return [...without(now, without(after, before)), ...without(before, after)];
}
