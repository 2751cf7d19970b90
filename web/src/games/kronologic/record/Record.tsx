/** How a player is getting on: rating, streak, worst habit, and what to play next. */
import { useState } from "preact/hooks";
import { capitalised, counted, LineChart } from "../../../ui";
import type { PageProps } from "../../contract";
import { Figure } from "../ending/Review";
import { useReply } from "../ending/useReply";
import { onThisDevice } from "../links";
import { Medal } from "../pieces/pieces";
import type { PlayedCase, Wire } from "../wire";
import { Calendar, dayName } from "./Calendar";
import { isSolved, today } from "./progress";

const SHOWN_PER_STEP = 15;
const MOST_CHARTED = 100;

export function Record(page: PageProps<Wire>) {
  const { keepsakes, queryGame, links, catalogue } = page;
  const [shown, setShown] = useState(SHOWN_PER_STEP);
  const keys = keepsakes.keys();
  const entries = keys
    .filter((key) => key.startsWith("played-"))
    .flatMap((key) => keepsakes.get(key) ?? []);
  const solved_dailies = keys
    .flatMap((key) => key.match(/^daily-(\d{4}-\d\d-\d\d)$/)?.[1] ?? [])
    .filter((daily) => isSolved(keepsakes, { daily }));
  const { result, error } = useReply(
    () => queryGame("record", { entries, solved_dailies, today: today() }),
    entries.length,
  );
  if (error) return <p class="ui-error kr-page-note">{error}</p>;
  if (!result) return <p class="kr-thinking kr-page-note">Going over your cases…</p>;

  const { cases, next, habit } = result;
  const ratings = [result.first_rating, ...cases.flatMap(({ rating }) => rating ?? [])];
  const charted = ratings.slice(-MOST_CHARTED);
  const title = catalogue.scenarios.find(({ briefing }) => briefing.id === next.scenario)?.briefing
    .title;
  return (
    <div class="kr kr-page">
      <div class="kr-record">
        <dl class="kr-figures">
          <Figure label="Rating" value={ratings.length > 1 ? result.rating : "–"} />
          <Figure
            label="Solved"
            value={`${cases.filter((one) => one.result !== "unsolved").length}/${cases.length}`}
          />
          <Figure label="Gold" value={cases.filter((one) => one.result === "gold").length} />
          <Figure label="Daily streak" value={result.streak} />
        </dl>
        <a class="button primary" href={onThisDevice(links.newTable(next))}>
          Next for you: {title}, level {next.level}
        </a>
        {ratings.length > 1 && (
          <LineChart
            label="Your rating after each case"
            xLabel="Cases"
            xStart={ratings.length - charted.length}
            fromZero={false}
            height={180}
            series={[{ name: "Rating", color: "var(--accent)", values: charted }]}
          />
        )}
        <p class="kr-dim">
          Your rating follows your first attempts alone, by questions against par. A guess or a hint
          halves a score. Your personal link carries this record to another device.
        </p>
        {habit && (
          <section class="kr-option-card">
            <h2>Where your questions go</h2>
            <p>{habit}</p>
          </section>
        )}
        <Calendar {...page} />
        {cases.length > 0 && (
          <table class="kr-cases" aria-label="Your cases">
            <thead>
              <tr>
                <th scope="col">Case</th>
                <th scope="col">Result</th>
                <th scope="col">Asked / par</th>
                <th scope="col">Accuracy</th>
              </tr>
            </thead>
            <tbody>
              {cases
                .toReversed()
                .slice(0, shown)
                .map((one, index) => (
                  <Row key={index} {...one} />
                ))}
            </tbody>
          </table>
        )}
        {cases.length > shown && (
          <button type="button" class="button" onClick={() => setShown(shown + SHOWN_PER_STEP)}>
            Show older ({counted(cases.length - shown, "case")})
          </button>
        )}
      </div>
    </div>
  );
}

function Row({ scenario, level, date, result, questions, par, accuracy }: PlayedCase) {
  return (
    <tr>
      <th scope="row">
        {scenario}
        <small>
          {level && `Level ${level} · `}
          {dayName(date, { day: "numeric", month: "short", year: "numeric" })}
        </small>
      </th>
      <td>
        {result === "solved" || result === "unsolved" ? (
          capitalised(result)
        ) : (
          <Medal metal={result} />
        )}
      </td>
      <td>
        {questions} / {par}
      </td>
      <td>{accuracy === null ? "–" : `${accuracy}%`}</td>
    </tr>
  );
}
