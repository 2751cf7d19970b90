import { useEffect } from "preact/hooks";
import { isAwaited, type Session } from "../table/session";

/** On a shared device, time runs only for the player who has the screen before them. */
export function usePausedTimers(session: Session, curtained: boolean) {
  const { state, held, shown, deadline, live, call } = session;
  const timed = held.length > 1 && deadline !== null && live.link === "online";
  const changes = held.flatMap(({ seat, token }) => {
    const waiting = isAwaited(state, seat) && (curtained || token !== shown);
    const paused = Boolean(state.table.seats[seat]?.paused);
    return (waiting ? timed && !paused : paused) ? [{ token, paused: waiting }] : [];
  });
  useEffect(() => {
    // A refusal only means that time runs on, which the countdown shows.
    for (const { token, paused } of changes)
      call(token, "PUT", "/pause", { paused }).catch(() => {});
  }, [JSON.stringify(changes)]);
}
