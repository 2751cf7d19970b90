/** What the maps already say about each cell of a scenario's grid. The player draws the conclusion. */
import { initial, placeNames, placeOf, range, touches } from "../pieces/board";
import { heard, question } from "../questions";
import { headCounts, type Notes } from "./notes";

interface Aid {
  caption: string;
  /** A few letters to show in an unmarked cell. */
  figure?(notes: Notes, row: string, column: string): string;
  /** Whether a tick elsewhere rules this cell out. */
  shaded?(notes: Notes, row: string, column: string): boolean;
}

/** The fewest that can have been in a place: a card's head count, or else those seen on the map. */
function fewest(notes: Notes, time: number, place: string): number {
  const [card] = headCounts(notes, time, place);
  return Math.max(notes.positions.present(time, place).length, card?.count ?? 0);
}

/** The same for several places. A head count holds for them even before it is known which one. */
function fewestAmong(notes: Notes, time: number, places: string[]): number {
  const { view, positions } = notes;
  const crowds = view.board.characters
    .filter((character) => positions.open(character, time).every((place) => places.includes(place)))
    .map((character) => heard(view, question({ character, time }))?.count ?? 0);
  return Math.max(
    places.reduce((sum, place) => sum + fewest(notes, time, place), 0),
    ...crowds,
  );
}

const company: Required<Omit<Aid, "shaded">> = {
  caption: "Head count there, by your maps.",
  figure({ view, positions }, character, column) {
    const time = Number(column);
    const place = positions.placed(character, time);
    if (!place) return "";
    const card = heard(view, question({ time, place }));
    if (card) return `${card.count}`;
    const { characters } = view.board;
    const most = characters.filter((other) => positions.open(other, time).includes(place)).length;
    return span(positions.present(time, place).length, most);
  },
};

export const AIDS: Record<string, Aid> = {
  fires: {
    caption: "How many see it, by your maps and the head counts.",
    figure(notes, time, symbol) {
      const { view, positions } = notes;
      const { board } = view;
      const shows = (place: string) => placeOf(board, place)?.symbols.includes(symbol);
      const options = board.characters.map((character) => positions.open(character, Number(time)));
      const least = options.filter((places) => places.length > 0 && places.every(shows)).length;
      const most = options.filter((places) => places.some(shows)).length;
      const counted = (showing: boolean) =>
        fewestAmong(
          notes,
          Number(time),
          placeNames(board).filter((place) => shows(place) === showing),
        );
      const low = Math.max(least, counted(true));
      const high = Math.min(most, board.characters.length - counted(false));
      // Marks that contradict a head count leave no range.
      return low <= high ? span(low, high) : "";
    },
  },
  met: {
    caption: "Tick two who met. T3: your maps put them together at Time 3.",
    figure({ view, positions }, one, other) {
      const meeting = range(view.board.times).find((time) => {
        const place = positions.placed(one, time);
        return place && place === positions.placed(other, time);
      });
      return meeting ? `T${meeting}` : "";
    },
  },
  neighbours: {
    caption: "A letter: who could not make that step.",
    figure({ view: { board }, positions }, one, other) {
      const stranded = board.characters.find((character) => {
        const [from, to] = [one, other].map((time) => positions.open(character, Number(time)));
        return !from?.some((a) => to?.some((b) => touches(board, a, b)));
      });
      return stranded ? initial(board, stranded) : "";
    },
  },
  order: {
    caption: "The maps line up in the order that you tick.",
    figure: (_, rank, time) => (rank === "1" && time === "1" ? "✓" : ""),
    shaded({ positions: { order } }, rank, time) {
      const there = order[Number(rank) - 1];
      return there ? there !== Number(time) : order.includes(Number(time));
    },
  },
  alone: company,
  "alone-with": {
    caption: "Head count if together, a dash if apart.",
    figure(notes, character, time) {
      const [theirs = [], victims = []] = [character, "Detective"].map((who) =>
        notes.positions.open(who, Number(time)),
      );
      if (!theirs.some((place) => victims.includes(place))) return "–";
      return victims.length === 1 ? company.figure(notes, character, time) : "";
    },
  },
  holder: company,
};

/** A wide range says little, and would only crowd the table. */
function span(least: number, most: number): string {
  if (least === most) return `${most}`;
  if (most - least <= 3) return `${least}–${most}`;
  return least > 0 ? `${least}+` : "";
}
