/** The twelve eras of the standard game. Each has its own hue, so that it reads when small. */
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

const prehistory: Painting = {
  sky: ["#4fae7c", "#eef3a2"],
  strokes: [
    fill("#ffffff55", disc(66, 22, 6), disc(59, 15, 7), disc(48, 11, 6)),
    fill("#7a6a58", "M34 70q18-14 26-40h12q8 24 28 34v10z"),
    fill("#5d5148", "M67 30h5q8 24 28 34v10H76q-8-20-9-44z"),
    fill("#ff7433", "M60 30q6-4 12 0l3 9-4-3-1 12-4-11-4 7v-8l-4 1z"),
    fill("#6db35c", "M0 62q16-8 34 2t66 0v36H0z"),
    fill("#3c8c4a", "M0 78q30-7 55-2t45-3v27H0z"),
    fill(
      "#17503c",
      "M16 35q1-5 8-5q6 1 7 9q2 13 10 15q12-7 23 1q9 9 24 5q-8 10-23 8l-1 12h-6l-1-9q-5 1-10 0l-1 9h-6l-1-12q-12-6-14-26q0-3-3-3q-5 1-6-2z",
    ),
    fill("#3f8f62", disc(47, 57, 2), disc(54, 56, 1.6), disc(59, 60, 2), disc(52, 62, 1.3)),
    fill("#f4f7c5", disc(22, 33, 0.9)),
    fill("#0f3b2e", "M6 84q-8-12-6-24q6 8 7 17q1-13 9-19q-1 12-6 21q6-7 14-7q-7 5-11 12z"),
  ],
};

const egypt: Painting = {
  sky: ["#f09a2e", "#ffe9a6"],
  strokes: [
    fill("#fff4c977", disc(52, 27, 19)),
    fill("#fffbe6", disc(52, 27, 13)),
    fill("#e9ae55", "M58 68l22-27 24 27z"),
    fill("#b8732f", "M80 41l24 27H86z"),
    fill("#f8cd6e", "M6 72l37-46 37 46z"),
    fill("#a9622a", "M43 26l37 46H54z"),
    line("#d59d45", 0.8, "M35 37h10M28 45h19M22 53h27M15 62h36"),
    fill("#e6b25a", "M0 71q28-5 52 0t48-4v33H0z"),
    fill("#2c93a8", "M0 80q30-6 56-3t44-1v24H0z"),
    line("#5b3a1c", 2, "M13 78q-2-13 2-25"),
    fill(
      "#2f6b3a",
      "M15 53q-8-7-14 1q7-3 12 0q-7 2-8 9q4-6 10-8q5 3 6 9q3-7-3-10q5-2 10 1q-4-8-12-4q1-5 5-7q-7 0-6 9z",
    ),
  ],
};

const rome: Painting = {
  sky: ["#a3202f", "#f58d68"],
  strokes: [
    fill("#ffd9a055", disc(50, 42, 31)),
    fill("#8d2b33", "M0 62q14-9 30-3t70-4v45H0z"),
    fill("#5e1d27", box(24, 42, 52, 30)),
    fill("#fff3df", "M17 39l33-18 33 18v5H17z", box(18, 69, 64, 4), box(13, 73, 74, 5)),
    fill("#d9b48f", "M29 37l21-11.5 21 11.5z", box(18, 72, 64, 1.2), box(20, 43, 60, 2)),
    fill(
      "#fff3df",
      repeat(6, (i) => box(22 + i * 10.2, 44, 5, 25)),
    ),
    fill(
      "#d9b48f",
      repeat(6, (i) => box(25.5 + i * 10.2, 45, 1.5, 24)),
    ),
    fill("#b8862b", disc(50, 32.5, 2.8)),
    fill("#c79a76", box(0, 78, 100, 22)),
    fill("#2f3327", "M7 79q-7-16 0-38q7 22 0 38z", "M93 79q-7-16 0-34q7 18 0 34z"),
  ],
};

const barbarians: Painting = {
  sky: ["#1d3a47", "#86b3ad"],
  strokes: [
    fill("#3f6870", "M0 58l14-22 12 16 10-8 20 20 24-28 20 22v22H0z"),
    fill("#dcebe8", "M14 36l6 8-5-1-5 3-1-2z", "M80 36l8 9-6-1-4 3-5-3z"),
    fill("#24566a", waves(68, 4)),
    line("#2b1a12", 2, "M50 18v48M31 25h38"),
    fill("#f6ead3", "M32 26h36q5 15 0 30H32q5-15 0-30z"),
    fill(
      "#c5372c",
      repeat(3, (i) => `M${32 + i * 14.4} 26h7.2q5 15 0 30h-7.2q5-15 0-30z`),
    ),
    fill(
      "#3a2115",
      "M12 50q-3-7 3-9q-2 5 2 9q2 12 13 13h40q10-1 11-13q-2-10 5-10l7 4-1 3-6-1q4 26-14 31H28q-14-5-16-27z",
    ),
    fill(
      "#e7b040",
      repeat(3, (i) => disc(31 + i * 16, 66, 3.4)),
    ),
    fill(
      "#d9dfd8",
      repeat(3, (i) => disc(39 + i * 16, 66, 3.4)),
    ),
    fill(
      "#3a2115",
      repeat(6, (i) => disc(31 + i * 8, 66, 1)),
    ),
    fill("#153c50", waves(75, 9)),
  ],
};

const crusades: Painting = {
  sky: ["#4b3591", "#eeaab0"],
  strokes: [
    fill("#fff6d9", stars(8)),
    fill("#82599f", "M0 64l18-12 16 9 40-4 12-9 14 10v42H0z"),
    fill("#cdb7ae", "M26 76V52h4v3h4v-3h32v3h4v-3h4v24z"),
    fill(
      "#f0e0cc",
      "M39 76V33h4v4h4v-4h6v4h4v-4h4v43z",
      "M16 76V43h4v3h2v-3h4v3h2v-3h4v33z",
      "M68 76V43h4v3h2v-3h4v3h2v-3h4v33z",
    ),
    fill("#ad9199", box(57, 37, 4, 39), box(28, 46, 4, 30), box(80, 46, 4, 30)),
    fill(
      "#35234f",
      arch(44, 60, 11, 16),
      arch(47.5, 43, 4, 8),
      arch(21, 52, 3, 7),
      arch(73, 52, 3, 7),
    ),
    line("#35234f", 1.2, "M46 33V12"),
    fill("#ffffff", "M46.5 13h21l-4 6.5 4 6.5h-21z"),
    fill("#d22c36", box(53, 13, 3.4, 13), box(46.5, 18, 17, 3.2)),
    fill("#46306b", "M0 80q20-7 50-5t50 4v21H0z"),
  ],
};

const renaissance: Painting = {
  sky: ["#5fb7b4", "#ffe8c8"],
  strokes: [
    fill("#fff8ea", cloud(2, 42), cloud(76, 46)),
    fill("#93ad7b", "M0 64q20-12 44-3t56-3v42H0z"),
    fill(
      "#fff3dc",
      box(31, 52, 44, 26),
      box(50, 18, 6, 9),
      box(14, 36, 11, 42),
      box(12.5, 34, 14, 3),
    ),
    fill("#d55a2f", "M31 53q0-22 22-28q22 6 22 28z", "M49 19l4-7 4 7z"),
    fill("#a73f24", "M53 25q22 6 22 28H63q0-19-10-28z"),
    line("#fff3dc", 1.3, "M53 25q-10 9-10 28M53 25q10 9 10 28"),
    fill("#dcc19f", box(63, 53, 12, 25), box(22, 37, 3, 41)),
    fill(
      "#38524b",
      disc(37, 60, 2.2),
      disc(53, 60, 3),
      disc(69, 60, 2.2),
      arch(16.5, 40, 4, 8),
      arch(16.5, 52, 4, 7),
    ),
    fill("#f0cf9a", box(0, 72, 100, 28)),
    fill("#bf4d2b", "M-2 74l4-7h22l4 7zM26 77l5-7h22l5 7zM56 74l4-6h18l4 6zM80 76l4-10h18v10z"),
  ],
};

const napoleonic: Painting = {
  sky: ["#284aa5", "#c5d6f2"],
  strokes: [
    fill("#ffffffcc", disc(84, 46, 7), disc(92, 41, 8), disc(94, 52, 7), disc(77, 47, 4)),
    fill("#7b9a78", "M0 66q24-10 50-2t50-3v39H0z"),
    line("#3a2a1c", 1.6, "M27 74l5-56"),
    fill("#1a2f86", "M32 20q6-3 11-1l-2 21q-5-2-11 1z"),
    fill("#ffffff", "M43 19q5 2 11 3l-2 21q-6-1-11-3z"),
    fill("#dc2f3a", "M54 22q6 1 12-2l-2 21q-6 3-12 2z"),
    fill("#4d7048", "M0 78q40-8 100-2v24H0z"),
    fill("#5a3a20", "M18 78l26-17 8 6-30 13z"),
    fill("#23262f", "M36 57l35-11 1-1.5 3-1 3 9-3 1-1.5-.5-34 15q-8-3-3.5-11z", disc(33, 64, 2.2)),
    line("#e3b754", 1.3, "M45 54.5l3 9.5M68 47.5l2.3 7"),
    line("#f0d59a", 1.2, "M50 58v20M40 68h20M43 61l14 14M57 61l-14 14"),
    line("#6b4120", 2.8, disc(50, 68, 10.5)),
    fill("#23262f", disc(50, 68, 2.4), disc(72, 75, 2.8), disc(78, 75, 2.8), disc(75, 70.4, 2.8)),
  ],
};

const colonial: Painting = {
  sky: ["#1fb0c9", "#e3fbf0"],
  strokes: [
    fill("#fff7c8", disc(84, 48, 9)),
    fill("#3f9d7a", "M70 66q10-13 18-8t12-2v12z"),
    fill("#17a2b0", box(0, 65, 100, 35)),
    line("#4a2c17", 1.3, "M30 64V28M48 64V12M65 64V24M72 63l17-9"),
    fill(
      "#fffdf3",
      "M39 20h17q3 6 0 12H39q3-6 0-12z",
      "M37 35h21q4 11 0 23H37q4-12 0-23z",
      "M60 29h11q3 5 0 11H60q3-6 0-11z",
      "M61 43h12q3 8 0 15H61q3-7 0-15z",
      "M29 32v24H15q4-14 14-24z",
      "M73 33l13 21-9 3q1-12-4-24z",
    ),
    fill("#d9d5bd", "M39 20h3q3 6 0 12h-3q3-6 0-12z", "M37 35h4q4 11 0 23h-4q4-12 0-23z"),
    fill("#d8343a", "M48.5 11l11 3-11 3z"),
    fill("#54301a", "M16 58h14v4h36l14-2q-3 12-12 17H27q-9-6-11-19z"),
    line("#f0c25a", 2.6, "M22 67h51"),
    fill(
      "#2a170c",
      repeat(6, (i) => box(27 + i * 7.5, 66, 2.4, 2.2)),
    ),
    fill("#0b7794", waves(74, 3)),
    line("#14586b", 0.9, birds(4, 38)),
  ],
};

const ww1: Painting = {
  sky: ["#8a7b4f", "#ecdba6"],
  strokes: [
    fill("#f7edcb99", cloud(2, 52), cloud(72, 58), cloud(42, 18)),
    fill("#8a7650", "M0 68l14-4 12 3 20-5 22 5 16-4 16 3v34H0z"),
    line("#3a2418", 1.3, "M48 30l2 19M64 29l1 19M48 30l17 18M57 49l3 8 4-9M81 31v22"),
    fill("#b92a24", "M18 41l-2-11q8-2 11 9l46-3q6 0 6 6t-6 6q-26 2-55-4z"),
    fill("#7f1a18", "M40 28l32-2q4 2 0 4l-32 2q-3-2 0-4z", "M43 48l28-2q4 2 0 4l-28 2q-3-2 0-4z"),
    fill("#2c2019", disc(60, 58, 3.2), disc(44, 36, 2.3), box(76, 39, 5, 5)),
    fill("#fff6dd", disc(35, 42.5, 2.6)),
    fill("#4a3c28", "M0 77l18-4 18 4 26-4 20 4 18-3v26H0z"),
    line("#241b12", 1.5, "M8 79l9-15M18 79l-10-14M82 79l9-15M92 79l-10-14"),
    line(
      "#241b12",
      0.7,
      repeat(11, (i) => disc(16 + i * 6.8, 72 + (i % 2), 4)),
    ),
  ],
};

const ww2: Painting = {
  sky: ["#141d2e", "#66788c"],
  strokes: [
    fill("#f4f1cf44", "M14 72L44 0h20z"),
    fill("#f4f1cf33", "M88 72L30 0h20z"),
    fill("#0d131f", "M49 11h2l1 7 15 4v2H52l-1 7 5 2v1.5H44V33l5-2-1-7H33v-2l15-4z"),
    fill(
      "#2c394b",
      "M0 72V48h8v6l5-3v10h8V52l5 4 4-2v18zM66 72V56l6 3V46l5 3 4-3v12h6V50l13 5v17z",
    ),
    fill("#343a30", box(0, 76, 100, 24)),
    line("#8d9a5e", 3, "M58 50l28-5"),
    fill("#9aa868", "M34 57l3-10q10-4 20 0l5 10z", box(42, 42.5, 8, 3)),
    fill("#778549", "M19 66l6-10h44l11 10z"),
    fill("#161a16", "M23 65h53a6.5 6.5 0 0 1-2 13H25a6.5 6.5 0 0 1-2-13z"),
    fill(
      "#87935f",
      repeat(6, (i) => disc(26 + i * 9.4, 71.5, 3.6)),
    ),
    fill("#ffffff", "M47 47.5l1.1 2.8 3 .2-2.3 1.9.7 2.9-2.5-1.6-2.5 1.6.7-2.9-2.3-1.9 3-.2z"),
  ],
};

const year2000: Painting = {
  sky: ["#1f86ea", "#cdeeff"],
  strokes: [
    fill("#ffffff", cloud(0, 40), cloud(74, 38)),
    fill(
      "#8fc0ea",
      box(2, 52, 12, 30),
      box(26, 40, 14, 40),
      box(58, 44, 16, 36),
      box(86, 50, 14, 30),
    ),
    fill(
      "#1c4d8c",
      "M41 80V28h3v-7h4.5l1-12h1l1 12H56v7h3v52z",
      box(11, 47, 15, 33),
      box(76, 55, 13, 25),
    ),
    fill("#f1f8ff", "M61 80V42l14-9v47z", box(27, 55, 13, 25)),
    fill(
      "#a9defc",
      repeat(8, (i) => repeat(3, (j) => box(43.5 + j * 4.8, 31 + i * 5.6, 3.2, 3))),
    ),
    fill(
      "#ffe08a",
      repeat(5, (i) => repeat(2, (j) => box(14 + j * 5.5, 50 + i * 5.4, 3.4, 2.4))),
    ),
    line(
      "#4a93d6",
      1.5,
      repeat(7, (i) => `M63 ${46 + i * 4.5}h10`),
      "M30.5 58v20M36.5 58v20",
    ),
    fill(
      "#3fa45d",
      repeat(11, (i) => disc(i * 10, 79 + (i % 2), 5)),
    ),
    fill("#28486b", box(0, 80, 100, 20)),
  ],
};

const future: Painting = {
  sky: ["#1c0b4a", "#f043a6"],
  strokes: [
    fill("#ffffff", stars(14)),
    fill("#ffc46b", disc(50, 52, 24)),
    line("#d53b9a", 1.6, "M24 52h52M24 58h52M26 63.5h48"),
    fill(
      "#1a0c40",
      "M43 72q5-22 4-36l3-24 3 24q-1 14 4 36z",
      "M35 36q15-9 30 0q-15 8-30 0z",
      "M10 72V50l7-12 7 12v22z",
      "M76 72V46l11-8v34z",
      arch(25, 58, 17, 14),
      arch(59, 55, 14, 17),
      box(0, 58, 8, 14),
      box(90, 54, 10, 18),
    ),
    line("#4ff3ff", 1.2, "M39 36h22M17 48v20M81.5 48v20M0 62q50-22 100-4"),
    fill("#12082e", box(0, 71, 100, 29)),
    line(
      "#4ff3ff",
      0.6,
      "M0 71h100M0 75h100M0 81h100",
      repeat(9, (i) => `M${10 + i * 10} 71L${-70 + i * 30} 100`),
    ),
  ],
};

export const HISTORY = {
  prehistory,
  egypt,
  rome,
  barbarians,
  crusades,
  renaissance,
  napoleonic,
  colonial,
  ww1,
  ww2,
  year2000,
  future,
};
