import { INK } from "./marks";
import { disc } from "./paint";

export function TenSided({ face }: { face: number | string }) {
  return (
    <svg class="ch-d10" viewBox="0 0 60 60" aria-hidden="true">
      <g stroke={INK} stroke-width="1.2" stroke-linejoin="round">
        <path d="M30 2L3 25l1 13 9-1z" fill="#e2cf9f" />
        <path d="M30 2l27 23-1 13-9-1z" fill="#c9ae72" />
        <path d="M4 38l9-1 17 10v11z" fill="#b89a5c" />
        <path d="M56 38l-9-1-17 10v11z" fill="#97783f" />
        <path d="M30 2l17 35-17 10-17-10z" fill="#fff8e1" />
      </g>
      <text x="30" y="37" fill={INK}>
        {face}
      </text>
    </svg>
  );
}

/** The squares of a 3 by 3 grid that each face marks. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export function SixSided({ face }: { face: number }) {
  const pips = [...(PIPS[face - 1] ?? "")].map(Number);
  return (
    <svg class="ch-d6" viewBox="0 0 20 20" aria-hidden="true">
      <rect width="20" height="20" rx="4.5" fill="#fff8e1" />
      <path
        d={pips.map((pip) => disc(5 + (pip % 3) * 5, 5 + Math.floor(pip / 3) * 5, 2)).join("")}
        fill={INK}
      />
    </svg>
  );
}
