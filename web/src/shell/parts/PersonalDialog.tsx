import { useState } from "preact/hooks";
import { Dialog } from "../../ui";
import { fillLocker } from "../device/locker";
import { memory } from "../device/memory";
import { pack } from "../device/personalLink";
import { useLoaded } from "../hooks";
import { parseRoute, paths, redirect } from "../route";
import { useStore } from "../store";
import { Form } from "./Form";
import { Problem } from "./Notice";
import { CopyLink, Qr } from "./Share";

/** Beyond this, a QR code is too fine for a phone to read from a screen. */
const LONGEST_QR = 800;

/** Carries this browser's seats and medals out, or another's in. */
export function PersonalDialog({ onClose }: { onClose(): void }) {
  const whole = pack(useStore(memory));
  // A short link needs nothing of the server, and so outlives its database.
  const fits = whole.length <= LONGEST_QR;
  const locker = useLoaded(whole, async () => (fits ? undefined : fillLocker()));
  const path = paths.personal(locker.value ?? whole);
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
        {(fits || locker.value) && <Qr path={path} />}
        {locker.problem && <p class="ui-hint">{locker.problem} This longer link still works.</p>}
        {(fits || locker.value || locker.problem) && <CopyLink path={path} label="Personal link" />}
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
