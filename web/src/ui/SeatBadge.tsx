import Bot from "~icons/lucide/bot";

const COLORS = ["#ff8f70", "#5cc2f2", "#f5cf52", "#6fd6a0", "#c6a0ff", "#ff9fca"];

/** A seat's colour, the same in the lobby, the bar and every game. Dark text reads on each. */
export function seatColor(seat: number): string {
  return COLORS[seat % COLORS.length] as string;
}

interface Props {
  player: { seat: number; name: string; bot?: string | null };
}

/** A disc with the player's initial, sized by the font. Screen readers need the name beside it. */
export function SeatBadge({ player }: Props) {
  return (
    <span class="ui-seat" style={{ background: seatColor(player.seat) }} aria-hidden="true">
      {player.bot ? <Bot /> : [...player.name][0]?.toUpperCase()}
    </span>
  );
}
