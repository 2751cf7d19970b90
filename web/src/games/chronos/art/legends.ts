/** Scenes for variants: those that a file can name, and a landscape for any other era. */
import {
  arch,
  birds,
  box,
  cloud,
  disc,
  fill,
  line,
  type Painting,
  repeat,
  stars,
  waves,
} from "./paint";

const ice: Painting = {
  sky: ["#2c5d94", "#d6f4f7"],
  strokes: [
    line("#8dffd066", 7, "M-5 30q25-22 50-8t60-12"),
    fill("#ffffff", "M0 62l18-26 14 18 12-8 14 10 22-24 20 26v42H0z"),
    fill("#a9d3ea", "M18 36l14 18-8 14zM80 32l20 26-14 10z"),
    fill("#dff1fa", "M0 74q40-9 100-1v27H0z"),
    fill(
      "#5b3925",
      "M30 46q2-10 12-8q6-2 12 2q18 0 19 18l-2 20h-8l-1-9-12 1-1 8h-8l-2-18-5-2q-2 10 1 17l-4 1q-5-12-1-30z",
    ),
    line("#fffbea", 2.2, "M35 56q-8 9-16 2q-2-3-1-6"),
    fill("#3f2618", "M42 44q8-1 7 7t-7 4z", disc(35, 47, 1)),
  ],
};

const atlantis: Painting = {
  sky: ["#35c7c0", "#0a3a70"],
  strokes: [
    fill("#ffffff22", "M30 0h12L24 80H4zM54 0h10l8 80H52z"),
    fill("#f3d27a", "M32 44q0-18 18-20q18 2 18 20z", box(49, 15, 2, 10)),
    fill(
      "#a5ead9",
      box(28, 44, 44, 4),
      box(24, 71, 52, 6),
      repeat(5, (i) => box(31 + i * 8.5, 48, 4, 23)),
    ),
    fill("#0b2c52", "M0 78q30-6 56-1t44-2v25H0z"),
    line("#ff7f8e", 2.2, "M12 78V60m0 10l-6-7m6 3l6-8M88 78V64m0 8l6-7m-6 4l-5-6"),
    line("#d9fff9", 0.7, disc(80, 46, 2), disc(84, 38, 1.4), disc(17, 44, 1.8)),
  ],
};

const steppe: Painting = {
  sky: ["#3f8fd0", "#f6ecc4"],
  strokes: [
    fill("#ffffffcc", cloud(38, 20)),
    fill("#8fa3c4", "M0 58l16-14 12 9 16-15 20 16 14-10 22 14v42H0z"),
    fill("#c9c060", "M0 60q30-7 58-2t42-2v44H0z"),
    fill("#8fa645", "M0 73q45-9 100-2v29H0z"),
    fill("#fbf3e0", "M10 74V57q8-10 21-14q13 4 21 14v17z", box(27, 41, 8, 3)),
    fill("#c23b2b", box(10, 56, 42, 3.5), box(26, 62, 10, 12)),
    line("#d9c9a4", 0.8, "M29 45L19 55M33 45l10 10M31 45v10M11 67h14M37 67h14"),
    fill(
      "#5b3320",
      "M57 50l5-8 1-4 3 4q5 2 7 9h11q5 1 5 7l-1 16h-3l-1-11-3-2H72l-1 13h-3l-1-15-3-10-5 4z",
    ),
    line("#2b1a12", 2, "M67 42q5 2 7 8M88 54q5 3 4 13"),
    fill("#e9b64f", box(75, 50, 7, 7)),
  ],
};

const orient: Painting = {
  sky: ["#f08fa4", "#fff0dc"],
  strokes: [
    fill("#e0393e", disc(62, 34, 16)),
    fill("#a785ad", "M30 74l40-30h8l22 20v36H0V66l12-8z"),
    fill("#b52d2f", box(31, 32, 14, 12), box(28, 46, 20, 14), box(25, 62, 26, 16)),
    fill(
      "#2a2140",
      "M37 14h2v9q6 8 14 7l-3 4H26l-3-4q8 1 14-7z",
      "M19 44q8 1 12-4h14q4 5 12 4l-3 5H22z",
      "M14 59q9 1 14-4h20q5 5 14 4l-4 6H18z",
      arch(34, 68, 8, 10),
    ),
    fill("#4a4a63", "M0 79q40-5 100-2v23H0z"),
    line("#3a2530", 1.8, "M84 79q3-12-3-20m3 10l8-8"),
    fill("#ffd3df", disc(79, 57, 6), disc(87, 54, 6), disc(93, 60, 5)),
  ],
};

const steam: Painting = {
  sky: ["#70432a", "#f3bf78"],
  strokes: [
    fill(
      "#96623c",
      box(2, 44, 5, 34),
      box(88, 38, 5, 40),
      "M0 78V62l10-6v6l10-6v22zM76 78V60l12-6v6l12-6v24z",
    ),
    fill("#fff3dfcc", disc(65, 29, 5), disc(56, 23, 7), disc(44, 19, 8)),
    fill(
      "#1f3b34",
      box(20, 42, 18, 26),
      "M38 50h34a8 8 0 0 1 0 17H38z",
      "M64 50l-3-14h11l-3 14z",
      "M74 66l11 11H72z",
    ),
    fill("#e9b64f", box(24, 46, 9, 8), arch(46, 43, 7, 7), box(56, 50, 2, 17), box(17, 39, 24, 3)),
    line("#c23b2b", 2.6, disc(30, 69, 7), disc(48, 71, 5), disc(63, 71, 5)),
    line("#f5e2b8", 1.3, "M30 71h33"),
    fill("#33211a", box(0, 77, 100, 23)),
  ],
};

const space: Painting = {
  sky: ["#05061c", "#26307a"],
  strokes: [
    fill("#ffffff", stars(22)),
    fill("#e9a45c", disc(72, 46, 12)),
    line("#fbe3b5", 1.6, "M61 46q-14 9 2 7t28-11q2-4-9-2"),
    fill("#b4553b", "M0 74q50-14 100 0v26H0z"),
    fill("#ffc94d", "M35 56h10q0 10-5 17q-5-7-5-17z"),
    fill("#e5484d", "M33 42l-7 18 9-5h10l9 5-7-18z"),
    fill("#f4f6ff", "M34 56q-6-26 6-40q12 14 6 40z"),
    fill("#2b7fd6", disc(40, 34, 3.4)),
  ],
};

const ruins: Painting = {
  sky: ["#3a2a3f", "#e2845a"],
  strokes: [
    fill("#ffd9a8", disc(52, 42, 17)),
    fill("#6b4150", "M4 78V46l8 4 4-6v34zM80 78V42l6 6 8-2v32z"),
    fill("#2b1f2e", "M22 78l3-48 8 5 5-4 4 9-1 38z", "M56 78l4-32 6 4 8-8 2 36z"),
    fill(
      "#e2845a",
      repeat(5, (i) => box(28 + (i % 2) * 6, 42 + i * 6, 3, 3)),
      box(63, 56, 3, 3),
      box(69, 63, 3, 3),
    ),
    fill("#33402b", "M0 76q12-8 24-2t26-1t26 0t24 0v27H0z"),
    line("#2b1f2e", 0.9, birds(44, 24)),
  ],
};

export const LEGENDS = { ice, atlantis, steppe, orient, steam, space, ruins };

/** What stands in an invented landscape, around x = 50, on ground at y = 76. */
const LANDMARKS = [
  repeat(4, (i) => box(22 + i * 7, 66 - i * 10, 56 - i * 14, 11)),
  `${repeat(4, (i) => box(22 + i * 16, 50, 8, 27))}${box(19, 44, 30, 7)}${box(52, 44, 30, 7)}`,
  `${arch(32, 40, 36, 37)}M20 77V40l4-12 4 12v37zM72 77V40l4-12 4 12v37zM49 41l1-12 1 12z`,
  "M40 77l4-44h-4l10-14 10 14h-4l4 44zM24 77V58l8-8 8 8v19zM60 77V62l9-7 9 7v15z",
  "M26 77V44q24-34 48 0v33H63V48q-13-18-26 0v29z",
];

/** An era always gets the same picture. Neighbours on the timeline differ in hue and landmark. */
export function inventedScene(name: string, tl: number): Painting {
  const seed = [...name].reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % 9973, 7);
  const hue = tl * 137 + (seed % 40);
  const tone = (turn: number, light: number) => `hsl(${hue + turn} 55% ${light}%)`;
  const ridge = repeat(7, (i) => `L${i * 17} ${46 + ((seed * (i + 3) * (i + 1)) % 19)}`);
  return {
    sky: [tone(0, 38), tone(45, 82)],
    strokes: [
      fill("#ffffff99", stars(seed % 11)),
      fill(tone(60, 93), disc(34 + (seed % 33), 32, 13)),
      fill(tone(15, 58), `M0 100${ridge}V100z`),
      fill(tone(-10, 18), LANDMARKS.at(tl % LANDMARKS.length) ?? ""),
      fill(tone(0, 28), seed % 2 ? waves(74) : "M0 78q50-9 100 0v22H0z"),
    ],
  };
}
