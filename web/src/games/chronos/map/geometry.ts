import type { Cell } from "../model";

/** A tile's side and the distance between neighbours, in pixels at full size. */
export const TILE = 160;
export const PITCH = 180;

/** The middle of the world, `x` and `y`, is in the middle of the viewport. */
export interface Camera {
  x: number;
  y: number;
  scale: number;
}

export interface Size {
  width: number;
  height: number;
}

export const centreOf = ([x, y]: Cell): Cell => [x * PITCH, y * PITCH];

/** The closest camera that shows all these squares, with tiles no larger than `largest`. */
export function framing(cells: Cell[], { width, height }: Size, largest: number): Camera {
  const span = (axis: 0 | 1) => {
    const values = cells.length > 0 ? cells.map((cell) => centreOf(cell)[axis]) : [0];
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, length: high - low + PITCH + 24 };
  };
  const [across, down] = [span(0), span(1)];
  const scale = Math.min(width / across.length, height / down.length, largest / TILE);
  return { x: across.middle, y: down.middle, scale };
}

/** The square that an arrow key leads to: the nearest that way, and in line if possible. */
export function neighbour(cells: Cell[], from: Cell, [dx, dy]: Cell): Cell | undefined {
  const ahead = ([x, y]: Cell) => (x - from[0]) * dx + (y - from[1]) * dy;
  const aside = ([x, y]: Cell) => Math.abs((x - from[0]) * dy + (y - from[1]) * dx);
  const cost = (cell: Cell) => ahead(cell) + 2.5 * aside(cell);
  return cells.filter((cell) => ahead(cell) > 0).sort((a, b) => cost(a) - cost(b))[0];
}
