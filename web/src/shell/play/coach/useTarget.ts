import { useEffect, useState } from "preact/hooks";

/** As CSS lengths. */
type Box = Record<"left" | "top" | "width" | "height", string>;

const LOOK_EVERY = 100;

/**
 * The visible part of what a tip or a player points at. It is looked up again and again, because a game may
 * move, hide or redraw it at any moment, and no observer reports all three.
 */
export function useTarget(name: string | undefined, attribute = "data-lesson"): Box | null {
  const [box, setBox] = useState<Box | null>(null);
  useEffect(() => {
    let scrolledTo: Element | undefined;
    function look() {
      const all = name ? document.querySelectorAll(`[${attribute}="${CSS.escape(name)}"]`) : [];
      const element = [...all].find((one) => one.getClientRects().length > 0);
      if (element !== scrolledTo) element?.scrollIntoView({ block: "nearest", inline: "nearest" });
      scrolledTo = element;
      const next = element ? visiblePart(element) : null;
      setBox((old) => (JSON.stringify(old) === JSON.stringify(next) ? old : next));
    }
    look();
    const timer = setInterval(look, LOOK_EVERY);
    return () => clearInterval(timer);
  }, [name]);
  return box;
}

function visiblePart(element: Element): Box | null {
  let { left, top, right, bottom } = element.getBoundingClientRect();
  for (let parent = element.parentElement; parent; parent = parent.parentElement) {
    if (getComputedStyle(parent).overflow === "visible") continue;
    const frame = parent.getBoundingClientRect();
    [left, top] = [Math.max(left, frame.left), Math.max(top, frame.top)];
    [right, bottom] = [Math.min(right, frame.right), Math.min(bottom, frame.bottom)];
  }
  return right > left && bottom > top
    ? {
        left: `${left}px`,
        top: `${top}px`,
        width: `${right - left}px`,
        height: `${bottom - top}px`,
      }
    : null;
}
