import { useEffect } from "preact/hooks";

/** Keeps a screen that nobody touches from dimming. Plain HTTP allows this on localhost only. */
export function useWakeLock() {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser takes the lock away whenever the page is hidden.
    function take() {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => null);
    }
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
