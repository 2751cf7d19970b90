import { signed } from "../lookup";
import { Picture } from "../parts/Picture";
import { Marked } from "../parts/Prose";
import { useTable } from "../table";
import type { CardView } from "../wire";

/** A card with its text beside it. A touch enlarges it. */
export function CardRow({ card, caption }: { card: CardView; caption: string }) {
  const { open } = useTable();
  return (
    <button
      type="button"
      class="adv-gain"
      data-burden={card.bound}
      onClick={() => open({ name: "card", card })}
    >
      <Picture art={card.art} name={card.name} />
      <span>
        <span class="adv-eyebrow">
          {caption}
          {card.points !== 0 && ` · ${signed(card.points)} points`}
        </span>
        <strong>
          <Marked text={card.name} />
        </strong>
        <span class="adv-gain-text">
          <Marked text={card.text} />
        </span>
      </span>
    </button>
  );
}
