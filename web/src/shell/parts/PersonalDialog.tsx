import { useState } from "preact/hooks";
import { Dialog } from "../../ui";
import { memory } from "../device/memory";
import { pack } from "../device/personalLink";
import { parseRoute, paths, redirect } from "../route";
import { useStore } from "../store";
import { Form } from "./Form";
import { Problem } from "./Notice";
import { CopyLink, Qr } from "./Share";

/** Carries this browser's seats and medals out, or another's in. */
export function PersonalDialog({ onClose }: { onClose(): void }) {
  const path = paths.personal(pack(useStore(memory)));
  const [pasted, setPasted] = useState("");
  const [problem, setProblem] = useState("");

  function open() {
    // Only the fragment counts, so a link made before the server's address changed still works.
    const fragment = `#${pasted.trim().split("#")[1] ?? ""}`;
    if (["personal", "seat"].includes(parseRoute(fragment).page)) redirect(fragment);
    else setProblem("That is not a personal link. Copy the whole of it, and try again.");
  }

  return (
    <Dialog title="Your personal link" onClose={onClose}>
      <div class="sh-stack">
        <p>
          Open it in another browser to take your seats and medals there. Keep it to yourself:
          whoever has it can play as you.
        </p>
        <Qr path={path} />
        <CopyLink path={path} label="Personal link" />
        <Form onSubmit={open}>
          <div>
            <label class="ui-label" for="pasted-link">
              Saved a link when the server had another address? Paste it here.
            </label>
            <div class="sh-inline">
              <input
                id="pasted-link"
                type="text"
                required
                autocomplete="off"
                value={pasted}
                onInput={(event) => setPasted(event.currentTarget.value)}
              />
              <button type="submit" class="button">
                Open
              </button>
            </div>
          </div>
          <Problem text={problem} />
        </Form>
      </div>
    </Dialog>
  );
}
