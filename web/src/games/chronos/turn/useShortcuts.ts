import { useLayoutEffect } from "preact/hooks";
import { VERBS } from "./intent";
import type { Turn } from "./useTurn";

/** Escape cancels. While the focus is in the game, 1–6 press an action and U goes to the units. */
export function useShortcuts(turn: Turn) {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (event.key === "Escape") return turn.intend({});
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const screen = document.activeElement?.closest(".ch-screen");
      const verb = VERBS[Number(event.key) - 1];
      if (!verb && event.key !== "u") return;
      const button = screen?.querySelector<HTMLElement>(
        verb ? `[data-verb="${verb}"]` : ".ch-forces button:not(.barred)",
      );
      button?.focus();
      if (verb) button?.click();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [turn]);
}
