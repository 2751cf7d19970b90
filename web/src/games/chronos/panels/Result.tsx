import { useEffect, useRef } from "preact/hooks";
import Laurels from "~icons/game-icons/laurels";
import { counted, LineChart, seatColor } from "../../../ui";
import { Pawn } from "../art/Pawn";
import { ofType, type Table, youAt } from "../model";
import type { Ended } from "../wire";
import { labelOf, verdict, whyItEnded } from "../words";

/** `scores` are by seat, after each round from 0. */
export function ScoreChart({ table, scores }: { table: Table; scores: number[][] }) {
  const series = scores.map((values, seat) => ({
    name: labelOf(table.players, seat, youAt(table)),
    color: seatColor(seat),
    values,
  }));
  return (
    <LineChart label="Points by round" xLabel="Points by round" series={series} height={170} />
  );
}

interface Props {
  table: Table;
  ending: Ended;
  onReview(): void;
}

export function Result({ table, ending, onReview }: Props) {
  const { view, players, log } = table;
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
  const scores = view.players.map((_, seat) =>
    Array.from(
      { length: view.round + 1 },
      (_, round) => rolls.findLast((roll) => roll.round <= round)?.scores[seat] ?? 0,
    ),
  );
  const own = rolls.filter(({ attempt }) => attempt.seat === you);
  const won = own.filter(({ success }) => success).length;
  const expected = own.reduce((sum, { attempt }) => sum + attempt.percent, 0) / 100;
  const [winner] = ending.winners;
  const leader = view.setup.units.find((unit) => unit.leader) ?? view.setup.units[0];

  return (
    <section class="ch-result" aria-label="Result">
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
            {whyItEnded(ending, players, view, you)}
          </p>
          {own.length > 0 && (
            <p>
              Your rolls: {won} of {own.length} won, {expected.toFixed(1)} expected.
            </p>
          )}
        </div>
      </header>
      {view.round > 0 && <ScoreChart table={table} scores={scores} />}
      <footer>
        {table.mode !== "tv" && view.round > 0 && (
          <button type="button" class="button" onClick={onReview}>
            Review
          </button>
        )}
        {playing && (
          <button type="button" class="button primary" onClick={() => table.playAgain()}>
            Play again
          </button>
        )}
      </footer>
    </section>
  );
}
