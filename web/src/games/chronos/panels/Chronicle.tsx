import { SeatMark } from "../art/marks";
import { type Table, youAt } from "../model";
import { actorOf, describe } from "../words";

/** More than any screen has room for. The table's own log has the rest. */
const LINES = 24;

/** The latest events, newest at the bottom. The table reads them to screen readers. */
export function Chronicle({ table }: { table: Table }) {
  const { log, players, view } = table;
  const first = Math.max(0, log.length - LINES);
  return (
    <div class="ch-chronicle" aria-hidden="true">
      {log.slice(first).map(({ event }, index) => {
        const seat = actorOf(event);
        if (event.type === "order-rolled") {
          return (
            <p key={first + index} class="ch-round">
              {event.round ? `Round ${event.round}` : "Setup"}
            </p>
          );
        }
        return (
          <p
            key={first + index}
            class={event.type === "control-rolled" && event.success ? "ch-gain" : undefined}
          >
            {seat !== null && <SeatMark seat={seat} />}
            <span>{describe(event, players, view, youAt(table))}</span>
          </p>
        );
      })}
    </div>
  );
}
