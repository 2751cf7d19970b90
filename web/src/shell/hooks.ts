import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "./net/api";
import type { Game, Module } from "./net/server";

interface Loaded<Value> {
  value?: Value;
  problem?: string;
}

/** Loads anew whenever `key` changes, and never shows what an older key loaded. */
export function useLoaded<Value>(key: string, load: () => Promise<Value>): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value> & { key?: string }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ key, value }),
      (error) => wanted && setLoaded({ key, problem: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded.key === key ? loaded : {};
}

export async function loadModule(game: Game): Promise<Module> {
  try {
    return (await game.load()).default;
  } catch {
    throw new Error(`${game.title} could not be loaded. Check your connection, then reload.`);
  }
}

/** Runs what a button asks for, one at a time, and keeps the reason if it fails, until `inputs` change. */
export function useTask(...inputs: unknown[]) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  // A second tap can come before `busy` is drawn.
  const running = useRef(false);
  useEffect(() => setProblem(""), inputs);
  async function run(work: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setProblem("");
    await work().catch((error) => setProblem(messageOf(error)));
    running.current = false;
    setBusy(false);
  }
  return { busy, problem, run };
}

export function useTitle(title: string) {
  useEffect(() => {
    document.title = title ? `${title} · Tabletime` : "Tabletime";
  }, [title]);
}
