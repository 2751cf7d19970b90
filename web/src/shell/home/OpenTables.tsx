import { useState } from "preact/hooks";
import TvIcon from "~icons/lucide/tv";
import { knownTable, memory } from "../device/memory";
import { request } from "../net/api";
import { paths } from "../route";
import { useStore } from "../store";
import type { TableSummary } from "../wire";
import { statusOf, TableRow, titleOf } from "./TableRow";
import { usePolled } from "./usePolled";

const SHOWN_AT_FIRST = 6;

/** The tables that their hosts have listed, where this browser has no seat yet. */
export function OpenTables() {
  const known = useStore(memory);
  const [all, setAll] = useState(false);
  const { value = [] } = usePolled("", () => request<TableSummary[]>("GET", "tables"));
  const open = value.filter(({ code }) => knownTable(code, known).tokens.length === 0);
  if (open.length === 0) return null;
  // Any other order would move a row from under a finger with every move at some table.
  const inOrder = open.toSorted(
    (a, b) => a.status.localeCompare(b.status) || a.code.localeCompare(b.code),
  );
  return (
    <section class="sh-tables" aria-labelledby="open-tables">
      <div class="sh-row">
        <h2 id="open-tables">Open tables</h2>
        {!all && open.length > SHOWN_AT_FIRST && (
          <button type="button" class="button quiet" onClick={() => setAll(true)}>
            Show all ({open.length})
          </button>
        )}
      </div>
      <ul class="sh-list">
        {inOrder.slice(0, all ? undefined : SHOWN_AT_FIRST).map((table) => (
          <TableRow key={table.code} code={table.code} table={table} status={statusOf(table)}>
            <a
              class="button quiet icon"
              href={paths.tv(table.code)}
              aria-label={`Show ${titleOf(table)} on this screen, as a TV`}
              title="Show it as a TV"
            >
              <TvIcon />
            </a>
          </TableRow>
        ))}
      </ul>
    </section>
  );
}
