import type { ComponentChildren } from "preact";
import Ghost from "~icons/lucide/ghost";
import { listed } from "../../ui";
import { keepUntranslated } from "../device/names";
import { gameAt } from "../net/server";
import { paths } from "../route";
import type { TableSummary } from "../wire";
import "./tables.css";

/** What a list needs of a table. One that is only watched has no date. */
export type Glance = Omit<TableSummary, "moved_at" | "moves"> & { moved_at?: number };

export const titleOf = (table: Glance) => table.title ?? gameAt(table)?.title ?? table.game;

/** Where a table stands, for whoever holds these seats. */
export function statusOf(table: Glance, yours: number[] = []): string {
  const { status, players, active_seats, winners, max_seats } = table;
  const names = (seats: number[]) => listed(seats.map((seat) => players[seat] ?? ""));
  if (status === "lobby") return `Waiting to start, ${players.length} of ${max_seats} seats`;
  if (status === "ended") return "Ended early";
  if (status === "playing") {
    if (active_seats.some((seat) => yours.includes(seat))) return "Your turn";
    return active_seats.length === 1
      ? `${names(active_seats)}’s turn`
      : `Waiting for ${names(active_seats) || "the players"}`;
  }
  if (winners.length === 0) return "Game over";
  if (yours.length === 1 && winners.includes(yours[0] as number)) return "You win";
  return `${names(winners)} ${winners.length === 1 ? "wins" : "win"}`;
}

/** The time if that was today, and otherwise the day. */
function dateOf(seconds: number): string {
  const [then, now] = [new Date(seconds * 1000), new Date()];
  if (then.toDateString() === now.toDateString()) {
    return then.toLocaleTimeString([], { timeStyle: "short" });
  }
  const year = then.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return then.toLocaleDateString([], { day: "numeric", month: "short", year });
}

interface Props {
  code: string;
  table: Glance | undefined;
  status: string;
  highlighted?: boolean;
  /** Buttons beside the link. */
  children?: ComponentChildren;
}

export function TableRow({ code, table, status, highlighted, children }: Props) {
  const game = table && gameAt(table);
  const title = table ? titleOf(table) : `Table ${code}`;
  const about = [...new Set([game?.title, ...(table?.labels ?? [])])];
  keepUntranslated([code, ...(table?.players ?? [])]);
  return (
    <li class={highlighted ? "sh-known yours" : "sh-known"}>
      <a href={paths.table(code)}>
        <span class="sh-cover" data-game={game?.id} aria-hidden="true">
          {game ? <game.Cover /> : <Ghost class="sh-known-blank" />}
        </span>
        <span class="sh-known-text">
          <strong>{title}</strong>
          <span class="sh-known-status">
            {status}
            {table?.moved_at && <span class="sh-dim"> · {dateOf(table.moved_at)}</span>}
          </span>
          {table && (
            <>
              <span class="sh-dim sh-known-labels">
                {about.filter((part) => part && part !== title).join(" · ")}
              </span>
              <span class="sh-dim" translate={false}>
                {code} · {listed(table.players)}
              </span>
            </>
          )}
        </span>
      </a>
      {children}
    </li>
  );
}
