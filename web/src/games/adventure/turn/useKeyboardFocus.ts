import { useEffect, useRef } from "preact/hooks";

// Known before the board is, so that a game begun by keyboard starts with the focus on it.
let byKeyboard = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(type, () => {
    byKeyboard = type === "keydown";
  });
}

/**
 * Keeps a keyboard player's place. A control marked `data-next` takes the focus when it appears,
 * and when the focused control goes, the focus returns to the last thing used on the board.
 */
export function useKeyboardFocus() {
  const root = useRef<HTMLDivElement>(null);
  const origin = useRef<HTMLElement | null>(null);
  const offered = useRef<Element | null>(null);

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const note = ({ target }: Event) => {
      if (target instanceof HTMLElement && target.dataset.drop) origin.current = target;
    };
    addEventListener("keydown", note, { signal });
    addEventListener("pointerdown", note, { signal });
    return () => controller.abort();
  }, []);

  useEffect(() => {
    const find = (selector: string) => root.current?.querySelector<HTMLElement>(selector) ?? null;
    const next = find("[data-next]:enabled");
    const appeared = next !== offered.current;
    offered.current = next;
    if (!byKeyboard || document.querySelector("dialog[open]")) return;
    if (next && appeared) next.focus();
    else if (document.activeElement === document.body) {
      (origin.current?.isConnected ? origin.current : find(".adv-marker"))?.focus();
      // On a phone, the story can be covering the scene.
      if (document.activeElement === document.body) find(".adv-feed")?.focus();
    }
  });

  return root;
}
