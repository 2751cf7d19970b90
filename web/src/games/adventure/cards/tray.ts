/** How the hands share a wide screen's tray: side by side, each a block of the same few rows. */

/** The narrowest tile, in em, that is worth keeping to one row for, and the narrowest of all. */
const ROOMY = 4.1;
const TIGHT = 3;
/** Between one hand and the next. */
const APART = 0.75;

/** The columns that a hand takes, with a tile for its owner. */
export const spanOf = (cards: number, rows: number) => Math.ceil((cards + 1) / rows);

/** The fewest rows in which hands of these sizes fit across `width` em. */
export function rowsFor(hands: number[], width: number): number {
  const room = width - APART * (hands.length - 1);
  for (let rows = 1; ; rows++) {
    const columns = hands.reduce((sum, cards) => sum + spanOf(cards, rows), 0);
    if (columns * (rows === 1 ? ROOMY : TIGHT) <= room || columns === hands.length) return rows;
  }
}
