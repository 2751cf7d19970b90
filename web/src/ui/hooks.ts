import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

export function useMediaQuery(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const list = matchMedia(query);
    const update = () => setMatches(list.matches);
    update();
    list.addEventListener("change", update);
    return () => list.removeEventListener("change", update);
  }, [query]);
  return matches;
}

export function useReducedMotion(): boolean {
  return useMediaQuery("(prefers-reduced-motion: reduce)");
}

/**
 * Calls `onNew`, before the browser paints, with the entries that join the log after mounting.
 * A log that shrinks, as when a replay steps back, calls nothing.
 */
export function useNewEvents<Entry>(log: readonly Entry[], onNew: (entries: Entry[]) => void) {
  const seen = useRef(log.length);
  useLayoutEffect(() => {
    const entries = log.slice(seen.current);
    seen.current = log.length;
    if (entries.length > 0) onNew(entries);
  }, [log.length]);
}

/** A ref to put on an element, and that element's inner size, which is 0 by 0 until measured. */
export function useElementSize<Target extends Element = HTMLDivElement>() {
  const [element, setElement] = useState<Target | null>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    if (!element) return;
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  return [setElement as (element: Target | null) => void, size] as const;
}
