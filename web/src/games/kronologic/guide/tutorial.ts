import type { GameModule, ScreenProps } from "../../contract";
import { heard, question } from "../questions";
import { positionsOf } from "../sheet/positions";
import { BLANK, sameTick } from "../sheet/useSheet";
import type { Question, Wire } from "../wire";

type Goal = (screen: ScreenProps<Wire>) => boolean;

const asked =
  (parts: Partial<Question>): Goal =>
  ({ view }) =>
    heard(view, question(parts)) !== undefined;

const placed =
  (character: string, time: number, place: string): Goal =>
  ({ view, document }) =>
    positionsOf(view, document ?? BLANK).placed(character, time) === place;

const fired =
  (time: number, symbol: string): Goal =>
  ({ document }) =>
    (document ?? BLANK).ticks.some(
      (tick) =>
        tick.mark === "yes" && sameTick(tick, { grid: "fires", row: `${time}`, column: symbol }),
    );

const firedFirst = fired(1, "Eye");
const placedArchitect = placed("Architect", 2, "Garden");
const askedRegent = asked({ character: "Regent", time: 3 });
const placedRegent = placed("Regent", 3, "Amphitheatre");

/** Whom the guide wants marked now. The dashed places show only for the character in hand. */
export function characterTaught(screen: ScreenProps<Wire>): string | undefined {
  if (screen.view.origin.kind !== "guided" || !firedFirst(screen)) return undefined;
  if (!placedArchitect(screen)) return "Architect";
  return askedRegent(screen) && !placedRegent(screen) ? "Regent" : undefined;
}

/** The tips work through `content/guide.json`, and leave its last symbol to the player. */
export const tutorial: GameModule<Wire>["tutorial"] = {
  options: { guided: true },
  bots: [],
  lessons: [
    {
      title: "Six people, six Times",
      text: "Each map is one Time, and each letter a person. Between Times everyone takes one passage, and sees the symbols of the new place.",
      target: "maps",
    },
    {
      title: "Four fire a symbol",
      text: "The code is made of the symbols that exactly four people see at once. A table counts them. At Time 1 it is the Eye: tap its 4.",
      target: "tables",
      until: firedFirst,
    },
    {
      title: "Follow the footsteps",
      text: "The Architect, A, is missing at Time 2. With A’s portrait chosen, one place there is dashed: a step from A at Times 1 and 3. Tap it.",
      target: "maps",
      until: placedArchitect,
    },
    {
      title: "Ask about a Time",
      text: "So four saw the Sun at Time 2. At Time 3 the Regent is missing, and footsteps leave three places. Choose the Regent, then 3, and ask.",
      target: "cards",
      until: askedRegent,
    },
    {
      title: "A card has two parts",
      text: "Green is how many stood there, and rivals would hear it too. White is for you alone: one symbol of that place, here the Wave.",
      target: "reader",
    },
    {
      title: "Put two clues together",
      text: "On the Maps, two places show the Wave at Time 3. With the Regent’s portrait chosen, the one within a step is dashed. Tap it.",
      target: "maps",
      until: placedRegent,
    },
    {
      title: "Ask about a place",
      text: "So four saw the Wave. Was the Legend in the Palace or the Station at Time 5? Choose the Legend, then the Palace, and ask.",
      target: "cards",
      until: asked({ character: "Legend", place: "Palace" }),
    },
    {
      title: "How often, and when",
      text: "Twice, and once was at Time 5. Clues go onto your Maps by themselves, as squares. Time 5 is now complete, and fires nothing.",
      target: "reader",
    },
    {
      title: "When you are unsure",
      text: "You can also mark a place as Maybe or Not here. Tap a mark again to rub it out. The light bulb gives hints.",
      target: "pens",
    },
    {
      title: "The last one is yours",
      text: "Eye, Sun, Wave, and one more at Time 6. Ask about the two who are missing there, then Solve. You have only one try.",
      target: "solve",
      until: ({ outcome }) => outcome !== null,
    },
  ],
};
