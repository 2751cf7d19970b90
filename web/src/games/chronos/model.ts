/** Short names for the wire types, and look-ups in a view. */
import type { ScreenProps } from "../contract";
import type { Setup, View, Wire } from "./wire";

export type Action = Wire["action"];
export type ChronosEvent = Wire["event"];
export type Table = ScreenProps<Wire>;
export type Cell = [number, number];

export const same = (a: Cell | null | undefined, b: Cell | null | undefined) =>
  !!a && !!b && a[0] === b[0] && a[1] === b[1];

export const ofType = <Item extends { type: string }, Type extends Item["type"]>(
  items: readonly Item[],
  type: Type,
) => items.filter((item): item is Extract<Item, { type: Type }> => item.type === type);

export const eraNamed = (setup: Setup, name: string | undefined) =>
  setup.eras.find((era) => era.name === name);

export const unitNamed = (setup: Setup, name: string) =>
  setup.units.find((unit) => unit.name === name);

export const tileAt = (view: View, at: Cell) => view.tiles.find((tile) => same(tile.at, at));

/** The seat whose House stands here, or null. */
export function houseAt(view: View, at: Cell): number | null {
  const seat = view.players.findIndex((player) => same(player.house, at));
  return seat < 0 ? null : seat;
}

/** The odds that the player on turn would have with this unit here, if it could try at all. */
export function oddsAt({ setup, prospects }: View, unit: string, at: Cell): number | undefined {
  const index = setup.units.findIndex(({ name, controls }) => name === unit && controls);
  return prospects.find((prospect) => same(prospect.at, at))?.percents[index];
}

/** The seat that the screen calls "you". A replay or a TV speaks to nobody. */
export const youAt = ({ mode, seat }: Table) => (mode === "play" ? seat : null);

/** Each distinct item once, in order of first appearance, with how often it occurs. */
export function tally<Item>(items: readonly Item[]): [Item, number][] {
  const counts = new Map<string, [Item, number]>();
  for (const item of items) {
    const key = JSON.stringify(item);
    counts.set(key, [item, (counts.get(key)?.[1] ?? 0) + 1]);
  }
  return [...counts.values()];
}

/** Where an action's unit stands, and where the action leads. */
export function placesOf(view: View, seat: number, action: Action): [Cell | null, Cell | null] {
  const { house = null, portal = null } = view.players[seat] ?? {};
  if (action.type === "use-portal") return [house, portal];
  return ["at" in action ? action.at : null, "to" in action ? action.to : null];
}

/** Units that are alike: one seat's, of one type, on one square. */
export interface Stack {
  seat: number;
  unit: string;
  count: number;
}

export const stacksAt = (view: View, at: Cell): Stack[] =>
  view.players.flatMap(({ pieces }, seat) =>
    tally(pieces.filter((piece) => same(piece.at, at))).map(([{ unit }, count]) => ({
      seat,
      unit,
      count,
    })),
  );
