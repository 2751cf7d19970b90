import { useState } from "preact/hooks";
import { TimeMap } from "./map/TimeMap";
import type { Table } from "./model";
import { Chronicle } from "./panels/Chronicle";
import { Race } from "./panels/Race";
import { Result } from "./panels/Result";
import { Review } from "./panels/Review";
import { RollCard } from "./panels/RollCard";
import { Dock } from "./turn/Dock";
import { useShortcuts } from "./turn/useShortcuts";
import { useTurn } from "./turn/useTurn";
import { useStage } from "./useStage";
import type { KeyTurn } from "./wire";

export function Screen(live: Table) {
  const { table, tumbling, rolls, endRoll, glide, endGlide } = useStage(live);
  const turn = useTurn(table);
  const last = table.log.at(-1)?.event;
  useShortcuts(turn);
  const [review, setReview] = useState<{ turn?: KeyTurn }>();
  const over = last?.type === "ended";
  const reviewed = over ? review?.turn : undefined;
  const board = reviewed ? { ...table, view: reviewed.view, log: [] } : table;

  return (
    <div
      class="ch-screen"
      data-mode={table.mode}
      data-phase={table.view.phase}
      data-seq={table.seq}
      data-over={over || undefined}
    >
      <Race table={board} />
      <div class="ch-board">
        <TimeMap
          reviewed={reviewed}
          table={board}
          turn={turn}
          rolls={rolls}
          glide={glide}
          onGlideEnd={endGlide}
        />
      </div>
      <Chronicle table={table} />
      <div class="ch-rolls" aria-hidden="true">
        {rolls.map((roll) => (
          <RollCard key={roll.seq} roll={roll} table={table} onEnd={() => endRoll(roll)} />
        ))}
      </div>
      {!over ? (
        <Dock table={table} turn={turn} tumbling={tumbling} />
      ) : review ? (
        <Review
          table={table}
          shown={reviewed}
          onShow={(turn) => setReview({ turn })}
          onClose={() => setReview(undefined)}
        />
      ) : (
        <Result table={table} ending={last} onReview={() => setReview({})} />
      )}
    </div>
  );
}
