import { useEffect, useRef } from "preact/hooks";
import Undo from "~icons/lucide/undo-2";
import { useTask } from "../../hooks";
import { requestId } from "../../net/api";
import { toast } from "../../parts/Toasts";
import type { Session } from "../../table/session";
import "./undo.css";

/** Takes back the last move made on this device, while the game allows it. */
export function UndoButton({ session }: { session: Session }) {
  const { state, table, token, call, show } = session;
  const task = useTask();
  useEffect(() => void (task.problem && toast(task.problem)), [task.problem]);

  // A shared device shows the next seat at once, and that seat is not told of the other's undo.
  const offer = useRef<{ token: string; seq: number; at: number }>(undefined);
  if (token && state.undo !== null && !table.seats[state.you ?? 0]?.bot) {
    offer.current = { token, seq: state.undo, at: state.seq };
  }
  const open = offer.current?.at === state.seq ? offer.current : undefined;

  const undo = () =>
    open &&
    task.run(async () => {
      await call(open.token, "POST", "/undo", { id: requestId(), seq: open.seq });
      if (open.token !== token) show(open.token);
    });

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const pressed = (event.ctrlKey || event.metaKey) && event.key === "z" && !event.repeat;
      if (pressed && !document.activeElement?.closest("input, textarea, dialog")) undo();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  // A game in which nothing can be undone never shows it.
  if (!offer.current) return null;
  return (
    <button
      type="button"
      class="button quiet sh-bar-button sh-undo"
      aria-label="Undo"
      title="Undo (Ctrl+Z)"
      disabled={!open}
      onClick={undo}
    >
      <Undo /> <span>Undo</span>
    </button>
  );
}
