import { Dialog, SeatBadge } from "../../ui";
import { reissue } from "./seatActions";
import type { Session } from "./session";
import { useSeatAction } from "./useSeatAction";

/** On a shared device a link must carry one player's seat, and nobody else's. */
export function MoveSeat({ session, onClose }: { session: Session; onClose(): void }) {
  const { perform, dialogs } = useSeatAction(session);
  return (
    <Dialog title="Who is moving?" onClose={onClose}>
      <div class="sh-stack">
        {session.held.map(({ seat }) => {
          const [player, link] = [session.players[seat], reissue(session, seat)];
          if (!player || !link) return null;
          return (
            <button key={seat} type="button" class="button" onClick={() => perform(link)}>
              <SeatBadge player={player} /> <bdi>{player.name}</bdi>
            </button>
          );
        })}
      </div>
      {dialogs}
    </Dialog>
  );
}
