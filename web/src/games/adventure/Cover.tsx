import { pines } from "./parts/pines";

const FLOORS = Array.from({ length: 11 }, (_, floor) => floor);
const BAYS = [0, 1, 2, 3, 4, 5];
const SPECTRUM = ["#ff5d7e", "#ffa24c", "#ffe066", "#5fe0a0", "#55b8ff", "#b48cff"];
const STARS = Array.from({ length: 46 }, (_, n) => [(n * 137) % 640, (n * n * 29) % 190] as const);

function Tower() {
  return (
    <g>
      <path d="M409 14h2l2 44h-6z" fill="#8a93a3" />
      <circle cx="410" cy="14" r="9" fill="#ff5d5d" opacity=".25" />
      <circle cx="410" cy="14" r="3" fill="#ff5d5d" />
      <path d="M386 52h48v16h22v16h18v316H346V84h18V68h22z" fill="#4b5362" />
      <path d="M410 52h24v16h22v16h18v316h-64z" fill="#2d333e" />
      {FLOORS.flatMap((floor) =>
        BAYS.map((bay) => (
          <rect
            key={`${floor}-${bay}`}
            x={354 + bay * 19.4}
            y={96 + floor * 27}
            width="15"
            height="19"
            fill={
              floor === 1 ? SPECTRUM[bay] : (floor * 7 + bay * 5) % 9 < 2 ? "#aeb6c4" : "#171b22"
            }
          />
        )),
      )}
      <ellipse cx="410" cy="132" rx="120" ry="44" fill="url(#adv-cover-glow)" />
    </g>
  );
}

/** Two thieves and a cat watch the tower from a crag. */
function Lookout() {
  return (
    <g fill="#06070a">
      <path d="M0 326l60 8 50 2h172l14 22-8 14 22 28H0zM34 196l18 46h-9l20 44H51l22 46H-5l22-46H5l20-44h-9z" />
      <path d="M118 338l3-34-9-1 5-46q2-10 13-12l1-5q-5-3-5-9l-8-1 8-4 2-10h16l2 10 8 4-8 1q0 6-5 9l1 5q11 2 13 12l9 45-13 2 2 34h-10l-6-33-5 33z" />
      <path d="M180 338l4-48-2-26q1-9 11-11v-4q-9-1-8-11t11-10q11 1 10 12 0 6-5 9v4l12 1 26-15 3 5-26 19-7 3-1 24 7 48h-9l-10-42-7 42z" />
      <path
        d="M256 338q-3-16 7-24-4-5-2-10l-1-8 6 4h5l6-4-1 9q1 5-3 8 6 10 3 25zm2-1q-15 1-15-13h3q1 10 12 9z"
        fill="#eef1f6"
      />
    </g>
  );
}

export function Cover() {
  return (
    <svg viewBox="0 0 640 400" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <defs>
        <linearGradient id="adv-cover-sky" x2="0" y2="1">
          <stop stop-color="#0a0c11" />
          <stop offset=".9" stop-color="#6a7384" />
        </linearGradient>
        <radialGradient id="adv-cover-glow">
          <stop stop-color="#fff" stop-opacity=".28" />
          <stop offset="1" stop-color="#fff" stop-opacity="0" />
        </radialGradient>
      </defs>
      <rect width="640" height="400" fill="url(#adv-cover-sky)" />
      {STARS.map(([x, y]) => (
        <circle key={`${x}-${y}`} cx={x} cy={y} r={x % 3 ? 0.7 : 1.2} fill="#9aa3b2" />
      ))}
      <circle cx="172" cy="196" r="190" fill="url(#adv-cover-glow)" />
      <circle cx="172" cy="196" r="92" fill="#d5dae3" />
      <g fill="#c0c6d1">
        <circle cx="140" cy="152" r="16" />
        <circle cx="212" cy="184" r="22" />
        <circle cx="184" cy="130" r="7" />
      </g>
      <path d="M520 400L560 0h70L528 400zM312 400L250 0h46l22 400z" fill="#fff" opacity=".06" />
      <path d="M0 290l70-50 70 50 90-20 80-70 120 40 90-90 60 60 60-30v220H0z" fill="#2a313d" />
      <path d={pines(640, 372, 70)} fill="#181c24" />
      <Tower />
      <path d={pines(640, 408, 60)} fill="#0d1015" />
      <Lookout />
    </svg>
  );
}
