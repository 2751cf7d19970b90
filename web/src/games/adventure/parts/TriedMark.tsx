import Done from "~icons/lucide/repeat";
import Failed from "~icons/lucide/x";
import type { Tried } from "../wire";

export function triedLabel(tried: Tried | undefined): string | undefined {
  return tried && (tried.answered ? "tried before" : "tried before, in vain");
}

/** Marks what the card in hand has already been combined with. */
export function TriedMark({ tried }: { tried: Tried | undefined }) {
  if (!tried) return null;
  return (
    <span class="adv-tried" aria-hidden="true" title={triedLabel(tried)}>
      {tried.answered ? <Done /> : <Failed />}
    </span>
  );
}
