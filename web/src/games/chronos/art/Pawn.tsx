import { seatColor } from "../../../ui";
import type { Setup, UnitType } from "../wire";
import { BRASS, INK, SeatShape } from "./marks";
import { disc } from "./paint";

/** A unit type is known by its hat: an outline, its colour, and a trim. */
const HATS = {
  crown: ["M10 17L8 3l7 6 5-8 5 8 7-6-2 14z", "#ffd23e", disc(20, 12.5, 1.9), "#d6283b"],
  fedora: [
    "M4 17q3-3 7-3l2-9q4-1 7 1q3-2 7-1l2 9q4 0 7 3q-16 5-32 0z",
    "#3b3a55",
    "M11.5 11.5h17l.5 3H11z",
    "#f3efe2",
  ],
  pith: [
    "M4 19l5-5q0-10 11-10t11 10l5 5q-16-3-32 0z",
    "#fbf3d9",
    "M9.5 11.5h21l.5 3H9z",
    "#8a5a2b",
  ],
  wizard: ["M5 18l7-4L22 1l6 13 7 4q-15 3-30 0z", "#7a55e0", disc(20.5, 11.5, 2), "#ffe36e"],
  helm: [
    "M10 24V14q0-7 7-8V1h6v5q7 1 7 8v10l-5-1v-6H15v6z",
    "#c3ccd9",
    "M17.8 1.8h4.4V11h-4.4z",
    "#d6283b",
  ],
  tricorn: [
    "M3 8q8 3 11-2q6-4 12 0q3 5 11 2q-2 9-17 11Q5 17 3 8z",
    "#1f7a5a",
    disc(20, 12, 2.2),
    "#fbf3d9",
  ],
  topHat: ["M6 15h6L11 2h18l-1 13h6v3H6z", "#a52a45", "M12 11h16v3H12z", BRASS],
  horns: [
    "M10 17v-4Q2 11 4 2q2 6 8 6q8-6 16 0q6 0 8-6q2 9-6 11v4z",
    "#c98a4b",
    "M18.5 6h3v10.5h-3z",
    "#fbf3d9",
  ],
} as const;

type Hat = keyof typeof HATS;

const SPARE_HATS: Hat[] = ["wizard", "helm", "tricorn", "topHat", "horns", "pith"];

const STANDARD_UNITS = ["Leader", "Agent", "Explorer"];

/**
 * The first leader, controller and jumper wear the standard hats. A unit that a variant keeps from
 * the standard game picks first, so that it looks the same there. No two types share a hat.
 */
function hatOf(setup: Setup, name: string): Hat {
  const worn: Hat[] = [];
  const invented = (unit: UnitType) => Number(!STANDARD_UNITS.includes(unit.name));
  for (const unit of setup.units.toSorted((a, b) => invented(a) - invented(b))) {
    const usual: Hat[] = unit.leader
      ? ["crown"]
      : unit.jumps
        ? ["pith"]
        : unit.controls
          ? ["fedora"]
          : [];
    const hat = [...usual, ...SPARE_HATS].find((hat) => !worn.includes(hat)) ?? "fedora";
    if (unit.name === name) return hat;
    worn.push(hat);
  }
  return "fedora";
}

const COAT = "M5 52q0-4 4-5l3-15q1-5 8-5t8 5l3 15q4 1 4 5q-15 5-30 0z";
const HEAD = disc(20, 20.5, 8);

/** A playing piece, as the contents of an SVG that is 40 by 56 units. */
export function Figure({ seat, hat }: { seat: number; hat: Hat }) {
  const [outline, color, trim, trimColor] = HATS[hat];
  return (
    <g stroke-linejoin="round">
      <ellipse cx="20" cy="53" rx="18" ry="4.5" fill="#0007" />
      <g class="ch-figure">
        <path
          class="ch-halo"
          d={COAT + HEAD + outline}
          fill="none"
          stroke="#fff"
          stroke-width="4.5"
        />
        <g stroke={INK} stroke-width="1.7">
          <path d={COAT} fill={seatColor(seat)} />
          <path
            d="M24 28.5q3 1 3.5 4l3 15q3.5 1 3.7 4q-4 1.5-9 2q3-12-1.2-25z"
            fill="#0003"
            stroke="none"
          />
          <path d={HEAD} fill={seatColor(seat)} />
          <path d={outline} fill={color} />
        </g>
        <path d={trim} fill={trimColor} />
        <path d={disc(17, 22, 1.1) + disc(23, 22, 1.1)} fill={INK} />
        <SeatShape seat={seat} x={20} y={41} scale={1.05} />
      </g>
    </g>
  );
}

interface Props {
  setup: Setup;
  seat: number;
  unit: string;
  count?: number;
}

export function Pawn({ setup, seat, unit, count = 1 }: Props) {
  return (
    <svg class="ch-pawn" viewBox="0 0 40 56" aria-hidden="true">
      <Figure seat={seat} hat={hatOf(setup, unit)} />
      {count > 1 && (
        <g>
          <circle cx="30" cy="48" r="8" fill="#fff" stroke={INK} stroke-width="1.5" />
          <text x="30" y="53" fill={INK}>
            {count}
          </text>
        </g>
      )}
    </svg>
  );
}
