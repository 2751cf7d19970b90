import { useLayoutEffect, useRef } from "preact/hooks";

const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Makes the buttons in an element one stop for Tab. Arrows go to the nearest in that direction. */
export function useArrowKeys<Target extends HTMLElement = HTMLDivElement>() {
  const ref = useRef<Target>(null);
  const last = useRef<EventTarget | null>(null);
  const buttons = () => [...(ref.current?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];

  function moveStop() {
    const all = buttons();
    const stop = all.find((button) => button === last.current) ?? all[0];
    for (const button of all) button.tabIndex = button === stop ? 0 : -1;
  }
  useLayoutEffect(moveStop);

  function onFocusIn(event: FocusEvent) {
    last.current = event.target;
    moveStop();
  }

  function onKeyDown(event: KeyboardEvent) {
    const direction = DIRECTIONS[event.key];
    if (!direction || event.altKey) return;
    event.preventDefault();
    const [dx, dy] = direction;
    const from = centre(event.target as HTMLElement);
    const ahead = buttons().flatMap((button) => {
      const { x, y } = centre(button);
      const along = (x - from.x) * dx + (y - from.y) * dy;
      const aside = Math.abs((x - from.x) * dy + (y - from.y) * dx);
      return along > 10 ? [{ button, distance: along + 4 * aside }] : [];
    });
    ahead.sort((a, b) => a.distance - b.distance)[0]?.button.focus();
  }

  // Without this, a listener who tabs past hears of only one button.
  return { ref, onFocusIn, onKeyDown, "aria-description": "The arrow keys move within this." };
}

function centre(element: HTMLElement) {
  const box = element.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
