import Book from "~icons/lucide/notebook-pen";
import Again from "~icons/lucide/rotate-ccw";
import { Skyline } from "../board/Skyline";
import { CardFace } from "../cards/CardFace";
import { FIRST_STORY } from "../lessons";
import { cardOf } from "../lookup";
import { Portrait } from "../parts/Portrait";
import { Prose } from "../parts/Prose";
import { ChapterPlate } from "../story/ChapterPlate";
import { isPlayer, type Log, useTable } from "../table";
import type { CardView, Result } from "../wire";
import { GoBack } from "./GoBack";

/** What was read between the last decision and the end. */
function lastWords(log: Log): string[] {
  const decided = log.findLastIndex(({ event }) => ["acted", "chose"].includes(event.type));
  return log
    .slice(decided + 1)
    .flatMap(({ event }) =>
      event.type === "passage" || event.type === "ended" ? event.paragraphs : [],
    );
}

function Cards({ title, cards }: { title: string; cards: CardView[] }) {
  const { open } = useTable();
  if (cards.length === 0) return null;
  return (
    <section class="adv-haul">
      <h3 class="adv-eyebrow">{title}</h3>
      {cards.map((card, index) => (
        <button
          type="button"
          key={index}
          class="adv-card"
          onClick={() => open({ name: "card", card })}
        >
          <CardFace card={card} />
        </button>
      ))}
    </section>
  );
}

function Score({ result }: { result: Result }) {
  const table = useTable();
  const { view } = table;
  const haul = result.cards.flatMap(({ card }) => cardOf(view, card) ?? []);
  const points = result.cards.reduce((sum, card) => sum + card.points, 0);
  const scored = haul.length > 0 || view.scores.some((score) => score.points > 0);
  return (
    <div class="adv-score">
      {scored && (
        <p class="adv-total">
          <b>{result.score}</b>
          <span>
            <span class="adv-eyebrow">points</span>
            <strong>{result.band}</strong>
          </span>
        </p>
      )}
      {result.bands.length > 0 && (
        <ol class="adv-bands">
          {result.bands.map(({ lowest, title }) => (
            <li
              key={lowest}
              aria-current={title === result.band}
              data-reached={result.score >= lowest}
            >
              <b>{lowest}+</b> {title}
            </li>
          ))}
        </ol>
      )}
      {isPlayer(table) && <GoBack result={result} />}
      {view.scores.map((score, index) => (
        <ChapterPlate key={index} chapter={index + 1} score={score} />
      ))}
      <Cards title={`Your haul, whatever became of it: ${points} points`} cards={haul} />
      <Cards title="What you never saw" cards={result.unseen.filter((card) => !card.bound)} />
    </div>
  );
}

function Onward() {
  const { view, playAgain } = useTable();
  const learnt = view.title === FIRST_STORY.title;
  return (
    <button
      type="button"
      class="button primary"
      onClick={() =>
        playAgain(
          learnt
            ? { adventure: "monochrome", team: null, mode: "heist", free_play: true }
            : undefined,
        )
      }
    >
      {learnt ? (
        "On to Monochrome Inc."
      ) : (
        <>
          <Again /> Play again
        </>
      )}
    </button>
  );
}

export function Ending() {
  const table = useTable();
  const { view, log, assetUrl } = table;
  const { result } = view;
  return (
    <div class="adv-ending">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard */}
      <div class="adv-ending-body" tabIndex={0}>
        <article>
          <div class="adv-ending-art">
            {result?.art ? <img src={assetUrl(result.art)} alt="" /> : <Skyline />}
            <header>
              <div>
                <span class="adv-eyebrow">
                  The end{result && result.endings > 1 && ` · one of ${result.endings} endings`}
                </span>
                <h2>
                  {result?.title ??
                    (table.ended ? "The host has ended the game" : "The team has walked away")}
                </h2>
              </div>
              {view.characters.map((character) => (
                <Portrait key={character.id} character={character} />
              ))}
            </header>
          </div>
          <Prose text={result ? lastWords(log) : "This story stays unfinished."} />
        </article>
        {result && <Score result={result} />}
      </div>
      {table.mode !== "tv" && (
        <footer>
          <button type="button" class="button" onClick={() => table.open({ name: "journal" })}>
            <Book /> Journal
          </button>
          {isPlayer(table) && <Onward />}
        </footer>
      )}
    </div>
  );
}
