import { HelpPanel } from "../help/HelpPanel";
import type { Play } from "./usePlay";

/** The help panel, joined to the answer form and the question in hand. */
export function Adviser({ play, onTaken }: { play: Play; onTaken?(): void }) {
  return (
    <HelpPanel
      help={play.help}
      notes={play.notes}
      onSolve={() => play.setAnswering(true)}
      onTake={(question) => {
        play.setDraft(question);
        play.help.dismiss();
        onTaken?.();
      }}
    />
  );
}
