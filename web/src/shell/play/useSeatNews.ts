import { useEffect, useRef } from "preact/hooks";
import { relay } from "../../ui";
import { toast } from "../parts/Toasts";
import { heldAt, type Session } from "../table/session";
import type { SeatInfo } from "../wire";

/** Says when a seat changes hands, or a move is taken back. No game's log tells of these. */
export function useSeatNews(session: Session) {
  const { table, state, hostToken } = session;
  const seen = useRef(table);
  useEffect(() => {
    const before = seen.current;
    seen.current = table;
    const news = table.seats.flatMap((now, seat) => {
      const own = heldAt(session, seat);
      return ((!own || own.borrowed) && change(before.seats[seat] ?? now, now)) || [];
    });
    if (hostToken && table.host !== before.host) news.push("You are the host now.");
    if (news.length > 0) toast(news.join(" "));
  }, [table]);

  const openedAt = useRef(state.seq);
  useEffect(() => {
    const undoer = table.seats[state.undone_by ?? -1];
    if (!undoer || state.seq === openedAt.current) return;
    if (heldAt(session, state.undone_by ?? -1)) relay("Your move is taken back.");
    else toast(`${undoer.name} took back a move.`);
  }, [state.seq]);
}

function change(was: SeatInfo, { name, claimed, bot, borrower }: SeatInfo): string | undefined {
  if (was.claimed && !claimed) return `${name} has left${bot ? ", and a bot takes over" : ""}.`;
  if (was.name !== name) return `${was.name} is now ${name}.`;
  if (!was.bot && bot) return `A bot is playing for ${name}.`;
  if (was.borrower !== null && borrower === null) return `${name} is back, and has the seat again.`;
  if (was.claimed && was.bot && !bot) {
    return was.unnamed ? `A newcomer takes over from ${name}.` : `${name} is playing again.`;
  }
}
