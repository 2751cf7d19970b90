import { useEffect, useState } from "preact/hooks";
import Hourglass from "~icons/lucide/hourglass";
import WifiOff from "~icons/lucide/wifi-off";
import { raise } from "../parts/Toasts";
import type { Session } from "./session";

const SLOW_AFTER = 2000;

/** Says so whenever what is on screen may be out of date, or a move has not been stored. */
export function LinkBanner({ session }: { session: Session }) {
  const { link, sending, trouble } = session.live;
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = setTimeout(() => setSlow(sending), SLOW_AFTER);
    return () => clearTimeout(timer);
  }, [sending]);

  const offline = link === "offline";
  const headline = offline ? "Offline. Reconnecting…" : slow && sending && "Sending your move…";
  return (
    <div role="alert">
      {(headline || trouble) && (
        <div ref={raise} class="sh-link-banner" popover="manual">
          {offline ? <WifiOff /> : <Hourglass />}
          <p>
            <strong>{headline}</strong> {trouble}{" "}
            {sending &&
              (offline || trouble) &&
              "Your move is not confirmed yet. It will be sent again."}
          </p>
        </div>
      )}
    </div>
  );
}
