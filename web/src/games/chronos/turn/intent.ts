/**
 * A turn is built by narrowing the listed actions down to one. A player may start from the verb or
 * from the unit; either way, the map lights what can come next.
 */
import { type Action, type Cell, ofType, placesOf, same, tally } from "../model";
import type { Piece, Suggestion, View } from "../wire";

export const VERBS = [
  "move",
  "control",
  "recruit",
  "explore",
  "create-portal",
  "use-portal",
] as const;

export type Verb = (typeof VERBS)[number];

/** One of the player's units. In the reserve it has no place. */
export interface Pick {
  unit: string;
  at: Piece["at"] | null;
}

export interface Intent {
  verb?: Verb;
  pick?: Pick;
  /** During setup, the position of the chosen tile in the hand. */
  card?: number;
  /** A pass that waits to be confirmed. */
  passing?: boolean;
  /** What the coach would do. It is then all that the map lights. */
  hint?: Suggestion;
  /** Why the coach gave no answer. */
  noHint?: string;
}

/** A listed action of play, in the terms that the player chooses it by. */
export interface Choice extends Pick {
  verb: Verb;
  to: Cell | null;
  action: Action;
}

export interface Target {
  at: Cell;
  action: Action;
}

export const samePick = (a: Pick | undefined, b: Pick) =>
  a?.unit === b.unit && String(a.at) === String(b.at);

export function choicesOf(view: View, seat: number, actions: Action[]): Choice[] {
  return actions.flatMap((action): Choice[] => {
    if (!("unit" in action)) return [];
    const [at, to] = placesOf(view, seat, action);
    // The rules allow a portal where it already stands, but that only throws a unit away.
    if (action.type === "create-portal" && same(to, view.players[seat]?.portal)) return [];
    return [{ verb: action.type, unit: action.unit, at, to, action }];
  });
}

/** With a unit but no verb, a touch on the map means the plain thing: go there. */
const TRAVEL: Verb[] = ["move", "use-portal", "recruit"];

export const matching = (choices: Choice[], { verb, pick }: Intent) =>
  choices.filter(
    (choice) =>
      (verb ? choice.verb === verb : !pick || TRAVEL.includes(choice.verb)) &&
      (!pick || samePick(pick, choice)),
  );

export const picksFor = (choices: Choice[], verb: Verb | undefined): Pick[] =>
  tally(matching(choices, { verb }).map(({ unit, at }) => ({ unit, at }))).map(([pick]) => pick);

/** Keeps the chosen unit if it can do this, and takes the only one that can. */
export function withVerb(choices: Choice[], intent: Intent, verb: Verb): Intent {
  if (intent.verb === verb) return {};
  const able = picksFor(choices, verb);
  const kept = able.find((pick) => samePick(intent.pick, pick));
  return { verb, pick: kept ?? (able.length === 1 ? able[0] : undefined) };
}

/** Keeps the chosen verb if this unit can do it. */
export function withPick(choices: Choice[], intent: Intent, pick: Pick): Intent {
  if (samePick(intent.pick, pick)) return {};
  if (!pick.at) return { verb: "recruit", pick };
  const able = matching(choices, { verb: intent.verb, pick }).length > 0;
  return { verb: able ? intent.verb : undefined, pick };
}

/**
 * A touch on a square takes the unit under the finger, or else each unit there in turn. One more
 * touch turns to control, if the unit can try it.
 */
export function withSquare(choices: Choice[], intent: Intent, at: Cell, unit?: string): Intent {
  const here = (verb?: Verb) => picksFor(choices, verb).filter((pick) => same(pick.at, at));
  const picks = here(intent.verb).length > 0 ? here(intent.verb) : here();
  const next = picks[picks.findIndex((pick) => samePick(intent.pick, pick)) + 1];
  const pick = picks.find((pick) => pick.unit === unit) ?? next;
  const again = same(intent.pick?.at, at) && (!pick || samePick(intent.pick, pick));
  const attack: Intent = { verb: "control", pick: intent.pick };
  if (again && !intent.verb && matching(choices, attack).length > 0) return attack;
  return pick ? withPick(choices, intent, pick) : {};
}

export function withHint(view: View, seat: number, hint: Suggestion): Intent {
  const { action } = hint;
  const [at] = placesOf(view, seat, action);
  return { hint, pick: "unit" in action ? { unit: action.unit, at } : undefined };
}

/** The position of the chosen tile in the hand: at first, one that fits. */
export function chosenCard(view: View, actions: Action[], intent: Intent): number {
  const fitting = ofType(actions, "place-tile").map((action) => action.tile);
  return (
    intent.card ??
    Math.max(
      0,
      view.hand.findIndex((tile) => fitting.includes(tile)),
    )
  );
}

/** The squares where a touch completes an action. */
export function targetsOf(
  view: View,
  actions: Action[],
  choices: Choice[],
  intent: Intent,
): Target[] {
  if (intent.hint) {
    const { action } = intent.hint;
    const [at, to] = placesOf(view, view.turn ?? 0, action);
    const place = to ?? at;
    return place ? [{ at: place, action }] : [];
  }
  const tile = view.drawn ?? view.hand[chosenCard(view, actions, intent)];
  const sites = [
    ...ofType(actions, "place-tile").filter((action) => action.tile === tile),
    ...ofType(actions, "place-house"),
  ].map((action) => ({ at: action.to, action }));
  const ends = intent.pick ? matching(choices, intent) : [];
  return [...sites, ...ends.flatMap(({ to, action }) => (to ? [{ at: to, action }] : []))];
}
