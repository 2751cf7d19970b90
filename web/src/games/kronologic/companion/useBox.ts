/** A case from the physical box: what was typed in, kept on this device, and the view that it gives. */
import { useEffect, useState } from "preact/hooks";
import type { PageProps } from "../../contract";
import type { Box, Sheet, View, Wire } from "../wire";
import type { Drawing } from "./drawing";

const FORMAT = "tabletime-companion/1";
const RETRY_MS = 4000;

export interface Kept {
  format: typeof FORMAT;
  box: Box | null;
  sheet: Sheet | null;
  /** The player's own board, which outlasts every case. */
  drawing: Drawing | null;
}

export function useBox({ stash, queryGame }: PageProps<Wire>) {
  function load(): Kept {
    const found = stash.load("companion") as Kept | null;
    return found?.format === FORMAT
      ? found
      : { format: FORMAT, box: null, sheet: null, drawing: null };
  }
  const [kept, setKept] = useState(load);
  const [view, setView] = useState<View | null>(null);
  const [problem, setProblem] = useState<string | null>(null);

  // Another tab may have entered cards meanwhile.
  useEffect(() => {
    const reload = () => setKept(load());
    addEventListener("storage", reload);
    return () => removeEventListener("storage", reload);
  }, []);

  // A card is kept before the server hears of it, so a phone that has just woken loses nothing.
  useEffect(() => {
    let current = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function ask(box: Box) {
      try {
        const next = await queryGame("box", box);
        if (!current) return;
        setView(next);
        setProblem(null);
      } catch (error) {
        if (!current) return;
        setProblem((error as Error).message);
        timer = setTimeout(() => ask(box), RETRY_MS);
      }
    }
    if (kept.box) void ask(kept.box);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify(kept.box)]);

  function keep(change: Partial<Kept>) {
    const next = { ...load(), ...change };
    stash.save("companion", next);
    setKept(next);
  }

  return { kept, keep, view, setView, problem };
}
