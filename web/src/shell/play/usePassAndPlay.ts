import { useEffect, useState } from "preact/hooks";
import { useReducedMotion } from "../../ui";
import { isAwaited, type Session } from "../table/session";
import type { HeldSeat } from "../table/useHeldSeats";

/** Long enough for a move to finish its animation before the screen is drawn for another seat. */
const HAND_OVER_AFTER = 1200;

export interface PassAndPlay {
  /** The seat on this device that play is waiting for, if it is not the one on screen. */
  next: HeldSeat | undefined;
  /** Whether the screen must be hidden until the right person has it. */
  curtained: boolean;
  liftCurtain(): void;
}

/**
 * Where there are secrets, a player hands the device on when they have done reading.
 * Elsewhere the screen follows the turn by itself.
 */
export function usePassAndPlay(session: Session): PassAndPlay {
  const { state, table, held, shown, token, game, module, live, shared } = session;
  const playing = table.status === "playing";
  const secret = playing && (module.needsCurtain?.(state.view) ?? game.has_secrets);
  const awaited = held.filter(({ seat }) => isAwaited(state, seat));
  const next = awaited.some((one) => one.token === shown) ? undefined : awaited[0];

  const [liftedFor, setLiftedFor] = useState(shared ? undefined : shown);
  // Someone who turns to a seat out of turn keeps it until the next move.
  const [turnedAt, setTurnedAt] = useState<number | null>(null);
  const [lastShown, setLastShown] = useState(shown);
  if (shown !== lastShown) {
    setLastShown(shown);
    setLiftedFor(undefined);
    setTurnedAt(state.seq);
  }

  // Until someone has looked, as after a reload, the curtain may as well open for the seat to play.
  const unseen = liftedFor === undefined && turnedAt === null;
  const follows = (unseen || !secret) && !live.sending && turnedAt !== state.seq;
  const follow = follows ? next?.token : undefined;
  const delay = useReducedMotion() || secret || !game.has_secrets ? 0 : HAND_OVER_AFTER;
  useEffect(() => {
    if (!follow) return;
    const timer = setTimeout(() => session.show(follow), delay);
    return () => clearTimeout(timer);
  }, [follow]);

  return {
    next,
    curtained: secret && shown !== undefined && (token !== shown || liftedFor !== shown),
    liftCurtain: () => setLiftedFor(shown),
  };
}
