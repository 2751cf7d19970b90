/** Turns what a player has touched into the moves that the view allows, and says why if none. */
import {
  cardOf,
  characterOf,
  elevatorName,
  holderOf,
  levelName,
  levelOf,
  locationOf,
  nameOf,
  statusOf,
  together,
  triedWith,
} from "../lookup";
import { type Action, isMyTurn, listed, type Table, turnsOf } from "../table";
import type { Act, Leg, LocationView, Target, Tried, Turn } from "../wire";

/** Something on the board that can be touched, or have a card dropped on it. */
export interface Subject {
  kind: "card" | "location" | "level" | "character";
  id: string;
}

export interface Offer {
  label: string;
  steps: Action[];
}

export interface Plan {
  /** The likeliest comes first. */
  offers: Offer[];
  legs?: Leg[];
  alarm?: number;
  tried?: Tried;
  /** A location whose lock may be worked. */
  lock?: LocationView;
  /** Why there is no offer, or what else the first one does. */
  note?: string;
}

const refuse = (note?: string): Plan => ({ offers: [], note });

/** A step as the server takes it. In free play it says who acts. */
function by({ view }: Table, { character }: Turn, action: Act["action"]): Action {
  return view.turns.length > 0 ? { type: "act", character, action } : action;
}

/** The plan of whichever of the player's characters can do the thing most quietly. */
function quietest(table: Table, planOf: (turn: Turn) => Plan): Plan {
  const plans = turnsOf(table).map(planOf);
  const able = plans.filter(({ offers }) => offers.length > 0);
  return able.toSorted((a, b) => (a.alarm ?? 0) - (b.alarm ?? 0))[0] ?? plans[0] ?? refuse();
}

/** What acting at a location would add to the alarm. */
export function riseAt(table: Table, location: string): number {
  const turns = isMyTurn(table) ? turnsOf(table) : [table.view.turn];
  const rises = turns.flatMap((turn) => targetOf(turn, location)?.alarm ?? []);
  return rises.length > 0 ? Math.min(...rises) : 0;
}

function targetOf(turn: Turn | null, location: string): Target | undefined {
  return turn?.targets.find((target) => target.location === location);
}

/** Entering a code, with no steps if it cannot be done now. */
export function codeEntry(table: Table, location: string, code: string) {
  const entry = { type: "enter-code", location, code } as const;
  if (isMyTurn(table) && table.view.choice?.keypad?.location === location) {
    return { steps: [entry], alarm: undefined, note: undefined };
  }
  const { offers, alarm, note, lock } = planFor(table, null, { kind: "location", id: location });
  // The way there is that of exploring.
  const steps = (lock ? (offers[0]?.steps ?? []) : []).map((step): Action => {
    if (step.type === "act") return { ...step, action: entry };
    return step.type === "explore" ? entry : step;
  });
  return { steps, alarm, note };
}

function whyNotThere(table: Table, turn: Turn): string {
  const { view } = table;
  const actor = characterOf(view, turn.character);
  const status = actor && statusOf(actor);
  const name = nameOf(view, turn.character);
  if (status) return `${name} cannot do that: ${status.name}.`;
  if (view.phase === "arrived") return `${name} has already travelled this turn.`;
  return `${name} cannot get there.`;
}

/** The exchanges that put these cards in the actor's hand, or the reason why none can. */
function gather(table: Table, turn: Turn, cards: string[]): Offer["steps"] | string {
  const { view } = table;
  const steps: Action[] = [];
  for (const id of cards.filter((card) => !turn.cards.includes(card))) {
    const holder = holderOf(view, id);
    const card = cardOf(view, id);
    const give = listed(table, "give").find((it) => it.card === id && it.to === turn.character);
    if (!holder || holder.id === turn.character) return whyNotThere(table, turn);
    if (card?.bound) return `${card.name} stays with ${holder.name}. Try it on their turn.`;
    if (!give) return `${holder.name} has ${card?.name}. ${whyNotGiven(table, id, turn.character)}`;
    // A borrowed symbol would make the alarm that we show beforehand wrong.
    if (card?.symbol) return `Hand ${card.name} over first.`;
    steps.push(give);
  }
  return steps;
}

function whyNotGiven({ view }: Table, id: string, receiver: string): string {
  const card = cardOf(view, id);

  if (card?.bound) return "It cannot change hands.";
  if (holderOf(view, id)?.level !== characterOf(view, receiver)?.level) {
    return `To swap, both must share a ${view.words.level} before anyone travels.`;
  }
  return "Cards change hands only just before or after a turn of one of the two.";
}

function borrowing({ view }: Table, gives: Action[]): string | undefined {
  const cards = gives.flatMap((give) => (give.type === "give" ? give.card : []));
  if (cards.length === 0) return undefined;
  const lenders = [...new Set(cards.map((id) => holderOf(view, id)?.name ?? ""))];
  const loans = cards.map((id) => cardOf(view, id)?.name ?? "");
  return `${together(lenders)} will hand over ${together(loans)} first.`;
}

function atLocation(table: Table, turn: Turn, card: string | null, number: string): Plan {
  const target = targetOf(turn, number);
  const location = locationOf(table.view, number);
  if (!target || !location) return refuse(whyNotThere(table, turn));
  const ride = target.ride ? [target.ride] : [];
  const { legs } =
    turn.routes.find(
      ({ ride }) => ride.level === target.ride?.level && ride.elevator === target.ride.elevator,
    ) ?? {};
  const plan: Plan = { offers: [], legs, alarm: target.alarm };
  if (turnsOf(table).length > 1) plan.note = `${nameOf(table.view, turn.character)} will go.`;
  if (card) {
    const gives = gather(table, turn, [card]);
    if (typeof gives === "string") plan.note = gives;
    else {
      plan.note ??= borrowing(table, gives);
      plan.tried = triedWith(table.view, card, number);
      plan.offers.push({
        label: plan.tried ? "Try again" : "Use it here",
        steps: [...gives, ...ride, by(table, turn, { type: "use", card, location: number })],
      });
    }
  }
  if (!target.explore) return plan.offers.length ? plan : refuse(whyNotThere(table, turn));
  plan.offers.push({
    label: card ? "Just explore" : location.mark === "explored" ? "Explore again" : "Explore",
    steps: [...ride, by(table, turn, { type: "explore", location: number })],
  });
  return location.keypad && !card ? { ...plan, lock: location } : plan;
}

function combination(table: Table, turn: Turn, first: string, second: string): Plan {
  const { view } = table;
  const gives = gather(table, turn, [first, second]);
  if (typeof gives === "string") return refuse(gives);
  if (!turn.can_combine) return refuse(`${nameOf(view, turn.character)} cannot combine here.`);
  const tried = triedWith(view, first, second);
  const verb = tried ? "Try again" : "Combine";
  return {
    offers: [
      {
        label: `${verb} with ${cardOf(view, first)?.name}`,
        steps: [...gives, by(table, turn, { type: "combine", first, second })],
      },
    ],
    note: borrowing(table, gives),
    tried,
  };
}

function handOver(table: Table, card: string, receiver?: string): Plan {
  const offers = listed(table, "give")
    .filter((give) => give.card === card && (receiver ?? give.to) === give.to)
    .map((give) => ({ label: `Give to ${nameOf(table.view, give.to)}`, steps: [give] }));
  if (offers.length || !receiver || holderOf(table.view, card)?.id === receiver) return { offers };
  return refuse(whyNotGiven(table, card, receiver));
}

function toLevel(table: Table, turn: Turn, level: string): Plan {
  const { view } = table;
  if (characterOf(view, turn.character)?.level === level) {
    const offers = listed(table, "board").map((board) => ({
      label: `Wait inside ${elevatorName(view, board.elevator)}`,
      steps: [board],
    }));
    const note = "Waiting passes the turn. Whoever rides in it takes you along.";
    return { offers, note: offers.length ? note : undefined };
  }
  const routes = turn.routes.filter(({ ride }) => ride.level === level);
  if (view.free_play) routes.splice(1);
  if (!routes[0]) return refuse(whyNotThere(table, turn));
  const known = view.free_play ? `Send ${nameOf(view, turn.character)} here` : "Travel here";
  const verb = levelOf(view, level)?.scene ? known : "Travel and reveal";
  return {
    offers: routes.map(({ ride }, index) => ({
      label: index === 0 ? verb : `By ${elevatorName(view, ride.elevator)}`,
      steps: [by(table, turn, ride)],
    })),
    legs: routes[0].legs,
  };
}

/** What the turn offers while nothing is touched. */
export function idleOffers(table: Table): Offer[] {
  const { view } = table;
  const actor = characterOf(view, view.turn?.character);
  // With no turns to take, waiting is of use only to someone who is held.
  const held = turnsOf(table).find(({ routes }) => view.turns.length > 0 && routes.length === 0);
  if (held && view.characters.some(statusOf)) {
    return [{ label: "Wait", steps: [by(table, held, { type: "wait" })] }];
  }
  return [
    ...listed(table, "step-out").map((step) => ({
      label: `Step out on ${levelName(view, actor?.level ?? "")}`,
      steps: [step],
    })),
    ...listed(table, "wait").map((wait) => ({
      label: view.phase === "arrived" && actor?.elevator ? "End turn" : "Pass",
      steps: [wait],
    })),
    // Touching one's own level offers the other elevators to wait in.
    ...listed(table, "board")
      .slice(0, 1)
      .map((board) => ({ label: "Pass", steps: [board] })),
  ];
}

/** The plan for touching `subject`, with `card` in hand or without. */
export function planFor(table: Table, card: string | null, subject: Subject): Plan {
  const { turn, choice } = table.view;
  if (subject.kind === "character") return card ? handOver(table, card, subject.id) : refuse();
  // In free play a card goes to whoever uses it, so there is no call to offer it around.
  const gifts =
    subject.kind === "card" && !table.view.free_play ? handOver(table, subject.id).offers : [];
  if (!turn || !isMyTurn(table) || choice) {
    const tried = card ? triedWith(table.view, card, subject.id) : undefined;
    const wait = isMyTurn(table)
      ? "Make your choice first."
      : turn && `It is ${nameOf(table.view, turn.character)}’s ${choice ? "choice" : "turn"}.`;
    return { offers: gifts, tried, note: ((card || subject.kind !== "card") && wait) || undefined };
  }
  const { kind, id } = subject;
  if (kind === "location") return quietest(table, (it) => atLocation(table, it, card, id));
  if (kind === "level") return quietest(table, (it) => toLevel(table, it, id));
  if (card) return quietest(table, (it) => combination(table, it, card, id));
  const gives = gather(table, turn, [subject.id]);
  const note = typeof gives === "string" ? gives : "Use it on a place or another card.";
  return { offers: gifts, note: cardOf(table.view, subject.id)?.symbol ? undefined : note };
}

/** Whether an offer explores, and so leaves any card in hand unused. */
export function explores(offer: Offer | undefined): boolean {
  const step = offer?.steps.at(-1);
  return (step?.type === "act" ? step.action : step)?.type === "explore";
}

/** Whether a plan holds nothing that the player should see before it is carried out. */
export function isHarmless(plan: Plan): boolean {
  const carries = plan.legs?.some((leg) => leg.passengers.length > 0);
  return plan.offers.length > 0 && !plan.alarm && !plan.tried && !carries;
}
