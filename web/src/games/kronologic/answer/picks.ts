/** An answer in the making: for each field of the form, the choices picked so far, in order. */
import type { Positions } from "../sheet/positions";
import type { Announce, AnswerField, Sheet, View } from "../wire";

export type Choice = string | number;
export type Picks = Record<string, Choice[]>;
export type Answer = Announce["answer"];

export function picksNeeded(field: AnswerField): number {
  return { one: 1, sequence: field.length, some: field.length, pairs: field.choices.length }[
    field.kind
  ];
}

/** The picks as the form shows them: in twos for pairs, and otherwise all in one row. */
export function grouped<Item>(field: AnswerField, items: Item[]): Item[][] {
  if (field.kind !== "pairs") return [items];
  return items.flatMap((_, i) => (i % 2 === 0 ? [items.slice(i, i + 2)] : []));
}

/** The last two can only pair with each other. */
function completed(field: AnswerField, picked: Choice[]): Choice[] {
  const rest = (field.choices as Choice[]).filter((choice) => !picked.includes(choice));
  return field.kind === "pairs" && rest.length === 2 ? [...picked, ...rest] : picked;
}

export function toAnswer(form: AnswerField[], picks: Picks): Answer | null {
  const entries = form.map((field) => {
    const picked = picks[field.key] ?? [];
    if (picked.length < picksNeeded(field)) return null;
    return [
      field.key,
      { one: picked[0], sequence: picked, some: picked, pairs: grouped(field, picked) }[field.kind],
    ];
  });
  return entries.every((entry) => entry !== null) ? Object.fromEntries(entries) : null;
}

/** Two are a pair once ticked as never meeting, or once one of them has met everyone else. */
function tickedPairs(cast: Choice[], { ticks }: Sheet): Choice[] {
  const met = (one: Choice, other: Choice) =>
    ticks.find(
      ({ grid, row, column }) =>
        grid === "met" && [row, column].every((who) => who === one || who === other),
    )?.mark;
  const paired: Choice[] = [];
  for (const one of cast) {
    const unmet = cast.filter((other) => other !== one && met(one, other) !== "yes");
    const partner = unmet.find((other) => unmet.length === 1 || met(one, other) === "no");
    if (partner && !paired.includes(one) && !paired.includes(partner)) paired.push(one, partner);
  }
  return paired;
}

/** The form starts with as much of a code, an order or a pairing as the player has ticked on the sheet. */
export function firstPicks({ briefing }: View, sheet: Sheet, positions: Positions): Picks {
  const fired = sheet.ticks
    .filter((tick) => tick.grid === "fires" && tick.mark === "yes")
    .toSorted((a, b) => Number(a.row) - Number(b.row))
    .map((tick) => tick.column);
  const gap = positions.order.indexOf(null);
  const ordered = positions.order.slice(0, gap < 0 ? undefined : gap) as number[];

  function start(field: AnswerField): Choice[] {
    if (field.kind === "one") return [];
    if (field.kind === "pairs") return completed(field, tickedPairs(field.choices, sheet));
    if (briefing.shuffled) return ordered;
    const code = [...new Set(fired)];
    return code.length === field.length ? code : field.start;
  }
  return Object.fromEntries(briefing.form.map((field) => [field.key, start(field)]));
}
