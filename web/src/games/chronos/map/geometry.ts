import type { Cell } from "../model";

/** A tile's side and the distance between neighbours, in pixels at full size. */
export const TILE = 160;
export const PITCH = 180;

/** The point `x`, `y` of the world is in the middle of the viewport. */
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

export const clamp = (value: number, low: number, high: number) =>
  Math.min(high, Math.max(low, value));

/** What these squares take up along one axis, with a margin. */
function span(cells: Cell[], axis: 0 | 1) {
  const values = cells.length > 0 ? cells.map((cell) => centreOf(cell)[axis]) : [0];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return { middle: (low + high) / 2, length: high - low + PITCH + 24 };
}

/** The closest camera that shows all these squares, with tiles no larger than `largest`. */
export function framing(cells: Cell[], { width, height }: Size, largest: number): Camera {
  const [across, down] = [span(cells, 0), span(cells, 1)];
  const scale = Math.min(width / across.length, height / down.length, largest / TILE);
  return { x: across.middle, y: down.middle, scale };
}

/** As `framing`, but the first square stays under the finger, as far as the others allow. */
export function closingIn(from: Camera, cells: Cell[], size: Size, largest: number): Camera {
  const { scale } = framing(cells, size, largest);
  const along = (axis: 0 | 1, position: number, room: number) => {
    const { middle, length } = span(cells, axis);
    const anchor = centreOf(cells[0] ?? [0, 0])[axis];
    const slack = (room / scale - length) / 2;
    return clamp(
      anchor - ((anchor - position) * from.scale) / scale,
      middle - slack,
      middle + slack,
    );
  };
  return { x: along(0, from.x, size.width), y: along(1, from.y, size.height), scale };
}

/** The square that an arrow key leads to: the nearest that way, and in line if possible. */
export function neighbour(cells: Cell[], from: Cell, [dx, dy]: Cell): Cell | undefined {
  const ahead = ([x, y]: Cell) => (x - from[0]) * dx + (y - from[1]) * dy;
  const aside = ([x, y]: Cell) => Math.abs((x - from[0]) * dy + (y - from[1]) * dx);
  const cost = (cell: Cell) => ahead(cell) + 2.5 * aside(cell);
  return cells.filter((cell) => ahead(cell) > 0).sort((a, b) => cost(a) - cost(b))[0];
}
