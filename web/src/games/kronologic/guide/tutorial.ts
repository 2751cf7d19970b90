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
      text: "Between Times, each of them walked one passage. Nobody stood still. Work out enough of their paths to crack the code.",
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
      text: "Green is shared: how many stood in that place. White is yours alone: a symbol of that place, or a replay if you knew the place already.",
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
      text: "Clues go onto the Maps for you, as squares. Tap a place to add a round mark of your own. Dashed places are one step from a known position.",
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
