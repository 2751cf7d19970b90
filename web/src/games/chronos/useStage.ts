import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useNewEvents, useReducedMotion } from "../../ui";
import type { Cell, ChronosEvent, Table } from "./model";
import type { ControlRolled, Explored } from "./wire";

/** As long as the `ch-tumble` animation. */
const TUMBLE_MS = 750;

export interface Roll {
  seq: number;
  event: ControlRolled | Explored;
}

export interface Glide {
  seq: number;
  seat: number;
  unit: string;
  path: Cell[];
  /** Through a portal, and not on foot. */
  warps: boolean;
}

const isRoll = (event: ChronosEvent) =>
  event.type === "control-rolled" || event.type === "explored";

/**
 * Turns new events into things to watch. While a die tumbles, `table` stays as it was before the
 * roll, so that the board does not give the result away.
 */
export function useStage(live: Table) {
  const calm = useReducedMotion();
  const [rolls, setRolls] = useState<Roll[]>([]);
  const [glide, setGlide] = useState<Glide | null>(null);
  const [held, setHeld] = useState<{ seq: number; before: Table } | null>(null);
  const previous = useRef(live);

  useNewEvents(live.log, (entries) => {
    // After a jump, such as a reconnection, only the last move is worth showing.
    for (const { seq, event } of entries.filter(({ seq }) => seq === entries.at(-1)?.seq)) {
      if (isRoll(event)) {
        setRolls((shown) => [...shown.filter((roll) => roll.seq < seq).slice(-1), { seq, event }]);
        if (!calm) setHeld({ seq: live.seq, before: previous.current });
      } else if (event.type === "moved" && !calm) {
        setGlide({ ...event, seq, warps: false });
      } else if (event.type === "portal-used" && !calm) {
        setGlide({ ...event, seq, path: [event.at, event.to], warps: true });
      }
    }
  });
  useLayoutEffect(() => {
    previous.current = live;
  });
  useEffect(() => {
    if (!held) return;
    const timer = setTimeout(() => setHeld(null), TUMBLE_MS);
    return () => clearTimeout(timer);
  }, [held]);

  // Even one render of the result, before the effect holds it back, would set off its animations.
  const thrown =
    !calm &&
    live.seq > previous.current.seq &&
    live.log.some(({ seq, event }) => seq === live.seq && isRoll(event));
  const before = thrown ? previous.current : held?.seq === live.seq ? held.before : null;
  const shown = before ? { ...before, actions: [] } : live;
  return {
    table: live.mode === "play" ? shown : { ...shown, actions: [] },
    tumbling: before !== null,
    rolls: rolls.filter((roll) => roll.seq <= live.seq),
    endRoll: (roll: Roll) => setRolls((shown) => shown.filter((other) => other !== roll)),
    glide: glide?.seq === live.seq ? glide : null,
    endGlide: () => setGlide(null),
  };
}
