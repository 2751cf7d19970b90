import { useEffect, useRef, useState } from "preact/hooks";
import { attempt } from "../parts/Toasts";
import type { Session } from "../table/session";
import type { LogEntry, ReplayFrame } from "../wire";
import type { Screen } from "./screenProps";

type Frame = Pick<Screen, "seq" | "seat" | "view" | "activeSeats" | "log"> & {
  undoneBy: number | null;
};

/**
 * A seat's screen after move `seq`. The last one stays up while the next is fetched, and only one
 * is fetched at a time, so that dragging the slider does not ask for every move on the way.
 */
export function useReplayFrame({ token, call, live }: Session, seat: number, seq: number) {
  const [frame, setFrame] = useState<Frame | null>(null);
  const logs = useRef(new Map<number, LogEntry[]>());
  const fetching = useRef(false);

  async function fetchFrame() {
    const log =
      logs.current.get(seat) ?? (await call<LogEntry[]>(token, "GET", `/log?seat=${seat}`));
    logs.current.set(seat, log);
    const { view, active_seats, undone_by } = await call<ReplayFrame>(
      token,
      "GET",
      `/replay/${seq}?seat=${seat}`,
    );
    return {
      seq,
      seat,
      view,
      activeSeats: active_seats,
      undoneBy: undone_by,
      log: log.filter((entry) => entry.seq <= seq),
    };
  }

  useEffect(() => {
    if (fetching.current || (frame?.seq === seq && frame.seat === seat)) return;
    fetching.current = true;
    const fetched = fetchFrame().finally(() => {
      fetching.current = false;
    });
    attempt(fetched.then(setFrame));
  }, [seat, seq, frame, live.link]);

  return frame;
}
