/** Lays a board's places on a grid of two rows, with passages as short and clear as can be. */
import type { Board } from "../wire";
import { placeNames, range } from "./board";

export interface Spot {
  x: number;
  y: number;
}

export interface Layout {
  columns: number;
  spots: Map<string, Spot>;
  passages: [Spot, Spot][];
}

const layouts = new Map<string, Layout>();

export function layoutOf(board: Board): Layout {
  const key = JSON.stringify(board.places);
  const layout = layouts.get(key) ?? bestLayout(board);
  layouts.set(key, layout);
  return layout;
}

/** Six places have only 720 arrangements, so all are tried. */
function bestLayout(board: Board): Layout {
  const names = placeNames(board);
  const columns = Math.max(2, Math.ceil(names.length / 2));
  const grid = range(columns * 2, 0).map((i) => ({ x: Math.floor(i / 2), y: i % 2 }));
  const candidates = arrangements(grid, names.length).map((chosen) => {
    const spots = new Map(names.map((name, i) => [name, chosen[i] as Spot]));
    const passages = board.places.flatMap(({ name, adjacent }) =>
      adjacent
        .filter((other) => name < other)
        .map((other) => [spots.get(name), spots.get(other)] as [Spot, Spot]),
    );
    return { layout: { columns, spots, passages }, cost: tangle(passages) };
  });
  return candidates.reduce((best, next) => (next.cost < best.cost ? next : best)).layout;
}

function arrangements(spots: Spot[], count: number): Spot[][] {
  if (count === 0) return [[]];
  return spots.flatMap((first, i) =>
    arrangements(spots.toSpliced(i, 1), count - 1).map((rest) => [first, ...rest]),
  );
}

/** Long passages cost the most. Two passages with the same midpoint cross there. */
function tangle(passages: [Spot, Spot][]): number {
  const midpoints = new Set(passages.map(([a, b]) => `${a.x + b.x} ${a.y + b.y}`));
  const length = passages.reduce((sum, [a, b]) => sum + (a.x - b.x) ** 4 + (a.y - b.y) ** 2, 0);
  return length + 3 * (passages.length - midpoints.size);
}
