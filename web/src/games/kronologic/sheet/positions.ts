/** Where everyone can be, by the clues that the server entered and the player's own marks. */
import { placeNames, range, touches } from "../pieces/board";
import { keyOf } from "../questions";
import type { Sheet, Sighting, View } from "../wire";
import type { Pencil } from "./useSheet";

/** What one cell shows. A "clash" is a mark of the player's that a clue has since ruled out. */
export interface Entry {
  mark: Pencil;
  source: "clue" | "own" | "clash";
}

export type Positions = ReturnType<typeof positionsOf>;

export function positionsOf(view: View, sheet: Sheet) {
  const { board } = view;
  const everywhere = placeNames(board);
  const marks = new Map(sheet.marks.map((mark) => [keyOf(mark), mark.mark]));
  const entered = new Map(view.entered.map((e) => [keyOf({ ...e, place: null }), e.places]));
  const order = supposedOrder(view, sheet);

  const own = (cell: Sighting) => marks.get(keyOf(cell));

  const allowed = (character: string, time: number) =>
    entered.get(keyOf({ character, time, place: null })) ?? everywhere;

  /** The places that neither a clue nor a mark rules out. */
  function open(character: string, time: number): string[] {
    const places = allowed(character, time);
    if (places.length === 1) return places;
    const here = places.find((place) => own({ character, time, place }) === "yes");
    return here ? [here] : places.filter((place) => own({ character, time, place }) !== "no");
  }

  function placed(character: string, time: number): string | undefined {
    const places = open(character, time);
    return places.length === 1 ? places[0] : undefined;
  }

  /** Whether a clue leaves nothing to mark in this cell. */
  function settled({ character, time, place }: Sighting): boolean {
    const places = allowed(character, time);
    return places.length === 1 || !places.includes(place);
  }

  function entry(cell: Sighting): Entry | null {
    const places = allowed(cell.character, cell.time);
    const possible = places.includes(cell.place);
    const mark = own(cell);
    if (mark && !settled(cell)) return { mark, source: "own" };
    if (mark === (possible ? "no" : "yes")) return { mark, source: "clash" };
    if (possible && places.length === 1) return { mark: "yes", source: "clue" };
    // A clue is drawn the shorter way, and not at all once the character has been placed.
    if (pinned(cell)) return null;
    if (places.length <= 2) return possible ? { mark: "maybe", source: "clue" } : null;
    return possible ? null : { mark: "no", source: "clue" };
  }

  const pinned = ({ character, time }: Sighting) =>
    allowed(character, time).some((place) => own({ character, time, place }) === "yes");

  const isStep = (from: string, to: string) =>
    touches(board, from, to) || (view.briefing.may_stay && from === to);

  /** The open places that lie one step from where the character is just before and just after. */
  function withinReach(character: string, time: number): string[] {
    const step = order.indexOf(time);
    if (step < 0 || placed(character, time)) return [];
    const anchors = [order[step - 1], order[step + 1]].flatMap(
      (neighbour) => (neighbour && placed(character, neighbour)) || [],
    );
    if (anchors.length === 0) return [];
    return open(character, time).filter((place) => anchors.every((a) => isStep(a, place)));
  }

  const present = (time: number, place: string) =>
    board.characters.filter((character) => placed(character, time) === place);

  return { order, own, open, placed, settled, entry, isStep, withinReach, present };
}

/** The Time at each step of the story. With shuffled tiles, null where the player has not said. */
function supposedOrder({ board, briefing }: View, sheet: Sheet): (number | null)[] {
  if (!briefing.shuffled) return range(board.times);
  const order: (number | null)[] = [1];
  for (const step of range(board.times - 1, 2)) {
    const times = sheet.ticks
      .filter(({ grid, row, mark }) => grid === "order" && row === `${step}` && mark === "yes")
      .map((tick) => Number(tick.column));
    order.push(times.find((time) => !order.includes(time)) ?? null);
  }
  return order;
}
