import { paths } from "../route";

/** A die whose pips have run into an hourglass. `public/icon.svg` is the same drawing. */
export function Mark() {
  return (
    <svg class="sh-mark" viewBox="0 0 32 32" aria-hidden="true">
      <rect x="1" y="1" width="30" height="30" rx="8" fill="var(--accent)" />
      <g fill="var(--on-accent)">
        <path d="M10 7h12c0 5-3 7-5 9 2 2 5 4 5 9H10c0-5 3-7 5-9-2-2-5-4-5-9Z" />
        <circle cx="7" cy="16" r="2" />
        <circle cx="25" cy="16" r="2" />
      </g>
      <path d="M13 23c.4-2 1.8-3 3-4 1.2 1 2.6 2 3 4Z" fill="var(--accent)" />
    </svg>
  );
}

export function Logo() {
  return (
    <a class="sh-logo" href={paths.home}>
      <Mark />
      Tabletime
    </a>
  );
}
