/** The game in sentences: for the page, the log and screen readers alike. */
import { capitalised, listed, nameOf } from "../../ui";
import type { GameModule, Player } from "../contract";
import type { Things } from "./pieces/pieces";
import type { Question, View, Wire, Wording } from "./wire";

export const ordinal = (step: number) => `${step}${["st", "nd", "rd"][step - 1] ?? "th"}`;

export const namesOf = (players: Player[], seats: number[], you: number | null = null) =>
  listed(seats.map((seat) => (seat === you ? "you" : nameOf(players, seat))));

export function thingName(of: Things, value: string | number): string {
  if (of === "step") return ordinal(Number(value));
  return of === "time" ? `Time ${value}` : String(value);
}

export function caseName({ origin, level }: Pick<View, "origin" | "level">): string {
  if (origin.kind === "campaign") return `Case ${origin.campaign}: ${origin.title}`;
  if (origin.kind === "guided") return "Guided case";
  if (origin.kind === "daily") return `Daily case, ${origin.daily}`;
  if (origin.kind === "box") return "With the box";
  const sources = { file: "Case from a file", challenge: "A challenge", fresh: "Fresh case" };
  const source = origin.title ?? sources[origin.kind];
  return level === null ? source : `${source}, level ${level}`;
}

/** A Time's number never starts a line. */
export const unbroken = (text: string) => text.replace(/(Times?) (?=\d)/g, "$1\u00a0");

export function questionName({ character, time, place }: Question): string {
  return [character, place, time && `Time\u00a0${time}`].filter(Boolean).join(" + ");
}

export function questionText({ character, time, place }: Question, wording: Wording): string {
  const [who, where] = [wording.characters[character ?? ""], wording.places[place ?? ""]];
  if (character === null) return `How many were ${where} at Time\u00a0${time}?`;
  if (place === null) return `How many stood where ${who} was at Time\u00a0${time}?`;
  return `How often was ${who} ${where}?`;
}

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
      return `${asks} ${event.text}${event.replay ? " Replay." : ""}`;
    }
    case "glimpsed":
      return `In private: ${event.text}`;
    case "judged":
      return (
        `${verdict(event.right, "right")} ${verdict(event.wrong, "wrong")}`.trim() ||
        "No answer was left to judge."
      );
    default: {
      const [verb, rest] = DEEDS[event.type];
      return does(event.seat, verb, rest);
    }
  }
};
