const STARS = Array.from({ length: 40 }, (_, n) => [(n * 83) % 240, (n * n * 37) % 430] as const);

/** The night behind the tower. */
export function Skyline() {
  return (
    <svg
      class="adv-skyline"
      viewBox="0 0 240 600"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      {STARS.map(([x, y]) => (
        <circle key={`${x}-${y}`} cx={x} cy={y} r={x % 3 ? 0.6 : 1} fill="#8891a1" />
      ))}
      <path
        d="M0 600V430h14v-26h22v70h20V380h30v110h60v-84h28v44h22v-96h8v-18h4v18h16v66h16v180z"
        fill="#1d222b"
      />
      <path d="M0 600V500h26v30h180v-52h20v30h14v92z" fill="#12151b" />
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
