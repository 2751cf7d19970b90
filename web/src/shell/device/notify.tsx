/** The browser's own notifications. They exist only in a secure context, and need the page open. */
import { useEffect } from "preact/hooks";
import { Toggle } from "../../ui";
import { toast } from "../parts/Toasts";
import { Store, useStore } from "../store";
import { load, save } from "./storage";

const offered = isSecureContext && "Notification" in window;
const wanted = new Store(load("notify") === true);
wanted.subscribe(() => save("notify", wanted.value));

export const notifying = () => offered && wanted.value && Notification.permission === "granted";

export function NotifyToggle() {
  useStore(wanted);
  if (!offered) return null;

  async function change(on: boolean) {
    const allowed = on && (await Notification.requestPermission()) === "granted";
    if (on && !allowed) toast("This browser blocks notifications. Allow them for this site first.");
    wanted.value = allowed;
  }

  return (
    <Toggle
      label="Notify me when it’s my turn"
      hint="While Tabletime is open in the background"
      checked={notifying()}
      onChange={change}
    />
  );
}

/** Tells a player who is looking elsewhere that the table with this name waits for them. */
export function useTurnNotice(code: string, title: string, awaited: boolean) {
  useEffect(() => {
    if (!awaited || !notifying() || (document.hasFocus() && !document.hidden)) return;
    const shown = show(code, title);
    const withdraw = () => void shown.then((notice) => notice?.close());
    addEventListener("focus", withdraw);
    return () => {
      removeEventListener("focus", withdraw);
      withdraw();
    };
  }, [awaited]);
}

async function show(code: string, title: string): Promise<Notification | undefined> {
  // With one tag, two tabs at the same table make one notice.
  const options = { body: title, tag: code, data: location.href };
  try {
    const notice = new Notification("Your turn", options);
    notice.onclick = () => focus();
    return notice;
  } catch {
    // On Android, only a service worker may notify.
    const worker = await navigator.serviceWorker
      .register("notifier.js")
      .then(() => navigator.serviceWorker.ready)
      .catch(() => null);
    await worker?.showNotification?.("Your turn", options);
    return (await worker?.getNotifications?.(options))?.[0];
  }
}
