/**
 * localStorage, where a browser allows it. What it refuses rides in this tab's history, which
 * outlasts a reload but not the tab.
 */
import { Store } from "../store";

const PREFIX = "tabletime.";

/** What localStorage has refused, by key. */
export const unsaved = new Store<Record<string, unknown>>(history.state?.unsaved ?? {});

function keepInHistory() {
  if (!history.state?.unsaved && Object.keys(unsaved.value).length === 0) return;
  try {
    history.replaceState({ ...history.state, unsaved: unsaved.value }, "");
  } catch {
    // Safari allows only so many of these a minute. The next change makes up for it.
  }
}

unsaved.subscribe(keepInHistory);
// Each entry of the history has a state of its own.
for (const event of ["hashchange", "popstate"]) addEventListener(event, keepInHistory);

export function load(key: string): unknown {
  if (key in unsaved.value) return unsaved.value[key];
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Saving null removes the key. */
export function save(key: string, value: unknown) {
  const { [key]: _, ...others } = unsaved.value;
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    if (key in unsaved.value) unsaved.value = others;
  } catch {
    unsaved.value = { ...others, [key]: value };
  }
}
