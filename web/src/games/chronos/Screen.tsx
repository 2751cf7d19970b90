import { TimeMap } from "./map/TimeMap";
import type { Table } from "./model";
import { Chronicle } from "./panels/Chronicle";
import { Race } from "./panels/Race";
import { Result } from "./panels/Result";
import { RollCard } from "./panels/RollCard";
import { Dock } from "./turn/Dock";
import { useShortcuts } from "./turn/useShortcuts";
import { useTurn } from "./turn/useTurn";
import { useStage } from "./useStage";

export function Screen(live: Table) {
  const { table, tumbling, rolls, endRoll, glide, endGlide } = useStage(live);
  const turn = useTurn(table);
  const last = table.log.at(-1)?.event;
  useShortcuts(turn);

  return (
    <div
      class="ch-screen"
      data-mode={table.mode}
      data-phase={table.view.phase}
      data-seq={table.seq}
    >
      <Race table={table} />
      <div class="ch-board">
        <TimeMap table={table} turn={turn} rolls={rolls} glide={glide} onGlideEnd={endGlide} />
      </div>
      <Chronicle table={table} />
      <div class="ch-rolls" aria-hidden="true">
        {rolls.map((roll) => (
          <RollCard key={roll.seq} roll={roll} table={table} onEnd={() => endRoll(roll)} />
        ))}
      </div>
      {last?.type === "ended" ? (
        <Result table={table} ending={last} />
      ) : (
        <Dock table={table} turn={turn} tumbling={tumbling} />
      )}
    </div>
  );
}
