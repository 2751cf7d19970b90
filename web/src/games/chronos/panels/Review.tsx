import { useEffect, useRef, useState } from "preact/hooks";
import Back from "~icons/lucide/arrow-left";
import { counted, Segmented } from "../../../ui";
import { SeatMark } from "../art/marks";
import { type Table, youAt } from "../model";
import type { KeyTurn, Luck, Review as Report } from "../wire";
import { labelOf } from "../words";
import { ScoreChart } from "./Result";

interface Props {
  table: Table;
  /** The turn that the map shows. */
  shown: KeyTurn | undefined;
  onShow(turn: KeyTurn | undefined): void;
  onClose(): void;
}

/** One player's key turns, each on the map as it then stood, and everybody's luck and scores. */
export function Review({ table, shown, onShow, onClose }: Props) {
  const [seat, setSeat] = useState(table.seat);
  const [report, setReport] = useState<Report>();
  const [problem, setProblem] = useState("");
  const heading = useRef<HTMLHeadingElement>(null);
  const name = (seat: number) => labelOf(table.players, seat, youAt(table));

  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    let wanted = true;
    setProblem("");
    table.query("review", { seat }).then(
      (answer) => {
        if (!wanted) return;
        setReport(answer);
        onShow(answer.turns[0]);
      },
      (error: Error) => wanted && setProblem(error.message),
    );
    return () => {
      wanted = false;
    };
  }, [seat]);

  return (
    <section class="ch-result ch-review" aria-label="Review">
      <div class="ch-review-bar">
        <button type="button" class="button icon" aria-label="Back to the result" onClick={onClose}>
          <Back />
        </button>
        <h2 ref={heading} tabIndex={-1}>
          Key turns
        </h2>
        <select
          aria-label="Whose turns"
          value={seat ?? report?.seat}
          onChange={(event) => setSeat(Number(event.currentTarget.value))}
        >
          {table.players.map(({ seat }) => (
            <option key={seat} value={seat}>
              {name(seat)}
            </option>
          ))}
        </select>
      </div>
      {problem && <p role="alert">{problem}</p>}
      {!report && !problem && <p role="status">Going over the game…</p>}
      {report && (
        <>
          {shown ? (
            <Segmented
              label="Round"
              value={report.turns.indexOf(shown)}
              options={report.turns.map(({ view }, value) => ({ value, label: view.round }))}
              onChange={(index) => onShow(report.turns[index])}
            />
          ) : (
            <p>This player took no turn.</p>
          )}
          {shown && <Verdict turn={shown} />}
          <LuckTable luck={report.luck} name={name} />
          <ScoreChart table={table} scores={report.scores} />
        </>
      )}
    </section>
  );
}

function Verdict({ turn: { better, played_text, points, reason } }: { turn: KeyTurn }) {
  return (
    <div class="ch-verdict" aria-live="polite">
      {better && (
        <p class="poor">
          <strong>Played:</strong> {played_text}
        </p>
      )}
      <p class="good">
        <strong>{better ? `Better by about ${counted(points, "point")}:` : "Well played:"}</strong>{" "}
        {reason}
      </p>
    </div>
  );
}

function LuckTable({ luck, name }: { luck: Luck[]; name(seat: number): string }) {
  return (
    <table class="ch-luck">
      <caption>Luck against the odds</caption>
      <thead>
        <tr>
          {["Player", "Rolls won", "Points", "Expected", "Luck"].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {luck.map(({ attempts, successes, points, expected_points }, seat) => (
          <tr key={seat}>
            <th scope="row">
              <SeatMark seat={seat} /> {name(seat)}
            </th>
            <td>
              {successes} of {attempts}
            </td>
            <td>{points}</td>
            <td>{expected_points.toFixed(1)}</td>
            <td>
              {points > expected_points && "+"}
              {(points - expected_points).toFixed(1)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
