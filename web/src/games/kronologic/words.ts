/** The game in sentences: for the page, the log and screen readers alike. */
import { capitalised, counted, listed, nameOf } from "../../ui";
import type { GameModule, Player } from "../contract";
import type { Things } from "./pieces/pieces";
import type { Question, Sighting, View, Wire } from "./wire";

export const ordinal = (step: number) => `${step}${["st", "nd", "rd"][step - 1] ?? "th"}`;

export const namesOf = (players: Player[], seats: number[], you: number | null = null) =>
  listed(seats.map((seat) => (seat === you ? "you" : nameOf(players, seat))));

export function thingName(of: Things, value: string | number): string {
  if (of === "step") return ordinal(Number(value));
  return of === "time" ? `Time ${value}` : String(value);
}

export function caseName({ origin, level }: View): string {
  if (origin.kind === "campaign") return `Case ${origin.campaign}: ${origin.title}`;
  if (origin.kind === "guided") return "Guided case";
  if (origin.kind === "daily") return `Daily case, ${origin.daily}`;
  const source = origin.kind === "file" ? "Case from a file" : "Fresh case";
  return level === null ? source : `${source}, level ${level}`;
}

/** A Time's number never starts a line. */
const timeName = (time: string | number | null) => `Time\u00a0${time}`;

const within = (place: string | null) =>
  `${place === "Stage" || place === "Staircase" ? "on" : "in"} the ${place}`;

export function questionName({ character, time, place }: Question): string {
  return [character, place, time && timeName(time)].filter(Boolean).join(" + ");
}

export function questionText({ character, time, place }: Question): string {
  if (character === null) return `How many were ${within(place)} at ${timeName(time)}?`;
  if (place === null) return `How many stood where the ${character} was at ${timeName(time)}?`;
  return `How often was the ${character} ${within(place)}?`;
}

export function sharedText({ character, time, place }: Question, count: number): string {
  if (character === null) {
    const crowd = ["Nobody was", "One character was"][count] ?? `${count} characters were`;
    return `${crowd} ${within(place)} at ${timeName(time)}.`;
  }
  if (place === null) {
    const company = count === 1 ? "alone" : `with ${counted(count - 1, "other")}`;
    return `The ${character} was ${company} at ${timeName(time)}.`;
  }
  if (count === 0) return `The ${character} was never ${within(place)}.`;
  return `The ${character} was ${within(place)} ${["once", "twice"][count - 1] ?? `${count} times`}.`;
}

export function privateText({ character, time, place }: Question, secret: string | number): string {
  if (character === null) return `The ${secret} was there.`;
  if (place === null) return `The ${character} saw the ${secret} at ${timeName(time)}.`;
  return `The ${character} was there at ${timeName(secret)}.`;
}

export const sightingText = ({ character, time, place }: Sighting) =>
  `The ${character} was ${within(place)} at ${timeName(time)}.`;

/** Each deed as a verb, and the rest of its sentence. */
const DEEDS = {
  announced: ["announce", "an answer"],
  "locked-in": ["lock", "in an answer"],
  declined: ["give", "no answer this time"],
  passed: ["lose", "a turn"],
  "used-hints": ["open", "the hints"],
  resigned: ["leave", "the case"],
} as const;

export const describe: GameModule<Wire>["describe"] = (event, players, _view, you) => {
  const does = (seat: number, verb: string, rest: string) =>
    seat === you ? `You ${verb} ${rest}.` : `${nameOf(players, seat)} ${verb}s ${rest}.`;

  function verdict(seats: number[], word: string): string {
    if (seats.length === 0) return "";
    const names = namesOf(players, seats, you);
    const subject = seats[0] === you ? capitalised(names) : names;
    return `${subject} ${seats.length > 1 || seats[0] === you ? "are" : "is"} ${word}.`;
  }

  switch (event.type) {
    case "began":
      return `The case is open. ${does(event.first, "ask", "first")}`;
    case "asked": {
      const asks = does(event.seat, "ask", questionName(event.question));
      return `${asks} ${sharedText(event.question, event.count)}${event.replay ? " Replay." : ""}`;
    }
    case "glimpsed":
      return `In private: ${privateText(event.question, event.private)}`;
    case "judged":
      return `${verdict(event.right, "right")} ${verdict(event.wrong, "wrong")}`.trim();
    default: {
      const [verb, rest] = DEEDS[event.type];
      return does(event.seat, verb, rest);
    }
  }
};
