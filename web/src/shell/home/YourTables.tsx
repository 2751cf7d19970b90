import { useEffect, useState } from "preact/hooks";
import Ghost from "~icons/lucide/ghost";
import Close from "~icons/lucide/x";
import { listed } from "../../ui";
import { dropToken, forgetTable, type KnownTable, memory, rememberTable } from "../device/memory";
import { keepNamesAt } from "../device/names";
import { asApiError, request } from "../net/api";
import { gameAt } from "../net/server";
import { Confirm } from "../parts/Confirm";
import { paths } from "../route";
import { useStore } from "../store";
import { isOver } from "../table/session";
import type { TableState } from "../wire";
import { standing } from "../words";
import "./tables.css";

const SHOWN_AT_FIRST = 3;
const SHOWN_PER_STEP = 9;
const REFRESH_EVERY = 5000;

export function YourTables() {
  const { tables } = useStore(memory);
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  if (tables.length === 0) return null;
  return (
    <section class="sh-tables" aria-labelledby="your-tables">
      <div class="sh-row">
        <h2 id="your-tables">Your tables</h2>
        {tables.length > shown && (
          <button
            type="button"
            class="button quiet"
            onClick={() => setShown(shown + SHOWN_PER_STEP)}
          >
            Show older ({tables.length - shown})
          </button>
        )}
      </div>
      <ul class="sh-list">
        {tables.slice(0, shown).map((known) => (
          <Row key={known.code} known={known} />
        ))}
      </ul>
    </section>
  );
}

function Row({ known }: { known: KnownTable }) {
  const { code, tokens, gone } = known;
  const { state, trouble } = useStatus(known);
  const [asking, setAsking] = useState(false);
  const game = state && gameAt(state.table);
  const status = gone
    ? "No longer on this server"
    : (trouble ?? (state && standing(state, state.you)));
  const labels = state?.table.labels.filter((label) => label !== game?.title).join(" · ");
  const holdsLiveSeat = tokens.length > 0 && !gone && !(state && isOver(state.table));

  return (
    <li class={status === "Your turn" ? "sh-known yours" : "sh-known"}>
      <a href={paths.table(code)}>
        <span class="sh-cover" data-game={game?.id} aria-hidden="true">
          {game ? <game.Cover /> : <Ghost class="sh-known-blank" />}
        </span>
        <span class="sh-known-text">
          <strong>{game?.title ?? `Table ${code}`}</strong>
          <span class="sh-known-status">{status ?? "Looking…"}</span>
          {labels && <span class="sh-dim">{labels}</span>}
          {state && (
            <span class="sh-dim" translate={false}>
              {code} · {listed(state.table.seats.map(({ name }) => name))}
            </span>
          )}
        </span>
      </a>
      <button
        type="button"
        class="button quiet icon"
        aria-label={`Forget table ${code}`}
        onClick={() => (holdsLiveSeat ? setAsking(true) : forgetTable(code))}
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
    </li>
  );
}

/** Asks after a table now and then, for as long as it can still change. */
function useStatus({ code, tokens, gone }: KnownTable) {
  const [status, setStatus] = useState<{ state?: TableState; trouble?: string }>({});
  const token = tokens[0];
  const settled = gone || (status.state && isOver(status.state.table));

  useEffect(() => {
    if (settled) return;
    async function ask() {
      try {
        const state = await request<TableState>("GET", `tables/${code}`, { token });
        keepNamesAt(state.table);
        setStatus({ state });
      } catch (error) {
        const fault = asApiError(error).code;
        if (fault === "no-such-table") rememberTable(code, () => ({ gone: true }));
        else if (fault === "bad-token" && token) dropToken(code, token);
        else {
          const trouble = fault === "damaged-table" ? "Damaged" : "The server does not answer";
          setStatus((old) => ({ ...old, trouble }));
        }
      }
    }
    void ask();
    const timer = setInterval(() => document.hidden || ask(), REFRESH_EVERY);
    return () => clearInterval(timer);
  }, [code, token, settled]);

  return status;
}
