/** The game in sentences: for the page, the log and screen readers alike. */
import { counted, listed, nameOf } from "../../ui";
import type { Player } from "../contract";
import type { Things } from "./pieces/pieces";
import type { Question, Sighting, View, Wire } from "./wire";

export const ordinal = (step: number) => `${step}${["st", "nd", "rd"][step - 1] ?? "th"}`;

export const namesOf = (players: Player[], seats: number[]) =>
  listed(seats.map((seat) => nameOf(players, seat)));

export function thingName(of: Things, value: string | number): string {
  if (of === "step") return ordinal(Number(value));
  return of === "time" ? `Time ${value}` : String(value);
}

export function caseName({ origin, level }: View): string {
  if (origin.kind === "campaign") return `Case ${origin.campaign}: ${origin.title}`;
  if (origin.kind === "daily") return `Daily case, ${origin.daily}`;
  const source = origin.kind === "file" ? "Case from a file" : "Fresh case";
  return level === null ? source : `${source}, level ${level}`;
}

export function questionName({ character, time, place }: Question): string {
  return [character, place, time && `Time\u00a0${time}`].filter(Boolean).join(" + ");
}

export function questionText({ character, time, place }: Question): string {
  if (character === null) return `How many were in the ${place} at Time ${time}?`;
  if (place === null) return `How many stood where the ${character} was at Time ${time}?`;
  return `How often was the ${character} in the ${place}?`;
}

export function sharedText({ character, time, place }: Question, count: number): string {
  if (character === null) {
    const crowd = ["Nobody was", "One character was"][count] ?? `${count} characters were`;
    return `${crowd} in the ${place} at Time ${time}.`;
  }
  if (place === null) {
    const company = count === 1 ? "alone" : `with ${counted(count - 1, "other")}`;
    return `The ${character} was ${company} at Time ${time}.`;
  }
  if (count === 0) return `The ${character} was never in the ${place}.`;
  return `The ${character} was in the ${place} ${["once", "twice"][count - 1] ?? `${count} times`}.`;
}

export function privateText({ character, time, place }: Question, secret: string | number): string {
  if (character === null) return `The ${secret} was there.`;
  if (place === null) return `The ${character} saw the ${secret} at Time ${time}.`;
  return `The ${character} was there at Time ${secret}.`;
}

export const sightingText = ({ character, time, place }: Sighting) =>
  `The ${character} was in the ${place} at Time ${time}.`;

const DEEDS = {
  announced: "announces an answer. Questions stop.",
  "locked-in": "locks in an answer.",
  declined: "gives no answer this time.",
  passed: "loses a turn.",
  "used-hints": "opens the hints.",
  resigned: "leaves the case.",
};

export function describe(event: Wire["event"], players: Player[]): string {
  switch (event.type) {
    case "began":
      return `The case is open. ${nameOf(players, event.first)} asks first.`;
    case "asked": {
      const asks = `${nameOf(players, event.seat)} asks ${questionName(event.question)}.`;
      return `${asks} ${sharedText(event.question, event.count)}${event.replay ? " Replay." : ""}`;
    }
    case "glimpsed":
      return `In private: ${privateText(event.question, event.private)}`;
    case "judged": {
      const verdict = (seats: number[], word: string) =>
        seats.length
          ? `${namesOf(players, seats)} ${seats.length > 1 ? "are" : "is"} ${word}.`
          : "";
      return `${verdict(event.right, "right")} ${verdict(event.wrong, "wrong")}`.trim();
    }
    default:
      return `${nameOf(players, event.seat)} ${DEEDS[event.type]}`;
  }
}
