import { useEffect, useRef, useState } from "preact/hooks";
import Laurels from "~icons/game-icons/laurels";
import { counted, LineChart, seatColor } from "../../../ui";
import { Pawn } from "../art/Pawn";
import { ofType, type Table, youAt } from "../model";
import type { Ended } from "../wire";
import { ENDINGS, labelOf, verdict } from "../words";

export function Result({ table, ending }: { table: Table; ending: Ended }) {
  const { view, players, log } = table;
  const [folded, setFolded] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const you = youAt(table);
  const playing = you !== null;
  useEffect(() => {
    if (playing) heading.current?.focus({ preventScroll: true });
  }, []);

  const rolls = ofType(
    log.map(({ event }) => event),
    "control-rolled",
  );
  const series = view.players.map((_, seat) => ({
    name: labelOf(players, seat, you),
    color: seatColor(seat),
    values: Array.from(
      { length: view.round + 1 },
      (_, round) => rolls.findLast((roll) => roll.round <= round)?.scores[seat] ?? 0,
    ),
  }));
  const own = rolls.filter(({ attempt }) => attempt.seat === you);
  const won = own.filter(({ success }) => success).length;
  const expected = own.reduce((sum, { attempt }) => sum + attempt.percent, 0) / 100;
  const [winner] = ending.winners;
  const leader = view.setup.units.find((unit) => unit.leader) ?? view.setup.units[0];

  return (
    <section class="ch-result" aria-label="Result" data-folded={folded || undefined}>
      <header>
        {winner !== undefined && leader && (
          <div class="ch-laurels">
            <Laurels />
            <Pawn setup={view.setup} seat={winner} unit={leader.name} />
          </div>
        )}
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {verdict(ending.winners, players, you)}
          </h2>
          <p>
            {winner !== undefined &&
              `${counted(view.players[winner]?.score ?? 0, "point")} in ${counted(view.round, "round")}. `}
            {ending.reason !== "target" && ENDINGS[ending.reason]}
          </p>
          {own.length > 0 && (
            <p>
              Your rolls: {won} of {own.length} won, {expected.toFixed(1)} expected.
            </p>
          )}
        </div>
      </header>
      {view.round > 0 && (
        <LineChart label="Points by round" xLabel="Points by round" series={series} height={170} />
      )}
      <footer>
        <button type="button" class="button ch-fold" onClick={() => setFolded(!folded)}>
          {folded ? "Show chart" : "Hide chart"}
        </button>
        {playing && (
          <button type="button" class="button primary" onClick={() => table.playAgain()}>
            Play again
          </button>
        )}
      </footer>
    </section>
  );
}
