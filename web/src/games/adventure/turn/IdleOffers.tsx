import { characterOf } from "../lookup";
import { listed, useTable } from "../table";
import { idleOffers } from "./plan";
import type { Pointer } from "./useSelection";

/** The buttons for a turn in which nothing is touched: passing, or stepping out. */
export function IdleOffers({ pointer }: { pointer: Pointer }) {
  const table = useTable();
  const actor = characterOf(table.view, table.view.turn?.character);
  return (
    <div class="adv-offers">
      {idleOffers(table).map((offer) => (
        <button
          type="button"
          key={offer.label}
          class={`button ${offer.steps[0]?.type === "step-out" ? "primary" : ""}`}
          disabled={table.busy}
          onClick={() => pointer.accept(offer)}
        >
          {offer.label}
        </button>
      ))}
      {actor && listed(table, "board").length > 0 && (
        <button
          type="button"
          class="button"
          disabled={table.busy}
          onClick={() => pointer.board(actor.level)}
        >
          Pass
        </button>
      )}
    </div>
  );
}
