import { useState } from "preact/hooks";
import { capitalised, counted, LineChart, nameOf, Segmented } from "../../../ui";
import type { ScreenProps } from "../../contract";
import { ClueLine } from "../asking/Clues";
import { heardOf, same } from "../questions";
import type { Appraisal, Review as Report, ReviewStep, Wire } from "../wire";
import { questionName } from "../words";
import { useReply } from "./useReply";

const SIGNS: Record<Appraisal["grade"], string> = {
  best: "!!",
  good: "!",
  fair: "!?",
  weak: "?",
  wasted: "??",
  needless: "–",
};

/** Each question beside the best that was available, as on a chess site. */
export function Review({ screen }: { screen: ScreenProps<Wire> }) {
  const { view, players, query } = screen;
  const [seat, setSeat] = useState(screen.seat ?? 0);
  const { result: report, error } = useReply(() => query("review", { seat }), seat);
  const rated = useReply(view.par === null ? () => query("par", {}) : null);
  const par = view.par ?? rated.result?.par ?? (rated.error ? "–" : "…");

  return (
    <div class="kr-review">
      {players.length > 1 && (
        <Segmented
          label="Whose play"
          hideLabel
          options={players.map((player) => ({ value: player.seat, label: player.name }))}
          value={seat}
          onChange={setSeat}
        />
      )}
      {error && <p class="ui-error">{error}</p>}
      {!report && !error && <p class="kr-thinking">Weighing each question against the best…</p>}
      {report && (
        <>
          <dl class="kr-figures">
            <Figure label="Asked" value={report.questions} />
            <Figure label="Par" value={par} />
            <Figure label="Provable after" value={provable(report)} />
            <Figure
              label="Accuracy"
              value={report.accuracy === null ? "–" : `${report.accuracy}%`}
            />
          </dl>
          <p>{summary(report)}</p>
          <p class="kr-dim">
            Par is how many questions the hard bot needs alone. Accuracy is 100% if you always asked
            the most promising question.
          </p>
          <LineChart
            label="Answers still possible after each question"
            xLabel={players.length > 1 ? "Everyone’s questions" : "Questions"}
            height={180}
            logarithmic={report.answers_at_start > 40}
            series={[
              {
                name: "Answers still possible",
                color: "var(--accent)",
                values: [report.answers_at_start, ...report.steps.map((step) => step.answers)],
              },
            ]}
          />
          <ol class="kr-moves">
            {report.steps.map((step, index) => (
              <li key={index}>
                <Move step={step} number={index + 1} asker={nameOf(players, step.seat)} />
                {report.provable_after === index + 1 && (
                  <p class="kr-provable">The answer could be proved from here</p>
                )}
              </li>
            ))}
          </ol>
        </>
      )}
    </div>
  );
}

export function Figure({ label, value }: { label: string; value: string | number }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

function Move({ step, number, asker }: { step: ReviewStep; number: number; asker: string }) {
  const { appraisal, clue } = step;
  return (
    <div class="kr-move">
      <b>{number}</b>
      <ClueLine card={heardOf(clue)} />
      <span class={`kr-grade ${appraisal?.grade ?? "rival"}`}>
        {appraisal && `${SIGNS[appraisal.grade]} ${capitalised(appraisal.grade)}`}
      </span>
      <span class="kr-dim">
        {!appraisal && `${asker} asked. `}
        {counted(step.answers, "answer")} left. <Alternative step={step} />
      </span>
    </div>
  );
}

/** A question is graded on what it promised, so a lucky card can beat the best one. */
function Alternative({ step: { appraisal, card, answers } }: { step: ReviewStep }) {
  if (!appraisal?.best || same(appraisal.best.question, card.question)) return null;
  const best = <strong>{questionName(appraisal.best.question)}</strong>;
  const left = appraisal.answers_after_best ?? answers;
  if (appraisal.grade === "best") return <>As promising as {best}.</>;
  if (left === answers) return <>{best} promised more.</>;
  if (left > answers)
    return (
      <>
        {best} promised more, but would have left {left}.
      </>
    );
  return (
    <>
      Best was {best}, leaving {left}.
    </>
  );
}

/** Rivals' questions count too, so with rivals the figure says out of how many. */
function provable({ steps, questions, provable_after }: Report): string | number {
  if (provable_after === null) return "never";
  return steps.length === questions ? provable_after : `${provable_after}/${steps.length}`;
}

function summary({ steps, provable_after, answers_at_start }: Report): string {
  if (provable_after === null) {
    return `The clues still left ${counted(steps.at(-1)?.answers ?? answers_at_start, "answer")} open.`;
  }
  const extra = steps.length - provable_after;
  if (extra === 0) return "The last question was the one that proved the answer.";
  return `The clues had proved the answer ${counted(extra, "question")} before the end.`;
}
