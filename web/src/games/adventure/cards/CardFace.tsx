import Lock from "~icons/lucide/lock";
import { signed } from "../lookup";
import { Picture } from "../parts/Picture";
import { SymbolMark } from "../parts/SymbolMark";
import type { CardView } from "../wire";

/** The inside of an `.adv-card`. */
export function CardFace({ card }: { card: CardView }) {
  return (
    <>
      <Picture art={card.art} name={card.name} />
      <span class="adv-card-number">
        {card.id}
        {card.bound && <Lock />}
      </span>
      <SymbolMark id={card.symbol} />
      {card.points !== 0 && (
        <span class="adv-card-points" data-loss={card.points < 0}>
          {signed(card.points)}
        </span>
      )}
      <span class="adv-card-name">{card.name}</span>
    </>
  );
}
