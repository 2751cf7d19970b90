import { useTable } from "../table";
import { idleOffers } from "./plan";
import type { Pointer } from "./useSelection";

/** The buttons for a turn in which nothing is touched: passing, or stepping out. */
export function IdleOffers({ pointer }: { pointer: Pointer }) {
  const table = useTable();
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
    </div>
  );
}
