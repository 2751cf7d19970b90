import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import Close from "~icons/lucide/x";
import { memory, ownsAnything } from "../device/memory";
import { unsaved } from "../device/storage";
import { dismissUncaught, uncaught } from "../device/uncaught";
import { useStore } from "../store";
import { ReloadButton } from "./Notice";
import { PersonalDialog } from "./PersonalDialog";

/** A strip above the page, for a trouble with this browser rather than with a table. */
export function Warnings() {
  const fault = useStore(uncaught);
  const forgetful = "memory" in useStore(unsaved);
  const atStake = ownsAnything(useStore(memory));
  const [stage, setStage] = useState<"warning" | "link" | "warned">("warning");

  if (fault) {
    return (
      <Strip action={<ReloadButton />} onClose={dismissUncaught}>
        Part of this page has failed: <code translate={false}>{fault}</code>
      </Strip>
    );
  }
  if (!forgetful || !atStake || stage === "warned") return null;
  if (stage === "link") return <PersonalDialog onClose={() => setStage("warned")} />;
  const action = (
    <button type="button" class="button primary" onClick={() => setStage("link")}>
      Keep your link
    </button>
  );
  return (
    <Strip action={action} onClose={() => setStage("warned")}>
      This browser can’t save your seat, so closing the tab may lose it.
    </Strip>
  );
}

interface Props {
  action: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

function Strip({ action, onClose, children }: Props) {
  return (
    <div class="sh-warning" role="alert">
      <p>{children}</p>
      {action}
      <button type="button" class="button quiet icon" aria-label="Dismiss" onClick={onClose}>
        <Close />
      </button>
    </div>
  );
}
