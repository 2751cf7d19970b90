import { useLayoutEffect, useReducer } from "preact/hooks";

/** A value that lives outside any component, and that components can follow. */
export class Store<Value> {
  #value: Value;
  #listeners = new Set<() => void>();

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

export function useStore<Value>(store: Store<Value>): Value {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const drawn = store.value;
  useLayoutEffect(() => {
    if (store.value !== drawn) redraw();
    return store.subscribe(redraw);
  }, [store]);
  return drawn;
}
