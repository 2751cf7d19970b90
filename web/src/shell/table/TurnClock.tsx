import { Segmented } from "../../ui";
import { attempt } from "../parts/Toasts";
import type { Session } from "./session";

const CHOICES = [30, 60, 120, 300];

export const duration = (seconds: number) =>
  seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;

/** The host's setting. It is no use in a game without bots, where nobody could take over. */
export function TurnClock({ session }: { session: Session }) {
  const { table, hostToken, game, call } = session;
  if (!hostToken || game.bot_levels.length === 0) return null;
  // The API allows any length, so the table's own may be one that is not on offer.
  const lengths = [...new Set([...CHOICES, table.turn_clock ?? 60])].sort((a, b) => a - b);
  const hint = "When the time runs out, a bot plays until the player takes the seat back.";
  return (
    <Segmented<number | null>
      label="Turn clock"
      value={table.turn_clock}
      options={[
        { value: null, label: "Off" },
        ...lengths.map((value) => ({ value, label: duration(value), hint })),
      ]}
      onChange={(seconds) => attempt(call(hostToken, "PUT", "/turn-clock", { seconds }))}
    />
  );
}
