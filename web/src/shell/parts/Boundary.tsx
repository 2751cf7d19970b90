import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import Dice from "~icons/game-icons/rolling-dices";
import { messageOf } from "../net/api";
import { HomeButton, Notice, ReloadButton } from "./Notice";

/** Stands between a fault in the page and a blank screen. */
export function Boundary({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (!error) return <>{children}</>;
  return (
    <Notice
      icon={<Dice />}
      title="The page has dropped its dice"
      actions={
        <>
          <ReloadButton />
          <HomeButton quiet />
        </>
      }
    >
      <p>Every move is safe on the server. Reload to carry on where you were.</p>
      <code>{messageOf(error)}</code>
    </Notice>
  );
}
