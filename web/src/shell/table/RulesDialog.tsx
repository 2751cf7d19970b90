import { Dialog } from "../../ui";
import type { Session } from "./session";

interface Props {
  session: Session;
  view: unknown;
  onClose(): void;
}

export function RulesDialog({ session: { game, module }, view, onClose }: Props) {
  return (
    <Dialog title={`How to play ${game.title}`} shape="wide" onClose={onClose}>
      <module.Rules view={view} />
    </Dialog>
  );
}
