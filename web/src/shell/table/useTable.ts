import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { dropToken, knownTable, memory, moveToFront, rememberTable } from "../device/memory";
import { Connection } from "../net/connection";
import { carrySeats } from "../net/tables";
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
  const releasing = useRef(new Set<string>());
  useEffect(() => {
    if (live.closed?.code !== "bad-token" || !shown) return;
    setRemoved(tokens.length === 1 && !releasing.current.has(shown));
    dropToken(code, shown);
  }, [live.closed]);

  const table = live.snapshot?.state.table;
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
