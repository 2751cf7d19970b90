import Eye from "~icons/lucide/eye";
import { SeatBadge, seatColor } from "../../ui";
import type { Session } from "../table/session";

/** Stands in for the board while a shared device changes hands. The board is not drawn under it. */
export function Curtain({ session, onLift }: { session: Session; onLift(): void }) {
  const { held, shown, token, players, state } = session;
  const seated = held.flatMap((one) => {
    const player = players[one.seat];
    return player ? [{ ...one, player }] : [];
  });
  const player = seated.find((one) => one.token === shown)?.player;
  if (!player) return null;
  return (
    <div class="sh-curtain" style={{ "--seat": seatColor(player.seat) }}>
      <SeatBadge player={player} />
      <h2>Pass the device to {player.name}</h2>
      <p>Everyone else, look away.</p>
      <button
        key={shown}
        type="button"
        class="button primary"
        aria-busy={token !== shown}
        ref={takeFocus}
        onClick={onLift}
      >
        <Eye /> I’m {player.name}
      </button>
      <div class="sh-row">
        {seated
          .filter((one) => one.token !== shown)
          .map((one) => (
            <button
              key={one.token}
              type="button"
              class="button quiet"
              onClick={() => session.show(one.token)}
            >
              <SeatBadge player={one.player} />
              Switch to {one.player.name}
              {state.active_seats.includes(one.seat) && " (to play)"}
            </button>
          ))}
      </div>
    </div>
  );
}

const takeFocus = (button: HTMLElement | null) => void button?.focus({ preventScroll: true });
