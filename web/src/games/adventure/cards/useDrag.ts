import { useEffect, useRef, useState } from "preact/hooks";

/** Pixels of travel that turn a press into a drag. */
const SLACK = 8;
/** A finger held this long lifts the card, even where a swipe would scroll. */
const HOLD_MS = 180;

export interface Drag {
  card: string;
  x: number;
  y: number;
  /** The `data-drop` value under the pointer. */
  over: string | null;
}

function targetAt(x: number, y: number): string | null {
  return document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-drop]")?.dataset.drop ?? null;
}

/** Drags a card by mouse, pen or finger onto any element with a `data-drop` attribute. */
export function useDrag(onDrop: (card: string, target: string) => void) {
  const [drag, setDrag] = useState<Drag | null>(null);
  const latestDrop = useRef(onDrop);
  latestDrop.current = onDrop;
  const gesture = useRef<AbortController | null>(null);
  useEffect(() => () => gesture.current?.abort(), []);

  function grab(card: string, press: PointerEvent) {
    if (!press.isPrimary || press.button !== 0) return;
    gesture.current?.abort();
    const controller = new AbortController();
    gesture.current = controller;
    const { signal } = controller;
    let lifted = false;
    let moved = false;

    const follow = ({ clientX: x, clientY: y }: PointerEvent) => {
      lifted = true;
      setDrag({ card, x, y, over: targetAt(x, y) });
    };
    const move = (event: PointerEvent) => {
      moved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLACK;
      if (lifted || moved) follow(event);
    };
    const release = (event: PointerEvent) => {
      controller.abort();
      if (!moved) return;
      swallowClick();
      const target = targetAt(event.clientX, event.clientY);
      if (target) latestDrop.current(card, target);
    };
    let held = false;
    const hold = setTimeout(() => {
      held = true;
      if (press.pointerType === "touch") follow(press);
    }, HOLD_MS);

    signal.addEventListener("abort", () => {
      clearTimeout(hold);
      setDrag(null);
    });
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", () => controller.abort(), { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && controller.abort(), { signal });
    addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    addEventListener("touchmove", (event) => held && event.cancelable && event.preventDefault(), {
      signal,
      passive: false,
    });
  }

  return { drag, grab };
}

/** A drag that ends where it began would otherwise count as a tap too. */
function swallowClick() {
  const stop = (event: Event) => event.stopPropagation();
  addEventListener("click", stop, { capture: true, once: true });
  setTimeout(() => removeEventListener("click", stop, { capture: true }));
}
