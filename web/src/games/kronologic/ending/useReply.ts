import { useEffect, useState } from "preact/hooks";

interface Reply<Result> {
  result?: Result;
  error?: string;
}

/** Runs a query once there is one, and again when `subject` changes. Until it replies, all is unset. */
export function useReply<Result>(ask: (() => Promise<Result>) | null, subject?: unknown) {
  const [reply, setReply] = useState<Reply<Result>>({});
  useEffect(() => {
    let current = true;
    setReply({});
    ask?.().then(
      (result) => current && setReply({ result }),
      (error: Error) => current && setReply({ error: error.message }),
    );
    return () => {
      current = false;
    };
  }, [subject, ask === null]);
  return reply;
}
