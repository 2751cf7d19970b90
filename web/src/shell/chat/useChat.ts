import { useEffect, useRef, useState } from "preact/hooks";
import { knownTable, rememberTable } from "../device/memory";
import { asApiError, requestId } from "../net/api";
import { toast } from "../parts/Toasts";
import type { Session } from "../table/session";
import type { ChatLine } from "../wire";

export const said = ({ name, text, place }: ChatLine) =>
  place ? `${name} points at ${text}.` : `${name}: ${text}`;

export type Chat = ReturnType<typeof useChat>;

/** The table's chat. While it is not `open`, a new line shows for a moment and counts as unread. */
export function useChat(session: Session, open: boolean) {
  const { code, state, table, held, token, live, call } = session;
  const [lines, setLines] = useState<ChatLine[]>([]);
  const [pointed, setPointed] = useState<ChatLine | null>(null);
  const latest = state.chat ?? 0;
  const known = lines.at(-1)?.n ?? 0;
  const openedAt = useRef(latest);
  const isOwn = ({ seat_id }: ChatLine) =>
    held.some(({ seat }) => table.seats[seat]?.id === seat_id);

  useEffect(() => {
    if (latest <= known || live.link !== "online") return;
    let wanted = true;
    // A failure leaves the lines as they are, until the link or the chat next changes.
    call<ChatLine[]>(token, "GET", `/chat?after=${known}`).then((added) => {
      const last = added.at(-1);
      if (!wanted || !last) return;
      setLines([...lines, ...added]);
      if (last.n <= openedAt.current) return;
      if (last.place) setPointed(last);
      if (!open && !isOwn(last)) toast(said(last));
    }, asApiError);
    return () => {
      wanted = false;
    };
  }, [latest, live.link]);

  const read = knownTable(code).chatRead ?? 0;
  useEffect(() => {
    if (open && known > read) rememberTable(code, () => ({ chatRead: known }));
  }, [open, known]);

  return {
    lines: state.chat === null ? [] : lines,
    /** The latest place that somebody has pointed at since this page opened. */
    pointed,
    unread: lines.some((line) => line.n > read && !isOwn(line)),
    /** A player alone with bots has nobody to talk to. */
    offered:
      state.chat !== null &&
      (latest > 0 || table.seats.filter((seat) => seat.claimed).length > held.length),
    say: (text: string, place?: string) =>
      call(token, "POST", "/chat", { id: requestId(), text, place }),
  };
}
