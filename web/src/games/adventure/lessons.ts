import type { Lesson, ScreenProps } from "../contract";
import type { JournalEvent } from "./table";
import type { Wire } from "./wire";

type Screen = ScreenProps<Wire>;

const begun = ({ view }: Screen) => view.phase !== "picking";
const free = (screen: Screen) => begun(screen) && !screen.view.choice;
const happened = (type: JournalEvent["type"]) => (screen: Screen) =>
  screen.log.some(({ event }) => event.type === type);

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
    title: "Mind the alarm",
    text: "A red +1 marks a place that would notice this character. Send the other one: each step of alarm costs a point.",
    target: "alarm",
    when: (screen) => free(screen) && screen.view.alarm !== null,
  },
  {
    title: "Use what you find",
    text: "Touch a card, then a place, another card or a teammate. Or hold the card and drag it there.",
    target: "cards",
    when: (screen) =>
      free(screen) && screen.view.characters.some(({ cards }) => cards.some((it) => !it.bound)),
  },
  {
    title: "Go further",
    text: "Touch a dark level to travel there. On a level that you know, just touch a place: the ride is part of the move.",
    target: "tower",
    when: (screen) => free(screen) && screen.view.levels.length > 1,
    until: happened("rode"),
  },
  {
    title: "You are on your own",
    text: "The journal keeps all that you read, and hints are free. The game saves itself, so stop whenever you like.",
    target: "tools",
    when: free,
  },
];
