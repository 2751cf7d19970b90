import { pines } from "../parts/pines";

const STARS = Array.from(
  { length: 150 },
  (_, n) => [(n * 283) % 1200, (n * n * 37) % 400] as const,
);

/** The night behind the tower. */
export function Skyline() {
  return (
    <svg
      class="adv-skyline"
      viewBox="0 0 1200 600"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      {STARS.map(([x, y]) => (
        <circle key={`${x}-${y}`} cx={x} cy={y} r={x % 3 ? 0.6 : 1} fill="#8891a1" />
      ))}
      <path
        d="M0 380l110-110 70 60 90-120 130 150 110-130 80 70 90-100 120 140 110-90 120 70 90-110 80 90v300H0z"
        fill="#222833"
      />
      <path d="M0 470l170-90 150 80 190-70 160 60 170-80 200 100 160-60v190H0z" fill="#171b23" />
      <path d={pines(1200, 590, 110)} fill="#0b0d11" />
    </svg>
  );
}

export function Roof() {
  return (
    <svg class="adv-roof" viewBox="0 0 200 44" preserveAspectRatio="xMidYMax" aria-hidden="true">
      <circle cx="34" cy="14" r="12" fill="#d5dae3" />
      <circle cx="30" cy="11" r="2.5" fill="#b9c0cc" />
      <circle cx="38" cy="18" r="3.5" fill="#b9c0cc" />
      <path d="M99 4h2l2 22h21v7h34v7h42v4H0v-4h42v-7h34v-7h21z" fill="#4b5362" />
      <path d="M100 26h24v7h34v7h42v4H100z" fill="#343b47" />
      <circle class="adv-beacon" cx="100" cy="4" r="2.6" fill="#ff5d5d" />
    </svg>
  );
}
