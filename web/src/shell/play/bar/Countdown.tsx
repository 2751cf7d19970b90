import { useEffect, useState } from "preact/hooks";

const URGENT_FROM = 10;

export function Countdown({ deadline }: { deadline: number }) {
  const [, setNow] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  const hours = Math.floor(left / 3600);
  const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return (
    <span
      class={left <= URGENT_FROM ? "sh-countdown urgent" : "sh-countdown"}
      role="timer"
      aria-label="Time left"
    >
      {hours >= 48 ? `${Math.floor(hours / 24)} days` : hours >= 2 ? `${hours} h` : clock}
    </span>
  );
}
