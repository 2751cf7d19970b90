import { useEffect, useRef } from "preact/hooks";
import { toast } from "../parts/Toasts";
import { heldAt, type Session } from "../table/session";
import type { SeatInfo } from "../wire";

/** Says when a seat changes hands. That is no move, so no game's log tells of it. */
export function useSeatNews(session: Session) {
  const { table, hostToken } = session;
  const seen = useRef(table);
  useEffect(() => {
    const before = seen.current;
    seen.current = table;
    const news = table.seats.flatMap(
      (now, seat) => (!heldAt(session, seat) && change(before.seats[seat] ?? now, now)) || [],
    );
    if (hostToken && table.host !== before.host) news.push("You are the host now.");
    if (news.length > 0) toast(news.join(" "));
  }, [table]);
}

function change(was: SeatInfo, { name, claimed, bot }: SeatInfo): string | undefined {
  if (was.claimed && !claimed) return `${name} has left${bot ? ", and a bot takes over" : ""}.`;
  if (!was.bot && bot) return `A bot is playing for ${name}.`;
  if (was.claimed && was.bot && !bot) return `${name} is playing again.`;
}
