import { useEffect } from "preact/hooks";
import { relay } from "../../ui";
import { messageOf } from "../net/api";
import { Store, useStore } from "../store";

const latest = new Store<{ text: string } | null>(null);

export function toast(text: string) {
  latest.value = { text };
  relay(text);
}

/** For work that has no form in which to show a refusal. */
export function attempt(work: Promise<unknown>) {
  work.catch((error) => toast(messageOf(error)));
}

export function Toasts() {
  const shown = useStore(latest);
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(dismiss, 3000 + shown.text.length * 50);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div role="alert">
      {shown && (
        <div key={shown.text} ref={raise} class="sh-toast" popover="manual">
          {shown.text}
        </div>
      )}
    </div>
  );
}

/** A ref that opens a popover: the only thing that can show above an open dialog. */
export const raise = (element: HTMLElement | null) =>
  queueMicrotask(() => element?.isConnected && element.showPopover?.());

function dismiss() {
  latest.value = null;
}
