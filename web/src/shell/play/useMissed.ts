import { useEffect, useRef, useState } from "preact/hooks";
import { knownTable, rememberTable } from "../device/memory";
import type { Session } from "../table/session";

/** One move missed in a reload, or a glance at another app, is not worth a word. */
const LONG_ABSENCE = 60_000;
/** A phone that wakes needs this long to hear how the table stands. */
const CATCH_UP_WITHIN = 5000;

/** The seq at which a returning player left, while they may want to read what they missed. */
export function useMissed({ code, state, token, live }: Session) {
  const [since, setSince] = useState<number | null>(null);
  const [backAt, setBackAt] = useState(Date.now);
  const seq = useRef(state.seq);
  seq.current = state.seq;

  useEffect(() => {
    if (!token) return;
    function leave() {
      // Leaving the table for good has forgotten it, and it must stay forgotten.
      if (knownTable(code).tokens.length === 0) return;
      rememberTable(code, () => ({ left: { seq: seq.current, at: Date.now() } }));
    }
    const onVisibility = () => (document.hidden ? leave() : setBackAt(Date.now()));
    addEventListener("visibilitychange", onVisibility);
    return () => {
      removeEventListener("visibilitychange", onVisibility);
      leave();
    };
  }, [code, Boolean(token)]);

  const checked = useRef(0);
  useEffect(() => {
    const { left } = knownTable(code);
    if (!left || checked.current === backAt || Date.now() - backAt > CATCH_UP_WITHIN) return;
    if (state.seq === left.seq) return;
    checked.current = backAt;
    if (state.seq > left.seq + 1 || backAt - left.at > LONG_ABSENCE) setSince(left.seq);
  }, [backAt, state.seq]);

  useEffect(() => void (live.sending && setSince(null)), [live.sending]);
  return { since, dismiss: () => setSince(null) };
}
