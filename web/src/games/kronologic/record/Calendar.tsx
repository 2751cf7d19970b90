import { useState } from "preact/hooks";
import Earlier from "~icons/lucide/chevron-left";
import Later from "~icons/lucide/chevron-right";
import type { PageProps } from "../../contract";
import { onThisDevice } from "../links";
import { Trophy } from "../options/cases";
import { range } from "../pieces/board";
import { Face } from "../pieces/pieces";
import type { Wire } from "../wire";
import { attemptAt, localTime, today } from "./progress";

export const dayName = (day: string, parts: Intl.DateTimeFormatOptions) =>
  new Date(`${day}T12:00`).toLocaleDateString("en-GB", parts);

/** A month of daily cases. Any day up to today can be played. */
export function Calendar({ keepsakes, links, catalogue }: PageProps<Wire>) {
  const [back, setBack] = useState(0);
  const now = new Date();
  const noon = (day: number, later = 0) =>
    new Date(now.getFullYear(), now.getMonth() - back + later, day, 12);
  const days = range(noon(0, 1).getDate()).map((day) => localTime(noon(day)).slice(0, 10));
  const blanks = (noon(1).getDay() + 6) % 7;

  return (
    <section class="kr-calendar" aria-label="Daily cases">
      <header>
        <button
          type="button"
          class="button quiet icon"
          aria-label="Earlier month"
          onClick={() => setBack(back + 1)}
        >
          <Earlier />
        </button>
        <h2 aria-live="polite">
          Daily cases, {dayName(days[0] ?? "", { month: "short", year: "numeric" })}
        </h2>
        <button
          type="button"
          class="button quiet icon"
          aria-label="Later month"
          disabled={back === 0}
          onClick={() => setBack(back - 1)}
        >
          <Later />
        </button>
      </header>
      <div>
        {catalogue.daily.map(({ weekday }) => (
          <small key={weekday} aria-hidden="true">
            {weekday.slice(0, 2)}
          </small>
        ))}
        {days.map((daily, index) => {
          const style = index === 0 ? { gridColumnStart: blanks + 1 } : undefined;
          if (daily > today())
            return (
              <span key={daily} style={style}>
                {index + 1}
              </span>
            );
          const { progress } = attemptAt(keepsakes, { daily });
          const name = dayName(daily, { weekday: "long", day: "numeric", month: "long" });
          return (
            <a
              key={daily}
              style={style}
              href={onThisDevice(links.newTable({ daily }))}
              aria-current={daily === today() ? "date" : undefined}
            >
              <Face label={progress ? `${name}, ${progress}` : name}>
                {index + 1} {progress && <Trophy progress={progress} />}
              </Face>
            </a>
          );
        })}
      </div>
    </section>
  );
}
