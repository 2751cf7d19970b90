/** An answer in the making: for each field of the form, the choices picked so far, in order. */
import { useState } from "preact/hooks";
import type { Positions } from "../sheet/positions";
import type { Announce, AnswerField, Sheet, Tick, View } from "../wire";

export type Choice = string | number;
export type Picks = Record<string, Choice[]>;
export type Answer = Announce["answer"];

/** Zero where any number will do. */
export function picksNeeded(field: AnswerField): number {
  if (field.kind === "pairs") return field.choices.length;
  return field.kind === "one" ? 1 : field.length;
}

/** The picks as the form shows them: in twos for pairs, and otherwise all in one row. */
export function grouped<Item>(field: AnswerField, items: Item[]): Item[][] {
  if (field.kind !== "pairs") return [items];
  return items.flatMap((_, i) => (i % 2 === 0 ? [items.slice(i, i + 2)] : []));
}

export function toAnswer(form: AnswerField[], picks: Picks): Answer | null {
  const entries = form.map((field) => {
    const picked = picks[field.key] ?? [];
    if (picked.length < picksNeeded(field)) return null;
    if (field.kind === "one") return [field.key, picked[0]];
    return [field.key, field.kind === "pairs" ? grouped(field, picked) : picked];
  });
  return entries.every((entry) => entry !== null) ? Object.fromEntries(entries) : null;
}

/** Each field shows whichever changed last: what the player picked, or what they ticked on the sheet. */
export function usePicks(view: View, sheet: Sheet, positions: Positions) {
  const [own, setOwn] = useState<Record<string, { picked: Choice[]; over: string }>>({});
  const ticked = (field: AnswerField) => fromSheet(field, view, sheet, positions);

  function shown(field: AnswerField): Choice[] {
    const [mine, found] = [own[field.key], ticked(field)];
    const isNews = found.length > field.start.length && mine?.over !== JSON.stringify(found);
    return mine && !isNews ? mine.picked : found;
  }

  return {
    picks: Object.fromEntries(view.briefing.form.map((field) => [field.key, shown(field)])),
    pick: (field: AnswerField, picked: Choice[]) =>
      setOwn({ ...own, [field.key]: { picked, over: JSON.stringify(ticked(field)) } }),
  };
}

function fromSheet(field: AnswerField, view: View, sheet: Sheet, { order }: Positions): Choice[] {
  const { follows, kind } = field;
  const grid = view.briefing.grids.find(({ id }) => id === follows?.grid);
  if (!follows || !grid) return field.start;
  const ticks = sheet.ticks.filter((tick) => tick.grid === grid.id);
  if (kind === "pairs") return pairsOf(field.choices, ticks, follows.mark);
  if (grid.figure === "order") return order.slice(0, [...order, null].indexOf(null)) as number[];

  const inRows = !follows.by_column;
  const [axis, other] = inRows ? (["row", "column"] as const) : (["column", "row"] as const);
  const along = inRows ? grid.columns : grid.rows;
  const names = ticks
    .filter((tick) => tick.mark === follows.mark && [null, tick[other]].includes(follows.at))
    .toSorted((a, b) => along.indexOf(a[other]) - along.indexOf(b[other]))
    .flatMap((tick) => (grid.symmetric ? [tick.row, tick.column] : [tick[axis]]));
  const choices: Choice[] = field.choices;
  const found = [...new Set(names)].flatMap((name) => choices.filter((one) => `${one}` === name));
  const needed = picksNeeded(field);
  // Part of a sequence does not say where in it those belong.
  const fits = kind === "some" ? !needed || found.length <= needed : found.length === needed;
  return fits ? found : field.start;
}

/** Two are a pair once they have the mark, or once one of them has the opposite with all others. */
function pairsOf(cast: Choice[], ticks: Tick[], mark: Tick["mark"]): Choice[] {
  const between = (one: Choice, other: Choice) =>
    ticks.find(({ row, column }) => [row, column].every((who) => who === one || who === other))
      ?.mark;
  const paired: Choice[] = [];
  for (const one of cast) {
    const open = cast.filter(
      (other) => other !== one && [undefined, "maybe", mark].includes(between(one, other)),
    );
    const partner = open.find((other) => open.length === 1 || between(one, other) === mark);
    if (partner && !paired.includes(one) && !paired.includes(partner)) paired.push(one, partner);
  }
  // The last two can only pair with each other.
  const rest = cast.filter((choice) => !paired.includes(choice));
  return rest.length === 2 ? [...paired, ...rest] : paired;
}
