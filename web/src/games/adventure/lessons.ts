import type { Lesson, ScreenProps } from "../contract";
import type { JournalEvent } from "./table";
import type { Wire } from "./wire";

type Screen = ScreenProps<Wire>;

const begun = ({ view }: Screen) => view.phase !== "picking";
const free = (screen: Screen) => begun(screen) && !screen.view.choice;
const happened = (type: JournalEvent["type"]) => (screen: Screen) =>
  screen.log.some(({ event }) => event.type === type);

/** The short story that the guide is played on. */
export const FIRST_STORY = { name: "candles", title: "Nine Hundred Candles" };

export const LESSONS: Lesson<Wire>[] = [
  {
    title: "Pick your team",
    text: "You play two characters, in turns. Any two can finish the story.",
    until: begun,
  },
  {
    title: "Read, then look around",
    text: "The story holds the clues. When you have read it, look around, and touch a lit number in the picture to explore that place.",
    target: "scene",
    when: begun,
    until: happened("acted"),
  },
  {
    title: "Use what you find",
    text: "Touch a card, then a place, another card or a teammate. Or hold the card and drag it there.",
    target: "cards",
    when: (screen) =>
      free(screen) && screen.view.characters.some(({ cards }) => cards.some((it) => !it.bound)),
    until: ({ log }) =>
      log.some(({ event }) => event.type === "acted" && ["use", "combine"].includes(event.kind)),
  },
  {
    title: "Go further",
    text: "Touch a dark storey to travel there. Where you have been before, just touch a place: the ride is part of the move.",
    target: "tower",
    when: (screen) => free(screen) && !!screen.view.turn?.routes.length,
    until: happened("rode"),
  },
  {
    title: "Go unnoticed",
    text: "A red +1 marks a place that would notice this character. Leave it to the other one: each step of this meter costs a point.",
    target: "alarm",
    when: (screen) => free(screen) && !!screen.view.turn?.targets.some((it) => it.alarm > 0),
  },
  {
    title: "You are on your own",
    text: "The journal keeps all that you read, and hints are free. The game saves itself, so stop whenever you like.",
    target: "tools",
    when: free,
  },
];
