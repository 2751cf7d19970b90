import { seatColor } from "../../ui";

const MEEPLE =
  "M0-46a10 10 0 0 1 9 14c9 3 17 7 17 11s-7 4-12 4c2 6 8 11 8 17H7L0-10-7 0h-15c0-6 6-11 8-17-5 0-12 0-12-4s8-8 17-11a10 10 0 0 1 9-14Z";

const PIECES = [
  { x: 128, y: 180, size: 0.8 },
  { x: 392, y: 178, size: 0.78 },
  { x: 94, y: 216, size: 1 },
  { x: 430, y: 214, size: 1 },
];

/** A card table under a lamp, laid for four. */
export function HeroArt() {
  return (
    <svg class="sh-hero-art" viewBox="0 0 520 290" aria-hidden="true">
      <defs>
        <linearGradient id="hero-beam" x2="0" y2="1">
          <stop stop-color="#ffd98a" stop-opacity="0.42" />
          <stop offset="1" stop-color="#ffd98a" stop-opacity="0" />
        </linearGradient>
        <radialGradient id="hero-felt" cy="0.42" r="0.62">
          <stop stop-color="#4c9c78" />
          <stop offset="1" stop-color="#174a42" />
        </radialGradient>
      </defs>
      <ellipse cx="260" cy="220" rx="248" ry="68" fill="#3c2314" />
      <ellipse cx="260" cy="207" rx="248" ry="68" fill="#8a5730" />
      <ellipse cx="260" cy="206" rx="230" ry="58" fill="url(#hero-felt)" />
      <ellipse
        cx="260"
        cy="206"
        rx="212"
        ry="50"
        fill="none"
        stroke="#f4b94e"
        stroke-opacity="0.35"
        stroke-dasharray="2 6"
      />
      <path d="M218 52h84l170 160H48Z" fill="url(#hero-beam)" />
      <path d="M260-200V14" stroke="#8a5730" stroke-width="3" />
      <circle cx="260" cy="52" r="12" fill="#fff6dc" />
      <path d="M212 54c2-24 22-36 40-38v-8h16v8c18 2 38 14 40 38Z" fill="#f4b94e" />
      <path
        d="M224 46c4-12 13-19 23-22"
        fill="none"
        stroke="#fff0c6"
        stroke-width="3"
        stroke-linecap="round"
      />
      {PIECES.map(({ x, y, size }, seat) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${size})`}>
          <ellipse cx={x < 260 ? -6 : 6} cy="1" rx="28" ry="6" opacity="0.25" />
          <path d={MEEPLE} transform="translate(4 -2)" fill={seatColor(seat)} />
          <path d={MEEPLE} transform="translate(4 -2)" opacity="0.35" />
          <path d={MEEPLE} fill={seatColor(seat)} />
        </g>
      ))}
      <Hourglass />
      <g transform="translate(186 246) scale(1 0.55)">
        {[-26, -2, 22].map((angle, seat) => (
          <g key={angle} transform={`rotate(${angle} 0 12)`}>
            <rect x="-21" y="-66" width="42" height="62" rx="5" fill="#fbf3df" stroke="#b9a67e" />
            <path d="m0-50 11 15-11 15-11-15Z" fill={seatColor(seat)} />
          </g>
        ))}
      </g>
      <Die x={322} y={226} />
      <Die x={360} y={214} />
    </svg>
  );
}

function Hourglass() {
  return (
    <g transform="translate(260 206)">
      <ellipse cy="1" rx="40" ry="8" opacity="0.25" />
      <path
        d="M-24-92h48c0 26-20 34-20 42s20 16 20 42h-48c0-26 20-34 20-42s-20-16-20-42Z"
        fill="#e8fbff"
        fill-opacity="0.22"
        stroke="#e8fbff"
        stroke-opacity="0.7"
      />
      <path
        d="M-17-74h34C12-64 2-58 1-50v22c8 4 19 9 20 20h-42c1-11 12-16 20-20v-22c-1-8-11-14-16-24Z"
        fill="#ffd37a"
      />
      <path d="M-28-92V-8M28-92V-8" stroke="#8a5730" stroke-width="4" />
      <rect x="-34" y="-100" width="68" height="9" rx="4" fill="#c98a43" />
      <rect x="-34" y="-9" width="68" height="10" rx="4" fill="#a96d35" />
    </g>
  );
}

function Die({ x, y }: { x: number; y: number }) {
  return (
    <g transform={`translate(${x} ${y})`} stroke-linejoin="round" stroke-width="3">
      <ellipse cx="4" cy="12" rx="21" ry="7" opacity="0.25" />
      <path d="M-15-11 0-4v19l-15-7Z" fill="#e6d8b8" stroke="#e6d8b8" />
      <path d="M15-11 0-4v19l15-7Z" fill="#c9b78f" stroke="#c9b78f" />
      <path d="m0-19 15 7L0-5l-15-7Z" fill="#fffaf0" stroke="#fffaf0" />
      <ellipse cy="-12" rx="4" ry="2.2" fill="#d1452f" />
      <path
        d="M-12-3h0M-6 8h0M4 9h0M8 3h0M12-3h0"
        stroke="#251703"
        stroke-width="4"
        stroke-linecap="round"
      />
    </g>
  );
}
