import { useEffect, useState } from "preact/hooks";
import { notifying } from "../device/notify";
import { type ApiError, asApiError } from "../net/api";

const REFRESH_EVERY = 5000;

/**
 * Asks at once whenever `key` changes, and then now and then. The last answer stays until there
 * is a newer one. A null key stops the asking.
 */
export function usePolled<Value>(key: string | null, ask: () => Promise<Value>) {
  const [polled, setPolled] = useState<{ value?: Value; fault?: ApiError }>({});
  useEffect(() => {
    if (key === null) return;
    let wanted = true;
    async function refresh() {
      try {
        const value = await ask();
        if (wanted) setPolled({ value });
      } catch (error) {
        const fault = asApiError(error);
        if (wanted) setPolled(({ value }) => ({ value, fault }));
      }
    }
    void refresh();
    const timer = setInterval(() => (!document.hidden || notifying()) && refresh(), REFRESH_EVERY);
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [key]);
  return polled;
}
