/** The vocabulary that scenes are painted in: flat shapes on a canvas 100 units square. */

export interface Stroke {
  path: string;
  color: string;
  /** A line of this width. Without it, the path is filled. */
  width?: number;
}

export interface Painting {
  /** From the zenith to the horizon. */
  sky: [string, string];
  /** From back to front. The top corners and the lowest fifth lie under a tile's figures. */
  strokes: Stroke[];
}

export const fill = (color: string, ...paths: string[]): Stroke => ({
  color,
  path: paths.join(""),
});

export const line = (color: string, width: number, ...paths: string[]): Stroke => ({
  ...fill(color, ...paths),
  width,
});

export const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;

export const box = (x: number, y: number, w: number, h: number) => `M${x} ${y}h${w}v${h}h${-w}z`;

export const arch = (x: number, y: number, w: number, h: number) =>
  `M${x} ${y + h}v${w / 2 - h}a${w / 2} ${w / 2} 0 0 1 ${w} 0v${h - w / 2}z`;

export const cloud = (x: number, y: number) =>
  `M${x} ${y}a4 4 0 0 1 4-4a6 6 0 0 1 11-1a5 5 0 0 1 6 5z`;

export const birds = (x: number, y: number) => `M${x} ${y}q2-2 4 0q2-2 4 0m2 4q1.5-2 3 0q1.5-2 3 0`;

export const waves = (y: number, shift = 0) =>
  `M${-shift} ${y}${"q5 4 10 0q5 4 10 0".repeat(6)}V100H-20z`;

/** The same shape `count` times. */
export const repeat = (count: number, shape: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => shape(index)).join("");

export const stars = (count: number) =>
  repeat(count, (i) => disc((i * i * 17 + i * 37 + 9) % 100, (i * 23 + 5) % 58, i % 3 ? 0.5 : 0.9));
