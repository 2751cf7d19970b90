import type { GameModule, ScreenProps } from "../../contract";
import type { Wire } from "../wire";

const asked = ({ view }: ScreenProps<Wire>) => view.clues.map((clue) => clue.card.question);

/** A fresh case, so that learning spends no first attempt at the campaign. */
export const tutorial: GameModule<Wire>["tutorial"] = {
  options: { scenario: "secret-code", level: 1 },
  bots: [],
  lessons: [
    {
      title: "Six people, six Times",
      text: "Between Times, everyone walks one passage to a new place, and sees its two symbols. Trace their paths to crack the code.",
      target: "rule",
    },
    {
      title: "Ask about a Time",
      text: "You know where everyone was at Time 1. Choose a character and a later Time, then ask.",
      target: "cards",
      until: (screen) => asked(screen).some((question) => question.time !== null),
    },
    {
      title: "A card has two parts",
      text: "Green, for everyone: how many stood there. White, for you alone: a symbol of that place, or “Replay” if the card has no secret.",
      target: "reader",
    },
    {
      title: "Ask about a place",
      text: "Now choose a place on the map, and ask. You learn how often they were there, and one of those Times.",
      target: "tiles",
      until: (screen) => asked(screen).some((question) => question.place !== null),
    },
    {
      title: "Mark your maps",
      text: "The Maps show your clues as squares, and dash the places one step away. Tap a dashed place there to add a round mark of your own.",
      target: "maps",
      until: ({ document }) => (document?.marks.length ?? 0) > 0,
    },
    {
      title: "Here, maybe, not here",
      text: "Choose who to mark, and how. Tap a mark again to rub it out, or use Undo.",
      target: "pens",
    },
    {
      title: "Watch for fours",
      text: "The first of the Tables counts who sees each symbol at each Time. Exactly 4 means that it fires: tap to tick it.",
      target: "tables",
    },
    {
      title: "Stuck? Take a hint",
      text: "The light bulb by your sheet explains a deduction step by step, suggests a question, or checks your notes.",
      target: "help",
    },
    {
      title: "Name the code",
      text: "Keep asking until you know the four symbols, then Solve. You have one try, and fewer questions earn a better medal.",
      target: "solve",
    },
  ],
};
