import { counted, Segmented, Toggle } from "../../ui";
import { attempt } from "../parts/Toasts";
import type { Session } from "./session";

const [HOUR, DAY] = [3600, 86_400];
const SHORT = [30, 60, 120, 300];
const LONG = [HOUR, 8 * HOUR, DAY, 3 * DAY, 7 * DAY];

export function duration(seconds: number): string {
  if (seconds % DAY === 0) return counted(seconds / DAY, "day");
  if (seconds % HOUR === 0) return `${seconds / HOUR} h`;
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

/** The host's setting. It is no use in a game without bots, where nobody could take over. */
export function TurnClock({ session }: { session: Session }) {
  const { table, hostToken, game, call } = session;
  if (!hostToken || game.bot_levels.length === 0) return null;
  const { turn_clock: clock, skip_first } = table;
  const long = clock !== null && clock >= HOUR;
  const set = (seconds: number | null, skip = skip_first) =>
    attempt(call(hostToken, "PUT", "/turn-clock", { seconds, skip_first: skip }));
  // The API allows any length, so the table's own may be one that is not on offer.
  const choices = (lengths: number[], withOwn: boolean) =>
    [...new Set(withOwn && clock ? [...lengths, clock] : lengths)]
      .sort((a, b) => a - b)
      .map((value) => ({ value, label: duration(value) }));
  return (
    <div class="sh-stack sh-turn-clock">
      <Segmented<number | "long" | null>
        label="Turn clock"
        value={long ? "long" : clock}
        options={[
          { value: null, label: "Off" },
          ...choices(SHORT, !long),
          { value: "long", label: "Longer" },
        ]}
        onChange={(choice) => (choice === "long" ? set(DAY, true) : set(choice))}
      />
      {long && (
        <Segmented
          label="Time for a turn"
          hideLabel
          value={clock}
          options={choices(LONG, true)}
          onChange={set}
        />
      )}
      {clock !== null && (
        <Toggle
          label="Skip one missed turn first"
          hint={`${skip_first ? "After a second in a row" : "When the time runs out"}, a bot plays until the player takes the seat back.`}
          checked={skip_first}
          onChange={(skip) => set(clock, skip)}
        />
      )}
    </div>
  );
}
