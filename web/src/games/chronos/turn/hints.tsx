import { useState } from "preact/hooks";
import Bulb from "~icons/lucide/lightbulb";
import type { Table } from "../model";
import type { Suggestion } from "../wire";
import { withHint } from "./intent";
import { Prompt } from "./Prompt";
import type { Turn } from "./useTurn";

/** Asks the coach. An answer that comes after the turn has passed lapses with its intent. */
export function HintButton({ table, turn }: { table: Table; turn: Turn }) {
  const [asking, setAsking] = useState(false);
  if (!table.view.setup.hints || !turn.active) return null;

  async function ask() {
    if (asking) return;
    setAsking(true);
    await table.query("suggest", {}).then(
      (hint) => turn.intend(withHint(table.view, table.seat ?? 0, hint)),
      (error: Error) => turn.intend({ noHint: error.message }),
    );
    setAsking(false);
  }

  return (
    <button
      type="button"
      class="button icon"
      title="Hint"
      aria-label="Hint"
      aria-busy={asking}
      onClick={ask}
    >
      <Bulb />
    </button>
  );
}

export function Hint({ turn, hint }: { turn: Turn; hint: Suggestion }) {
  return (
    <>
      <Prompt title="The coach suggests" onCancel={() => turn.intend({})}>
        <button type="button" class="button primary" onClick={() => turn.commit(hint.action)}>
          Play it
        </button>
      </Prompt>
      <p class="ch-reason" role="status">
        {hint.reason}
      </p>
    </>
  );
}
