import Unsolved from "~icons/game-icons/empty-hourglass";
import Laurels from "~icons/game-icons/laurels-trophy";
import { capitalised, counted, SeatBadge } from "../../../ui";
import type { ScreenProps } from "../../contract";
import { AnswerCard } from "../answer/AnswerCard";
import { Medal } from "../pieces/pieces";
import { CAMPAIGN_LENGTH, choose } from "../record/progress";
import type { Investigator, Solution, Verdict, Wire } from "../wire";
import { caseName, namesOf } from "../words";
import { Challenge, Comparison } from "./Challenge";
import { Share } from "./Share";

type Screen = ScreenProps<Wire>;

const FATES = { won: "Solved", wrong: "Wrong answer", resigned: "Gave up", playing: "No answer" };

type Props = { screen: Screen; solution: Solution; verdicts?: Verdict[] };

export function Result({ screen, solution, verdicts }: Props) {
  const { view, players, seat, outcome, ended, mode } = screen;
  const over = outcome !== null || ended;
  const { medal } = view;
  const solo = players.length === 1;
  const celebrate = outcome?.winners.some((winner) => seat === null || winner === seat);

  /** Such as "Solved", "9 questions", "proved", "with hints". */
  function tags(who: number): string[] {
    const { status, questions, used_hints } = view.investigators[who] as Investigator;
    const verdict = status === "won" ? verdicts?.find((other) => other.seat === who) : undefined;
    return [
      status === "playing" && !over ? "Still in" : FATES[status],
      counted(questions, "question"),
      verdict && (verdict.proved ? "proved" : `a guess, 1 in ${verdict.answers_left}`),
      used_hints && "with hints",
      (solo || who === seat) && view.practice && "not a first attempt",
    ].filter((tag) => typeof tag === "string");
  }

  return (
    <section class="kr-result kr-panel" aria-label="Result">
      <header data-won={celebrate}>
        <span class="kr-trophy">
          {medal ? <Medal metal={medal} /> : celebrate ? <Laurels /> : <Unsolved />}
        </span>
        <div>
          <small>{caseName(view)}</small>
          <h2>{medal ? `${capitalised(medal)} medal` : headline(screen)}</h2>
          {solo && (
            <ul class="kr-tags">
              {tags(0).map((tag) => (
                <li key={tag}>{tag}</li>
              ))}
            </ul>
          )}
        </div>
      </header>
      {!over && <p>The others play on. Keep the solution to yourself.</p>}
      <AnswerCard form={view.briefing.form} answer={solution.answer} />
      <p>{solution.story}</p>
      {view.my_answer && view.investigators[seat ?? -1]?.status === "wrong" && (
        <div class="kr-missed">
          <small>You said</small>
          <AnswerCard form={view.briefing.form} answer={view.my_answer} truth={solution.answer} />
        </div>
      )}
      {!solo && (
        <ul class="kr-standings">
          {players.map((player) => (
            <li key={player.seat} data-won={outcome?.winners.includes(player.seat)}>
              <SeatBadge player={player} />
              <span>
                <strong translate={false}>{player.name}</strong>
                <small>{tags(player.seat).join(" · ")}</small>
              </span>
            </li>
          ))}
        </ul>
      )}
      {seat !== null && verdicts && <Comparison view={view} seat={seat} verdict={verdicts[seat]} />}
      {over && mode === "play" && seat !== null && (
        <div class="kr-again">
          <Again screen={screen} />
          <Challenge screen={screen} seat={seat} />
          {["daily", "campaign"].includes(view.origin.kind) && verdicts && (
            <Share
              screen={screen}
              verdict={[medal && `${capitalised(medal)} medal`, ...tags(seat)]
                .filter(Boolean)
                .join(" · ")}
            />
          )}
        </div>
      )}
    </section>
  );
}

function headline({ outcome, ended, players, seat }: Screen): string {
  if (ended) return "The game was ended";
  if (!outcome) return "You are out";
  const { winners } = outcome;
  if (winners.length === 0) return "The case goes unsolved";
  if (players.length === 1) return "Case closed";
  if (winners.length > 1) {
    const youFirst = winners.toSorted((a, b) => Number(b === seat) - Number(a === seat));
    const names = namesOf(players, youFirst, seat);
    return `${youFirst[0] === seat ? capitalised(names) : names} win together`;
  }
  return winners[0] === seat ? "You cracked the case" : `${namesOf(players, winners)} wins`;
}

/** A case is spent once its solution is out, so playing again always means another case. */
function Again({ screen: { view, keepsakes, playAgain } }: { screen: Screen }) {
  const { campaign, kind } = view.origin;
  const number = kind === "guided" ? 1 : campaign && campaign + 1;
  const next = number && number <= CAMPAIGN_LENGTH ? { campaign: number } : null;
  const onward = kind === "guided" ? "Start the campaign" : "Next case";
  const again = kind === "fresh" ? "Play again" : "Fresh case";
  return (
    <button
      type="button"
      class="button primary"
      onClick={() => playAgain(next ? choose(keepsakes, next) : {})}
    >
      {next ? onward : again}
    </button>
  );
}
