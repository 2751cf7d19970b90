import { useState } from "preact/hooks";
import Ellipsis from "~icons/lucide/ellipsis";
import { statusOf, TableRow } from "../home/TableRow";
import type { TableSummary } from "../wire";
import { Manage } from "./Manage";

const SHOWN_PER_STEP = 30;

interface Props {
  tables: TableSummary[];
  token: string;
  onChange(): void;
}

export function AllTables({ tables, token, onChange }: Props) {
  const [shown, setShown] = useState(SHOWN_PER_STEP);
  const [code, setCode] = useState<string | null>(null);
  const managed = tables.find((table) => table.code === code);
  if (tables.length === 0) return <p class="sh-dim">There are no such tables.</p>;

  function close() {
    setCode(null);
    onChange();
  }

  return (
    <section class="sh-tables" aria-label="Tables">
      <ul class="sh-list">
        {tables.slice(0, shown).map((table) => (
          <TableRow key={table.code} code={table.code} table={table} status={statusOf(table)}>
            <button
              type="button"
              class="button quiet icon"
              aria-label={`Manage table ${table.code}`}
              onClick={() => setCode(table.code)}
            >
              <Ellipsis />
            </button>
          </TableRow>
        ))}
      </ul>
      {tables.length > shown && (
        <button type="button" class="button quiet" onClick={() => setShown(shown + SHOWN_PER_STEP)}>
          Show older ({tables.length - shown})
        </button>
      )}
      {managed && <Manage table={managed} token={token} onClose={close} />}
    </section>
  );
}
