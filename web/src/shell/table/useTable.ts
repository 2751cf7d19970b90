import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { expectRedraw } from "../../ui";
import { dropToken, knownTable, memory, moveToFront, rememberTable } from "../device/memory";
import { Connection } from "../net/connection";
import { carrySeats, takeSeat, unansweredClaim } from "../net/tables";
import { attempt, toast } from "../parts/Toasts";
import { useStore } from "../store";
import { useHeldSeats } from "./useHeldSeats";

/** Keeps a connection open with this device's tokens for a table, or with none for a TV. */
export function useTable(code: string, asTv: boolean) {
  const remembered = knownTable(code, useStore(memory));
  const known = asTv ? { code, tokens: [] } : remembered;
  const { tokens } = known;
  const connection = useMemo(() => new Connection(code), [code]);
  const live = useStore(connection);
  const held = useHeldSeats(known, live);

  // Each tab has its own choice, and the last one made is where a reload starts.
  const [chosen, setChosen] = useState(remembered.shown);
  const shown = chosen && tokens.includes(chosen) ? chosen : tokens[0];
  const inOrder = shown ? [shown, ...tokens.filter((token) => token !== shown)] : [];
  useEffect(() => connection.open(inOrder), [inOrder.join()]);
  useEffect(() => () => connection.stop(), []);

  const [removed, setRemoved] = useState(false);
  useEffect(() => {
    const claim = !asTv && live.link === "online" && unansweredClaim(code);
    if (claim) attempt(takeSeat(code, claim.name));
  }, [live.link]);
  const releasing = useRef(new Set<string>());
  useEffect(() => {
    if (live.closed?.code !== "bad-token" || !shown) return;
    // A token that was carried here and never worked is that of someone who is to watch.
    const benched = remembered.watching && live.snapshot?.token !== shown;
    setRemoved(tokens.length === 1 && !releasing.current.has(shown) && !benched);
    dropToken(code, shown);
  }, [live.closed]);

  const table = live.snapshot?.state.table;
  // The server ends a loan as soon as it sees this device, which can be before the game has loaded.
  const lent = held.find(({ seat, borrowed }) => !borrowed && table?.seats[seat]?.borrower != null);
  const borrower = table?.seats[table.seats[lent?.seat ?? -1]?.borrower ?? -1]?.name;
  useLayoutEffect(() => {
    if (borrower) toast(`${borrower} played for you while you were away. The seat is yours again.`);
  }, [borrower]);
  useLayoutEffect(() => {
    if (!live.sending) expectRedraw();
  }, [live.snapshot?.state.seq, table?.status, table?.seats.length]);
  useEffect(() => {
    if (table && !asTv && (tokens.length > 0 || table.status !== "lobby")) moveToFront(code);
  }, [table?.code]);
  useEffect(() => {
    if (table?.rematch && !asTv) carrySeats(code, table.rematch);
  }, [table?.rematch]);

  return {
    connection,
    live,
    held,
    shared: tokens.length > 1,
    shown,
    removed: removed && tokens.length === 0,
    acceptRemoval: () => setRemoved(false),
    show(token: string) {
      setChosen(token);
      rememberTable(code, () => ({ shown: token }));
    },
    async release(token: string, request: () => Promise<unknown>) {
      releasing.current.add(token);
      try {
        await request();
        dropToken(code, token);
      } finally {
        releasing.current.delete(token);
      }
    },
  };
}
