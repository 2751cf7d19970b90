import { useRef } from "preact/hooks";
import { same } from "../questions";
import type { Mark, Question, Sheet, Tick } from "../wire";

export type Pencil = Mark["mark"];

export const BLANK: Sheet = { marks: [], ticks: [], tallies: [], text: "" };

export type SheetEditor = ReturnType<typeof useSheet>;

/** The player's own notes, with undo. The free text has the browser's undo, and stays out of it. */
export function useSheet(saved: Sheet | null, save: (sheet: Sheet) => void) {
  const sheet = saved ?? BLANK;
  const { past, future } = useRef({ past: [] as Sheet[], future: [] as Sheet[] }).current;

  function change(next: Sheet) {
    past.push(sheet);
    future.length = 0;
    save(next);
  }

  function travel(from: Sheet[], to: Sheet[]) {
    const next = from.pop();
    if (!next) return;
    to.push(sheet);
    save({ ...next, text: sheet.text });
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
      change({
        ...sheet,
        marks: marks.reduce(withMark, sheet.marks),
        ticks: ticks.reduce(withTick, sheet.ticks),
      }),
    eraseMark: (cell: Question) =>
      change({ ...sheet, marks: sheet.marks.filter((mark) => !same(mark, cell)) }),
    eraseTick: (cell: Omit<Tick, "mark">) =>
      change({ ...sheet, ticks: sheet.ticks.filter((tick) => !sameTick(tick, cell)) }),
    setTally(cell: Question, count: number | null) {
      const others = sheet.tallies.filter((tally) => !same(tally, cell));
      change({ ...sheet, tallies: count === null ? others : [...others, { ...cell, count }] });
    },
  };
}

export const sameTick = (a: Omit<Tick, "mark">, b: Omit<Tick, "mark">) =>
  a.grid === b.grid && a.row === b.row && a.column === b.column;

const withTick = (ticks: Tick[], tick: Tick) => [...ticks.filter((t) => !sameTick(t, tick)), tick];

/** Nobody is in two places at once, so a new "here" moves the old one. */
function withMark(marks: Mark[], mark: Mark): Mark[] {
  const moved = (old: Mark) =>
    old.mark === "yes" &&
    mark.mark === "yes" &&
    old.character === mark.character &&
    old.time === mark.time;
  return [...marks.filter((old) => !same(old, mark) && !moved(old)), mark];
}
