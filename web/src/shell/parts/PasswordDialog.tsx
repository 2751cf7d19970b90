import { useState } from "preact/hooks";
import { Dialog } from "../../ui";
import { asking } from "../net/password";
import { useStore } from "../store";
import { Form } from "./Form";
import { Problem } from "./Notice";

/** Opens over whatever is on screen, when the server wants its password. */
export function PasswordDialog() {
  const asked = useStore(asking);
  const [typed, setTyped] = useState("");
  if (!asked) return null;
  function answer(password: string | null) {
    asked?.answer(password);
    setTyped("");
  }
  return (
    <Dialog
      title="This server has a password"
      onClose={() => answer(null)}
      footer={
        <button type="submit" form="server-password" class="button primary">
          Continue
        </button>
      }
    >
      <Form id="server-password" onSubmit={() => answer(typed)}>
        <p>Ask whoever runs it. You need it only once, and the friends you invite never do.</p>
        <label class="sh-field">
          <span class="ui-label">Password</span>
          <input
            type="password"
            required
            autofocus
            autocomplete="current-password"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <Problem text={asked.again ? "That is not the password." : undefined} />
      </Form>
    </Dialog>
  );
}
