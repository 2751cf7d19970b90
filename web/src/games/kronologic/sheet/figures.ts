/** What the maps already say about a cell of a grid. No figure knows a scenario's rule. */
import { initial, placeNames, placeOf, range } from "../pieces/board";
import { heard, question } from "../questions";
import type { Grid } from "../wire";
import { headCounts, type Notes } from "./notes";

/** A few letters to show in an unmarked cell. */
type Figure = (notes: Notes, grid: Grid, row: string, column: string) => string;

/** A cell's Time and its other coordinate, whichever way round the grid has them. */
const timed = (grid: Grid, row: string, column: string): [number, string] =>
  grid.rows_of === "time" ? [Number(row), column] : [Number(column), row];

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

const crowd: Figure = ({ view, positions }, grid, row, column) => {
  const [time, character] = timed(grid, row, column);
  const place = positions.placed(character, time);
  if (!place) return "";
  const card = heard(view, question({ time, place }));
  if (card) return `${card.count}`;
  const { characters } = view.board;
  const most = characters.filter((other) => positions.open(other, time).includes(place)).length;
  return span(positions.present(time, place).length, most);
};

export const FIGURES: Record<NonNullable<Grid["figure"]>, Figure> = {
  crowd,
  company(notes, grid, row, column) {
    const [time, character] = timed(grid, row, column);
    const [theirs = [], others = []] = [character, grid.beside ?? ""].map((who) =>
      notes.positions.open(who, time),
    );
    if (!theirs.some((place) => others.includes(place))) return "–";
    return others.length === 1 ? crowd(notes, grid, row, column) : "";
  },
  heads(notes, grid, row, column) {
    const { view, positions } = notes;
    const { board } = view;
    const [time, thing] = timed(grid, row, column);
    const ofPlaces = [grid.rows_of, grid.columns_of].includes("place");
    const counts = (place: string) =>
      ofPlaces ? place === thing : Boolean(placeOf(board, place)?.symbols.includes(thing));
    const options = board.characters.map((character) => positions.open(character, time));
    const least = options.filter((places) => places.length > 0 && places.every(counts)).length;
    const most = options.filter((places) => places.some(counts)).length;
    const counted = (counting: boolean) =>
      fewestAmong(
        notes,
        time,
        placeNames(board).filter((place) => counts(place) === counting),
      );
    const low = Math.max(least, counted(true));
    const high = Math.min(most, board.characters.length - counted(false));
    // Marks that contradict a head count leave no range.
    return low <= high ? span(low, high) : "";
  },
  meeting({ view, positions }, _, one, other) {
    const meeting = range(view.board.times).find((time) => {
      const place = positions.placed(one, time);
      return one !== other && place && place === positions.placed(other, time);
    });
    return meeting ? `T${meeting}` : "";
  },
  stranded({ view: { board }, positions }, _, one, other) {
    const stranded = board.characters.find((character) => {
      const [from, to] = [one, other].map((time) => positions.open(character, Number(time)));
      return !from?.some((a) => to?.some((b) => positions.isStep(a, b)));
    });
    return stranded ? initial(board, stranded) : "";
  },
  order: (_notes, _grid, rank, time) => (rank === "1" && time === "1" ? "✓" : ""),
};

/** Whether a tick elsewhere in the order of the Times rules this cell out. */
export function isShaded({ positions: { order } }: Notes, grid: Grid, rank: string, time: string) {
  if (grid.figure !== "order") return false;
  const there = order[Number(rank) - 1];
  return there ? there !== Number(time) : order.includes(Number(time));
}

/** A wide range says little, and would only crowd the table. */
function span(least: number, most: number): string {
  if (least === most) return `${most}`;
  if (most - least <= 3) return `${least}–${most}`;
  return least > 0 ? `${least}+` : "";
}
