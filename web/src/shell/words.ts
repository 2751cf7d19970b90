import { listed } from "../ui";
import { isAwaited } from "./table/session";
import type { TableState } from "./wire";

/** Where a table stands, in a few words, for the player at seat `you`. */
export function standing(state: TableState, you: number | null): string {
  const { table, active_seats, outcome } = state;
  const names = (seats: number[]) => listed(seats.map((seat) => table.seats[seat]?.name ?? ""));
  if (table.status === "lobby") return "Waiting to start";
  if (!outcome && table.status === "ended") return "Ended early";
  if (outcome) {
    const { winners } = outcome;
    if (winners.length === 0) return "Game over";
    if (winners.length === 1) return winners[0] === you ? "You win" : `${names(winners)} wins`;
    return winners.length === table.seats.length ? "You all win" : `${names(winners)} win`;
  }
  if (table.waiting_for_people) return "Waiting for a player";
  if (isAwaited(state, you)) return "Your turn";
  const held = table.seats.some(({ holding }) => holding);
  if (held && active_seats.every((seat) => table.seats[seat]?.bot)) return "Bots on hold";
  if (active_seats.length === 1) return `${names(active_seats)}’s turn`;
  return `Waiting for ${active_seats.length > 2 ? `${active_seats.length} players` : names(active_seats)}`;
}
