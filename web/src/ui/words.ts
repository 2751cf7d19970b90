/** Small pieces of English that the shell and every game share. */

const list = new Intl.ListFormat("en-GB");

export const listed = (items: readonly string[]) => list.format(items);

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const nameOf = (players: readonly { name: string }[], seat: number) =>
  players[seat]?.name ?? `Player ${seat + 1}`;
