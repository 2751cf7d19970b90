import { seatColor } from "../../../ui";
import { eraNamed } from "../model";
import type { Era, Setup } from "../wire";
import { HISTORY } from "./history";
import { inventedScene, LEGENDS } from "./legends";
import { BRASS, INK, SeatShape } from "./marks";
import { arch, box, disc, fill, line, type Painting, repeat, stars } from "./paint";
import { Scene } from "./Scene";

const PAINTINGS: Record<NonNullable<Era["art"]>, Painting> = { ...HISTORY, ...LEGENDS };

const arm = (index: number, arms: number) =>
  `M50 44${repeat(26, (step) => {
    const angle = (index / arms) * 2 * Math.PI + step * 0.2;
    const radius = 2 * 1.155 ** step;
    return `L${(50 + radius * Math.cos(angle)).toFixed(1)} ${(44 + radius * Math.sin(angle)).toFixed(1)}`;
  })}`;

const WARP: Painting = {
  sky: ["#12062e", "#1d0a45"],
  strokes: [
    line(
      "#6d3bdc66",
      11,
      repeat(3, (i) => arm(i, 3)),
    ),
    line(
      "#a578ff",
      3,
      repeat(3, (i) => arm(i, 3)),
    ),
    line(
      "#6ff0ff",
      1,
      repeat(3, (i) => arm(i + 0.5, 3)),
    ),
    fill("#ffffff", stars(10)),
    fill("#e9dcff", disc(50, 44, 7.5)),
    fill("#05020f", disc(50, 44, 6)),
  ],
};

const house = (color: string): Painting => ({
  sky: ["#171645", "#3d3a86"],
  strokes: [
    fill("#ffffff", stars(12)),
    fill("#5a56a8", box(14, 48, 72, 34)),
    fill("#7772c4", box(37, 25, 26, 57)),
    fill(color, "M33 26L50 8l17 18z", "M9 49l8-14h20v14z", "M91 49l-8-14H63v14z"),
    fill(INK, disc(50, 37, 9), arch(43, 60, 14, 22)),
    fill("#ffe9a8", disc(50, 37, 7.3), arch(20, 56, 8, 14), arch(72, 56, 8, 14)),
    line(INK, 1.4, "M50 32v5l4 2"),
    fill("#262457", box(0, 78, 100, 22)),
  ],
});

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

const short = (value: number) => (Math.abs(value) < 10_000 ? String(value) : compact.format(value));

/** An era's place in time. Large ones that would read alike keep what tells them apart. */
function dateOf({ eras }: Setup, { tl }: Era): string {
  const alike = eras.filter((era) => era.tl !== tl && short(era.tl) === short(tl));
  if (alike.length === 0) return short(tl);
  const offset = (value: number) => value - Number(value.toPrecision(3));
  if (alike.every((era) => Math.abs(offset(era.tl)) < 99) && Math.abs(offset(tl)) < 99)
    return `${short(tl)}${offset(tl) > 0 ? "+" : ""}${offset(tl) || ""}`;
  return `…${String(tl).slice(-4)}`;
}

export type FigureKind = "tl" | "vp" | "re";

const BADGES = {
  vp: [
    "M0-14l4.6 5.2 6.8.6-.5 6.8 3.6 5.8-6.1 3.1-2.4 6.4L0 11.5l-6 2.4-2.4-6.4-6.1-3.1 3.6-5.8-.5-6.8 6.8-.6z",
    "#ffd23e",
    INK,
  ],
  re: ["M0-13q6 3 11 2.5V1q0 8-11 13Q-11 9-11 1v-11.5q5 .5 11-2.5z", "#b3263a", "#fff"],
} as const;

/** One of an era's figures, centred on the origin. A long timeline position grows rightwards. */
function Badge({ kind, value }: { kind: FigureKind; value: number | string }) {
  const text = String(value);
  if (kind === "tl") {
    const extra = Math.min(42, Math.max(0, text.length - 2) * 7.5);
    return (
      <g class="ch-badge">
        <rect
          x="-12"
          y="-12"
          width={24 + extra}
          height="24"
          rx="12"
          fill={INK}
          stroke="#fff"
          stroke-width="1.4"
        />
        <text
          textLength={text.length > 6 ? extra + 16 : undefined}
          lengthAdjust="spacingAndGlyphs"
          x={extra / 2}
          y="5.3"
          fill="#fff"
          class={text.length > 1 ? "long" : ""}
        >
          {text}
        </text>
      </g>
    );
  }
  const [path, color, textColor] = BADGES[kind];
  return (
    <g class="ch-badge">
      <path d={path} fill={color} stroke={textColor} stroke-width="1.3" stroke-linejoin="round" />
      <text y="5.5" fill={textColor} class={text.length > 1 ? "long" : ""}>
        {text}
      </text>
    </g>
  );
}

/** A badge on its own, for keys and rules. */
export function BadgeIcon({ kind, value }: { kind: FigureKind; value: number }) {
  return (
    <svg class="ch-badge-icon" viewBox="-15 -15 30 30" aria-hidden="true">
      <Badge kind={kind} value={value} />
    </svg>
  );
}

interface CaptionProps {
  text: string;
  /** The strip takes this seat's colour. */
  owner?: number | null;
  /** How much of the strip's width the text may use. */
  room: number;
  /** Units stand where a second line would go. */
  low?: boolean;
}

/** A letter's width, as a share of its height. */
const LETTER = 0.47;

const sizeToFit = (text: string, room: number) => room / (text.length * LETTER);

/** The text on one line, or on two that are as even as can be if one would be hard to read. */
function captionLines(text: string, room: number): string[] {
  if (sizeToFit(text, room) >= 11) return [text];
  const offCentre = (index: number) => Math.abs(index - (text.length - 1) / 2);
  const [space] = [...text.matchAll(/ /g)]
    .map(({ index }) => index)
    .sort((a, b) => offCentre(a) - offCentre(b));
  return space ? [text.slice(0, space), text.slice(space + 1)] : [text];
}

/** The text, or its start if the whole would be too small to read. */
function oneLine(text: string, room: number): string {
  const [start, rest] = captionLines(text, room);
  return rest && sizeToFit(text, room) < 9 ? `${start}…` : text;
}

function Caption({ text, owner = null, room, low }: CaptionProps) {
  const lines = low ? [oneLine(text, room)] : captionLines(text, room);
  const size = Math.max(7.5, Math.min(12.5, ...lines.map((line) => sizeToFit(line, room))));
  const rise = (lines.length - 1) * size;
  return (
    <g class={owner === null ? "ch-caption" : "ch-caption owned"}>
      <rect
        y={81 - rise}
        width="100"
        height={19 + rise}
        fill={owner === null ? "#0d0c22d9" : seatColor(owner)}
      />
      {lines.map((line, index) => (
        <text
          key={index}
          x={room > 80 ? 50 : 5 + room / 2}
          y={89.5 - rise + size * (index + 0.38)}
          font-size={size}
          fill={owner === null ? "#fff" : INK}
          textLength={sizeToFit(line, room + 1) < size ? room : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {index > 0 ? ` ${line}` : line}
        </text>
      ))}
    </g>
  );
}

function Frame({ owner }: { owner: number | null }) {
  const stroke = owner === null ? "#ffffff55" : seatColor(owner);
  return (
    <rect
      width="100"
      height="100"
      rx="10"
      fill="none"
      stroke={stroke}
      stroke-width={owner === null ? 2 : 9}
    />
  );
}

function Banner({ owner, locked }: { owner: number; locked: boolean }) {
  return (
    <g class="ch-banner" stroke={INK} stroke-width="1.5" stroke-linejoin="round">
      <path d="M8 30h3v51H8z" fill={BRASS} />
      <path d="M11 32h31l-6 11.5 6 11.5H11z" fill={seatColor(owner)} />
      <g stroke="none">
        <SeatShape seat={owner} x={23} y={43.5} scale={1.55} />
      </g>
      {locked && (
        <path d="M79 46v-5a5 5 0 0 1 10 0v5h-3v-5a2 2 0 0 0-4 0v5zM76 46h16v13H76z" fill={BRASS} />
      )}
    </g>
  );
}

interface TileProps {
  setup: Setup;
  /** An era's name, or the TimeWarp's. */
  tile: string;
  owner?: number | null;
  locked?: boolean;
  occupied?: boolean;
}

const paintingOf = (era: Era | undefined) =>
  !era ? WARP : era.art ? PAINTINGS[era.art] : inventedScene(era.name, era.tl);

/** An era's picture alone, to stand a unit against. */
export function Backdrop({ era }: { era: Era }) {
  return (
    <svg
      class="ch-backdrop"
      viewBox="0 0 100 100"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <Scene painting={paintingOf(era)} />
    </svg>
  );
}

/** Pushes a picture back: behind the units that stand on it, or into its owner's colour. */
function Veil({ owner = null, occupied }: { owner?: number | null; occupied: boolean }) {
  const opacity = owner !== null ? 0.8 : occupied ? 0.45 : 0;
  return (
    <g class="ch-veil" style={{ opacity }}>
      <rect width="100" height="100" fill={INK} />
      {owner !== null && <rect width="100" height="100" fill={seatColor(owner)} opacity="0.34" />}
    </g>
  );
}

export function TileFace({
  setup,
  tile,
  owner = null,
  locked = false,
  occupied = false,
}: TileProps) {
  const era = eraNamed(setup, tile);
  const resists = era && (owner === null || (setup.change_control && !locked));
  return (
    <svg class="ch-face" viewBox="0 0 100 100" aria-hidden="true">
      <Scene painting={paintingOf(era)} />
      <Veil owner={owner} occupied={occupied} />
      <Frame owner={owner} />
      {owner !== null && <Banner owner={owner} locked={locked} />}
      <Caption text={tile} owner={owner} room={resists ? 67 : 88} low={occupied} />
      {era && (
        <>
          <g transform="translate(15.5 15.5)">
            <Badge kind="tl" value={dateOf(setup, era)} />
          </g>
          <g transform="translate(84 16)">
            <Badge kind="vp" value={era.vp} />
          </g>
        </>
      )}
      {resists && (
        <g transform="translate(85.5 83.5)">
          <Badge kind="re" value={era.re} />
        </g>
      )}
    </svg>
  );
}

const HOUSE_ROOM = 84;

interface HouseProps {
  seat: number;
  name: string;
  occupied?: boolean;
}

export function HouseFace({ seat, name, occupied = false }: HouseProps) {
  // The crew stands where a second line would go.
  const [shortName = name] = captionLines(name, HOUSE_ROOM);
  return (
    <svg class="ch-face house" viewBox="0 0 100 100" aria-hidden="true">
      <Scene painting={house(seatColor(seat))} />
      <Veil occupied={occupied} />
      <path
        d="M0 100V50a50 50 0 0 1 100 0v50"
        fill="none"
        stroke={seatColor(seat)}
        stroke-width="9"
      />
      <SeatShape seat={seat} x={50} y={20} scale={0.85} />
      <Caption text={shortName} owner={seat} room={HOUSE_ROOM} />
    </svg>
  );
}
