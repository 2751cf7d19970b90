import { Dialog } from "../../ui";
import type { Session } from "./session";
import { useCover } from "./useCover";

interface Props {
  session: Session;
  view: unknown;
  onClose(): void;
}

export function RulesDialog({ session, view, onClose }: Props) {
  const { game, module } = session;
  const cover = useCover(session);
  return (
    <Dialog title={`How to play ${game.title}`} shape="wide" onClose={onClose}>
      <module.Rules view={view} preview={cover?.preview} />
    </Dialog>
  );
}
