import { useEffect } from "preact/hooks";
import { nameOf, seatColor } from "../../../ui";
import { TenSided } from "../art/dice";
import { type Table, youAt } from "../model";
import type { Roll } from "../useStage";
import { actorOf } from "../words";

const SHOWN_MS = 3200;

type Story = [stakes: string, result: string, good: boolean];

function story({ event }: Roll, table: Table): Story {
  const isYou = (seat: number) => seat === youAt(table);
  const actor = actorOf(event) ?? 0;
  const who = isYou(actor) ? "You" : nameOf(table.players, actor);
  if (event.type === "explored") {
    const stakes = `${who} explored`;
    if (event.found === null) return [stakes, "Lost in the flux", false];
    if (event.discarded) return [stakes, `${event.found} fits nowhere`, false];
    return [stakes, `Found ${event.found}`, true];
  }
  const { needed, percent, vp, rival } = event.attempt;
  const stakes = percent === 100 ? `${who} could not miss` : `${who} needed ${needed}+`;
  if (!event.success) return [stakes, `${event.era} resists`, false];
  if (rival === null) return [stakes, `${event.era} +${vp}`, true];
  if (isYou(rival)) return [stakes, `You lose ${event.era}`, false];
  return [stakes, `${event.era} from ${nameOf(table.players, rival)} +${vp}`, true];
}

/** A die that tumbles, and what came of it. It lies over the log, to leave the map clear. */
export function RollCard({ roll, table, onEnd }: { roll: Roll; table: Table; onEnd(): void }) {
  const seat = actorOf(roll.event) ?? 0;
  const [stakes, result, good] = story(roll, table);
  useEffect(() => {
    const timer = setTimeout(onEnd, SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div
      class={seat === youAt(table) ? "ch-roll own" : "ch-roll"}
      style={{ "--seat": seatColor(seat) }}
    >
      <TenSided face={roll.event.roll} />
      <p>
        {stakes} <strong class={good ? "good" : "bad"}>{result}</strong>
      </p>
    </div>
  );
}
