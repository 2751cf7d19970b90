import { useEffect } from "preact/hooks";
import { seatColor } from "../../../ui";
import type { Player } from "../../contract";
import { TenSided } from "../art/dice";
import { nameOf } from "../model";
import type { Roll } from "../useStage";
import { actorOf } from "../words";

const SHOWN_MS = 3200;

function story({ event }: Roll, who: string): [stakes: string, result: string, good: boolean] {
  if (event.type === "explored") {
    const result = event.found === null ? "Lost in the flux" : `Found ${event.found}`;
    return [
      `${who} explores`,
      event.discarded ? `${result}: no room` : result,
      event.found !== null,
    ];
  }
  const { needed, percent, vp } = event.attempt;
  const stakes = percent === 100 ? `${who} cannot miss` : `${who} needs ${needed}+`;
  return [stakes, event.success ? `${event.era} +${vp}` : `${event.era} resists`, event.success];
}

/** A die that tumbles over the map, and what came of it. */
export function RollCard({
  roll,
  players,
  onEnd,
}: {
  roll: Roll;
  players: Player[];
  onEnd(): void;
}) {
  const seat = actorOf(roll.event) ?? 0;
  const [stakes, result, good] = story(roll, nameOf(players, seat));
  useEffect(() => {
    const timer = setTimeout(onEnd, SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="ch-roll" style={{ "--seat": seatColor(seat) }}>
      <TenSided face={roll.event.roll} />
      <p>
        {stakes} <strong class={good ? "good" : "bad"}>{result}</strong>
      </p>
    </div>
  );
}
