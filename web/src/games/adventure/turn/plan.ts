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
import { type Action, isMyTurn, listed, type Table } from "../table";
import type { Leg, LocationView, Target, Tried, Turn } from "../wire";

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
  /** A location whose code may be typed. */
  keypad?: LocationView;
  /** Why there is no offer, or what else the first one does. */
  note?: string;
}

const refuse = (note?: string): Plan => ({ offers: [], note });

export function targetOf(table: Table, location: string): Target | undefined {
  return table.view.turn?.targets.find((target) => target.location === location);
}

/** The ride, if any, that comes before acting at a location. */
export function approach(table: Table, location: string): Action[] {
  const ride = targetOf(table, location)?.ride;
  return ride ? [ride] : [];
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
  const target = targetOf(table, number);
  const location = locationOf(table.view, number);
  if (!target || !location) return refuse(whyNotThere(table, turn));
  const ride = approach(table, number);
  const { legs } =
    turn.routes.find(
      ({ ride }) => ride.level === target.ride?.level && ride.elevator === target.ride.elevator,
    ) ?? {};
  const plan: Plan = { offers: [], legs, alarm: target.alarm };
  if (card) {
    const gives = gather(table, turn, [card]);
    if (typeof gives === "string") plan.note = gives;
    else {
      plan.note = borrowing(table, gives);
      plan.tried = triedWith(table.view, card, number);
      plan.offers.push({
        label: plan.tried ? "Try again" : "Use it here",
        steps: [...gives, ...ride, { type: "use", card, location: number }],
      });
    }
  }
  if (!target.explore) return plan.offers.length ? plan : refuse(whyNotThere(table, turn));
  plan.offers.push({
    label: card ? "Just explore" : location.mark === "explored" ? "Explore again" : "Explore",
    steps: [...ride, { type: "explore", location: number }],
  });
  return location.keypad && !card ? { ...plan, keypad: location } : plan;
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
        steps: [...gives, { type: "combine", first, second }],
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
  if (!routes[0]) return refuse(whyNotThere(table, turn));
  const verb = levelOf(view, level)?.scene ? "Travel here" : "Travel and reveal";
  return {
    offers: routes.map(({ ride }, index) => ({
      label: index === 0 ? verb : `By ${elevatorName(view, ride.elevator)}`,
      steps: [ride],
    })),
    legs: routes[0].legs,
  };
}

/** What the turn offers while nothing is touched. */
export function idleOffers(table: Table): Offer[] {
  const { view } = table;
  const actor = characterOf(view, view.turn?.character);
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
  const gifts = subject.kind === "card" ? handOver(table, subject.id).offers : [];
  if (!turn || !isMyTurn(table) || choice) {
    const tried = card ? triedWith(table.view, card, subject.id) : undefined;
    const wait = isMyTurn(table)
      ? "Make your choice first."
      : `It is ${nameOf(table.view, turn?.character ?? "")}’s turn.`;
    return { offers: gifts, tried, note: card || subject.kind !== "card" ? wait : undefined };
  }
  if (subject.kind === "location") return atLocation(table, turn, card, subject.id);
  if (subject.kind === "level") return toLevel(table, turn, subject.id);
  if (card) return combination(table, turn, card, subject.id);
  const gives = gather(table, turn, [subject.id]);
  const note = typeof gives === "string" ? gives : "Use it on a place or another card.";
  return { offers: gifts, note: cardOf(table.view, subject.id)?.symbol ? undefined : note };
}

/** Whether an offer explores, and so leaves any card in hand unused. */
export function explores(offer: Offer | undefined): boolean {
  return offer?.steps.at(-1)?.type === "explore";
}

/** Whether a plan holds nothing that the player should see before it is carried out. */
export function isHarmless(plan: Plan): boolean {
  const carries = plan.legs?.some((leg) => leg.passengers.length > 0);
  return plan.offers.length > 0 && !plan.alarm && !plan.tried && !carries;
}
