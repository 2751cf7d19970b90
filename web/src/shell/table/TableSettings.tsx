import { useState } from "preact/hooks";
import { Dialog, Toggle } from "../../ui";
import { useTask } from "../hooks";
import { Form } from "../parts/Form";
import { Problem } from "../parts/Notice";
import type { TableInfo } from "../wire";
import type { Session } from "./session";

/** The host's choices about the table, and not the game. */
export function TableSettings({ session, onClose }: { session: Session; onClose(): void }) {
  const { table, hostToken, call } = session;
  // Only these are sent, so a dialog that was left open undoes nothing that was set elsewhere.
  const [changes, setChanges] = useState<Partial<TableInfo>>({});
  const { title, listed, chat_open } = { ...table, ...changes };
  const set = (change: Partial<TableInfo>) => setChanges({ ...changes, ...change });
  const task = useTask(title);
  const save = () => task.run(() => call(hostToken, "PUT", "/settings", changes).then(onClose));
  return (
    <Dialog title="Table settings" onClose={onClose}>
      <Form onSubmit={save}>
        <label class="sh-field">
          <span class="ui-label">The table’s name</span>
          <input
            type="text"
            value={title ?? ""}
            placeholder="Friday night"
            maxLength={40}
            autocomplete="off"
            onInput={(event) => set({ title: event.currentTarget.value })}
          />
        </label>
        <Toggle
          label="List it on the home page"
          hint="Anyone who can reach this server can then join or watch, with no code."
          checked={listed}
          onChange={(listed) => set({ listed })}
        />
        <Toggle
          label="Spectators can read the chat"
          checked={chat_open}
          onChange={(chat_open) => set({ chat_open })}
        />
        <Problem text={task.problem} />
        <button type="submit" class="button primary" disabled={task.busy}>
          Save
        </button>
      </Form>
    </Dialog>
  );
}
