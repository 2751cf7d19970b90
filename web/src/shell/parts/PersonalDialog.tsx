import { useState } from "preact/hooks";
import { Dialog } from "../../ui";
import { memory } from "../device/memory";
import { ownSeats, pack } from "../device/personalLink";
import { reachable } from "../net/server";
import { parseRoute, paths, redirect } from "../route";
import { useStore } from "../store";
import { Form } from "./Form";
import { Problem } from "./Notice";
import { CopyLink, Qr } from "./Share";

/** Beyond this, a QR code is too fine for a phone to read from a screen. */
const LONGEST_QR = 800;
const TABLES_IN_SHORT_LINK = 3;

/** Carries this browser's seats and medals out, or another's in. */
export function PersonalDialog({ onClose }: { onClose(): void }) {
  const all = useStore(memory);
  const tables = ownSeats(all);
  const path = paths.personal(pack({ ...all, tables }));
  const latest = { ...all, tables: tables.slice(0, TABLES_IN_SHORT_LINK), keepsakes: {} };
  const tooLong = path.length > LONGEST_QR;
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
        <Qr path={tooLong ? paths.personal(pack(latest)) : path} />
        {tooLong && reachable() && (
          <p class="ui-hint">
            The QR code has room for your latest seats only. The link carries everything.
          </p>
        )}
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
