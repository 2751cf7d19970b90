/** A modal makes the page behind it inert, which silences the page's live regions. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const MOST_KEPT = 4;

const listeners = new Set<(text: string | null) => void>();

/** Repeats to a screen reader, from inside any open dialog, what the page behind it says. */
export function relay(text: string) {
  for (const listener of listeners) listener(text);
}

/** Wipes what was relayed, as it may be a secret of the seat that is leaving the screen. */
export function forgetRelayed() {
  for (const listener of listeners) listener(null);
}

export function Relay() {
  const [lines, setLines] = useState<{ id: number; text: string }[]>([]);
  const count = useRef(0);
  useLayoutEffect(() => {
    function hear(text: string | null) {
      const id = count.current++;
      setLines((old) => (text === null ? [] : [...old, { id, text }].slice(-MOST_KEPT)));
    }
    listeners.add(hear);
    return () => void listeners.delete(hear);
  }, []);
  return (
    <div class="sr-only" aria-live="polite">
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
