import { useEffect, useState } from "preact/hooks";
import Close from "~icons/lucide/x";
import { dropToken, forgetTable, type KnownTable, memory, rememberTable } from "../device/memory";
import { useTurnNotice } from "../device/notify";
import { request } from "../net/api";
import { Confirm } from "../parts/Confirm";
import { useStore } from "../store";
import type { SeatSummary, TableState } from "../wire";
import { type Glance, statusOf, TableRow, titleOf } from "./TableRow";
import { usePolled } from "./usePolled";

const SHOWN_AT_FIRST = 3;
const SHOWN_PER_STEP = 9;
const MOST_SUMMARIES = 200;

const isAwaited = ({ you, table }: SeatSummary) => table.active_seats.includes(you);

/** This browser's tables: those that wait for it, and then the latest. */
export function YourTables() {
  const { tables } = useStore(memory);
  const [more, setMore] = useState(0);
  const seats = tables
    .flatMap(({ code, tokens, gone }) => (gone ? [] : tokens.map((token) => ({ code, token }))))
    .slice(0, MOST_SUMMARIES);
  const { value: summaries, fault } = usePolled(JSON.stringify(seats), async () =>
    seats.length > 0 ? request<SeatSummary[]>("POST", "summaries", { body: { seats } }) : [],
  );
  if (tables.length === 0) return null;

  const rows = tables.map((known) => ({
    known,
    held: fault ? [] : summaries?.filter(({ table }) => table.code === known.code),
  }));
  const waiting = rows.filter(({ held }) => held?.some(isAwaited));
  const inOrder = [...waiting, ...rows.filter((row) => !waiting.includes(row))];
  const shown = Math.min(Math.max(SHOWN_AT_FIRST, waiting.length), 2 * SHOWN_AT_FIRST) + more;
  return (
    <section class="sh-tables" aria-labelledby="your-tables">
      <div class="sh-row">
        <h2 id="your-tables">Your tables</h2>
        {rows.length > shown && (
          <button type="button" class="button quiet" onClick={() => setMore(more + SHOWN_PER_STEP)}>
            Show older ({rows.length - shown})
          </button>
        )}
      </div>
      <ul class="sh-list">
        {inOrder.slice(0, shown).map((row) => (
          <Row key={row.known.code} {...row} />
        ))}
      </ul>
    </section>
  );
}

/** `held` is unknown until the summaries have come. */
function Row({ known, held }: { known: KnownTable; held: SeatSummary[] | undefined }) {
  const { code, tokens, gone } = known;
  const { seen, trouble } = useOwnLook(known, held?.length === 0 && !gone);
  const [asking, setAsking] = useState(false);
  const table = gone ? undefined : (held?.[0]?.table ?? seen?.table);
  const yours = held?.length ? held.map(({ you }) => you) : (seen?.yours ?? []);
  const awaited = Boolean(table?.active_seats.some((seat) => yours.includes(seat)));
  const status = gone ? "No longer on this server" : (trouble ?? (table && statusOf(table, yours)));
  const over = table?.status === "finished" || table?.status === "ended";
  useTurnNotice(code, table ? titleOf(table) : code, awaited);

  return (
    <TableRow code={code} table={table} status={status ?? "Looking…"} highlighted={awaited}>
      <button
        type="button"
        class="button quiet icon"
        aria-label={`Forget table ${code}`}
        onClick={() => (tokens.length > 0 && !gone && !over ? setAsking(true) : forgetTable(code))}
      >
        <Close />
      </button>
      {asking && (
        <Confirm
          onClose={() => setAsking(false)}
          question={{
            title: "Forget this table?",
            text: "The game stays on the server, but this browser loses its seat there.",
            verb: "Forget",
            run: async () => forgetTable(code),
          }}
        />
      )}
    </TableRow>
  );
}

/** Asks after a table that has no summary: it is only watched, or something is amiss. */
function useOwnLook({ code, tokens: [token] }: KnownTable, needed: boolean) {
  const { value: seen, fault } = usePolled(needed ? String(token) : null, async () => {
    const state = await request<TableState>("GET", `tables/${code}`, { token });
    const { table, active_seats, outcome, you } = state;
    const players = table.seats.map(({ name }) => name);
    const glance: Glance = { ...table, players, active_seats, winners: outcome?.winners ?? [] };
    return { table: glance, yours: you === null ? [] : [you] };
  });
  useEffect(() => {
    if (fault?.code === "no-such-table") rememberTable(code, () => ({ gone: true }));
    else if (fault?.code === "bad-token" && token) dropToken(code, token);
  }, [fault]);
  const troubles: Record<string, string> = {
    "damaged-table": "Damaged",
    offline: "The server does not answer",
  };
  return { seen, trouble: needed && fault ? (troubles[fault.code] ?? "Looking…") : undefined };
}
