/** A seat's colour always comes with its own shape, so that colour is never the only signal. */
import { seatColor } from "../../../ui";
import { disc } from "./paint";

export const INK = "#12112b";
export const BRASS = "#f0c35c";

const STAR = "M0-6l1.8 3.7 4 .6-2.9 2.8.7 4L0 3.2-3.6 5.1l.7-4-2.9-2.8 4-.6z";
const SHAPES = [
  disc(0, 0, 4.4),
  "M0-5.4l5.4 9.4H-5.4z",
  "M-4-4h8v8h-8z",
  "M0-5.6L5 0 0 5.6-5 0z",
  STAR,
];

interface ShapeProps {
  seat: number;
  x: number;
  y: number;
  scale?: number;
  color?: string;
}

export function SeatShape({ seat, x, y, scale = 1, color = INK }: ShapeProps) {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return <path d={SHAPES[seat % SHAPES.length]} transform={transform} fill={color} />;
}

export function SeatMark({ seat }: { seat: number }) {
  return (
    <svg class="ch-mark" viewBox="0 0 20 20" aria-hidden="true">
      <rect width="20" height="20" rx="6" fill={seatColor(seat)} />
      <SeatShape seat={seat} x={10} y={10} scale={1.1} />
    </svg>
  );
}

export function Portal({ seat }: { seat: number }) {
  const color = seatColor(seat);
  return (
    <svg class="ch-portal" viewBox="-20 -20 40 40" aria-hidden="true">
      <circle r="19" fill={INK} />
      <g fill={color}>
        {[0, 60, 120, 180, 240, 300].map((turn) => (
          <path key={turn} d="M-2-9q6-10 17-1q-9-3-11 2z" transform={`rotate(${turn})`} />
        ))}
      </g>
      <circle r="17.5" fill="none" stroke={color} stroke-width="2" />
      <SeatShape seat={seat} x={0} y={0} scale={1.2} color="#fff" />
    </svg>
  );
}

/** The face of a great clock, 200 units across and centred on the origin. */
export function Dial() {
  const numerals = "XII I II III IV V VI VII VIII IX X XI".split(" ");
  return (
    <g fill="none" stroke={BRASS} stroke-width="0.4">
      {[99, 94, 72, 69, 40].map((r) => (
        <circle key={r} r={r} />
      ))}
      <circle r="96.5" stroke-width="5" pathLength="60" stroke-dasharray="0.06 0.94" />
      <circle r="55" stroke-width="28" pathLength="12" stroke-dasharray="0.012 0.988" />
      <circle cy="-14" r="54" />
      <g class="ch-numerals" fill={BRASS} stroke="none">
        {numerals.map((numeral, hour) => (
          <text key={numeral} y="-78" transform={`rotate(${hour * 30})`}>
            {numeral}
          </text>
        ))}
      </g>
    </g>
  );
}
