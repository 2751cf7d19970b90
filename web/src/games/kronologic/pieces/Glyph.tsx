import { useBoard } from "./board";

// Solid shapes, which stay distinct at ten pixels.
const KNOWN = new Map([
  [
    "Sun",
    "M12 6.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM12 0l2.4 5h-4.8zM12 24l2.4-5h-4.8zM0 12l5-2.4v4.8zM24 12l-5-2.4v4.8zM3.5 3.5l5.2 1.8-3.4 3.4zM20.5 3.5l-5.2 1.8 3.4 3.4zM3.5 20.5l5.2-1.8-3.4-3.4zM20.5 20.5l-5.2-1.8 3.4-3.4z",
  ],
  ["Moon", "M13 1a11 11 0 1 0 10 15A9.5 9.5 0 0 1 13 1z"],
  ["Star", "M12 0.5l3.4 7.7 8.4.8-6.3 5.6 1.8 8.2-7.3-4.3-7.3 4.3 1.8-8.2L.2 9l8.4-.8z"],
  [
    "Eye",
    "M0 12Q12-4 24 12 12 28 0 12zM12 6.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  ],
  [
    "Key",
    "M12.7 9.5A6.5 6.5 0 1 0 12.7 13.5H15v5h3.5v-5H20.5v6H24v-10zM6.5 9a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  ],
  ["Wave", "M0 6q6-7 12-1t12-1v5q-6 7-12 1T0 11zM0 16q6-7 12-1t12-1v5q-6 7-12 1T0 21z"],
]);

// For the symbols of a board from a file, in the order that it lists them.
const PLAIN = [
  "M12 1l12 21H0z",
  "M12 1a11 11 0 1 0 0 22 11 11 0 0 0 0-22zM12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10z",
  "M12 0l10 12-10 12L2 12z",
  "M8 1h8v7h7v8h-7v7H8v-7H1V8h7z",
  "M2 2h20v20H2zM8 8v8h8V8z",
  "M16 0L3 14h7L8 24l13-15h-7z",
  "M12 22C-8 10 4-4 12 6c8-10 20 4 0 16z",
  "M2 1h20l-8 11 8 11H2l8-11z",
];

/** A symbol's picture. It is decoration: name the symbol beside it, or in a label. */
export function Glyph({ symbol }: { symbol: string }) {
  const { symbols } = useBoard();
  const shape = KNOWN.get(symbol) ?? PLAIN[symbols.indexOf(symbol)];
  return (
    <svg class="kr-glyph" data-symbol={symbol} viewBox="0 0 24 24" aria-hidden="true">
      <path d={shape} fill-rule="evenodd" />
    </svg>
  );
}
