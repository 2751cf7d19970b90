import { useEffect, useRef } from "preact/hooks";

/**
 * Keeps a keyboard player's place. A control marked `data-next` takes the focus when it appears,
 * and when the focused control goes, the focus returns to the last thing used on the board.
 */
export function useKeyboardFocus() {
  const root = useRef<HTMLDivElement>(null);
  const byKeyboard = useRef(false);
  const origin = useRef<HTMLElement | null>(null);
  const offered = useRef<Element | null>(null);

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const note = ({ type, target }: Event) => {
      byKeyboard.current = type === "keydown";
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
    if (!byKeyboard.current || document.querySelector("dialog[open]")) return;
    if (next && appeared) next.focus();
    else if (document.activeElement === document.body) {
      (origin.current?.isConnected ? origin.current : find(".adv-marker"))?.focus();
    }
  });

  return root;
}
