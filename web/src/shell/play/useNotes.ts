import { useEffect } from "preact/hooks";
import { Notebook } from "../net/notebook";
import { Store, useStore } from "../store";
import type { Session } from "../table/session";
import type { Notes } from "../wire";
import type { Screen } from "./screenProps";

const NO_NOTES = new Store<Notes | null>({ document: null });

/** The shown seat's notes. Null until they are in, so that a blank sheet never overwrites them. */
export function useNotes(session: Session): Pick<Screen, "document" | "saveDocument"> | null {
  const { code, token, state, live, held } = session;
  const notebook = token && state.you !== null ? Notebook.of(code, state.you, token) : null;
  const notes = useStore(notebook ?? NO_NOTES);

  useEffect(() => {
    if (!notebook || live.link !== "online") return;
    const sync = () => void notebook.sync();
    sync();
    addEventListener("visibilitychange", sync);
    return () => removeEventListener("visibilitychange", sync);
  }, [notebook, live.link, state.notes_version]);

  // With the other seats' notes at hand, the screen need not wait when the device changes hands.
  useEffect(() => {
    for (const one of held) {
      const other = Notebook.of(code, one.seat, one.token);
      if (other !== notebook && !other.value) void other.sync();
    }
  }, [held.length]);

  if (!notes) return null;
  return {
    document: notes.document,
    saveDocument: (document) => notebook?.write(document as Notes["document"]),
  };
}
