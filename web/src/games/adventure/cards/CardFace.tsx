import Lock from "~icons/lucide/lock";
import { shownId, signed, symbolOf } from "../lookup";
import { Details } from "../parts/Details";
import { Picture } from "../parts/Picture";
import { SymbolMark } from "../parts/SymbolMark";
import { useTable } from "../table";
import type { CardView } from "../wire";

/** The inside of an `.adv-card`. */
export function CardFace({ card }: { card: CardView }) {
  const { view } = useTable();
  return (
    <>
      <Picture art={card.art} name={card.name} />
      <span class="adv-card-number">
        {shownId(card.id)}
        {card.bound && <Lock />}
      </span>
      <SymbolMark id={card.symbol} />
      {card.points !== 0 && (
        <span class="adv-card-points" aria-hidden="true" data-loss={card.points < 0}>
          {signed(card.points)}
        </span>
      )}
      <span class="adv-card-name">{card.name}</span>
      <Details
        of={[
          symbolOf(view, card.symbol)?.name,
          card.bound && "cannot change hands",
          card.points !== 0 && `${card.points} points`,
        ]}
      />
    </>
  );
}
