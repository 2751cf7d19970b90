import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import Back from "~icons/lucide/arrow-left";
import { Dialog } from "../../../ui";
import { CardRow } from "../cards/CardRow";
import { cardOf, cardsOf, levelOf } from "../lookup";
import { matches } from "../parts/search";
import { type Action, useTable } from "../table";
import type { View } from "../wire";

interface Topic {
  id: string;
  name: string;
}

function topicsOf(view: View): [string, Topic[]][] {
  const cards = cardsOf(view).filter((card) => !card.table);
  const levels = view.levels.flatMap(({ scene }) => scene ?? []);
  return [
    ["Cards", [...new Map(cards.map((card) => [card.id, card])).values()]],
    ...levels.map(({ name, locations }): [string, Topic[]] => [
      name,
      locations.map((location) => ({ id: location.number, name: location.name })),
    ]),
    ["Gone", view.gone],
  ];
}

interface LadderProps<Answer> {
  start?: number;
  ask(steps: number): Promise<Answer>;
  children(answer: Answer): ComponentChildren;
}

/** Fetches one step at a time, so that the browser never holds more than was asked for. */
function Ladder<Answer extends { steps: string[]; total: number }>(props: LadderProps<Answer>) {
  const [asked, setAsked] = useState({ steps: props.start ?? 1 });
  const [answer, setAnswer] = useState<Answer | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    let wanted = true;
    setProblem(null);
    props.ask(asked.steps).then(
      (reply) => wanted && setAnswer(reply),
      (error: Error) => wanted && setProblem(error.message),
    );
    return () => {
      wanted = false;
    };
  }, [asked]);

  const shown = answer?.steps.length ?? 0;
  const left = (answer?.total ?? 0) - shown;
  return (
    <div class="adv-ladder">
      <ol aria-live="polite">
        {answer?.steps.map((step, index) => (
          <li key={index}>{step}</li>
        ))}
      </ol>
      {!answer && !problem && <p class="ui-hint">Thinking…</p>}
      {answer?.total === 0 && <p class="ui-hint">There is nothing more to say about this.</p>}
      {problem && (
        <p class="ui-error" role="alert">
          {problem}
        </p>
      )}
      {(left > 0 || problem) && (
        <button type="button" class="button" onClick={() => setAsked({ steps: shown + 1 })}>
          {problem ? "Ask again" : left === 1 ? "Show the solution" : "Tell me more"}
        </button>
      )}
      {answer && left > 1 && !problem && (
        <button
          type="button"
          class="button quiet"
          onClick={() => setAsked({ steps: answer.total })}
        >
          Skip to the solution
        </button>
      )}
      {answer && props.children(answer)}
    </div>
  );
}

function onlyPrepares(view: View, action: Action): boolean {
  return action.type === "give" || (action.type === "ride" && !!levelOf(view, action.level)?.scene);
}

function WhatNow({ onDone }: { onDone(): void }) {
  const { view, query, seat, seq, play, busy, players } = useTable();
  // After a step that only prepares the action, the solution is known, and need not be climbed to again.
  const [known, setKnown] = useState({ seq: -1, steps: 1 });
  return (
    <Ladder
      key={seq}
      start={known.seq === seq ? known.steps : 1}
      ask={(steps) => query("what-now", { steps })}
    >
      {({ action, total, focus, seat: whose }) => (
        <>
          {focus
            .flatMap((id) => cardOf(view, id) ?? [])
            .map((card) => (
              <CardRow key={card.id} card={card} caption={`Card ${card.id}`} />
            ))}
          {action && whose !== null && whose !== seat && (
            <p class="ui-hint">That move is for {players[whose]?.name} to make.</p>
          )}
          {action && whose === seat && (
            <button
              type="button"
              class="button primary"
              disabled={busy}
              onClick={() => {
                play(action);
                if (onlyPrepares(view, action)) setKnown({ seq: seq + 1, steps: total });
                else onDone();
              }}
            >
              Take the next step
            </button>
          )}
        </>
      )}
    </Ladder>
  );
}

function Topics({ onPick }: { onPick(id: string): void }) {
  const { view } = useTable();
  const [search, setSearch] = useState("");
  const wanted = ({ id, name }: Topic) => matches(`${id} ${name}`, search);
  return (
    <div class="adv-topics">
      <h3>Or ask about something you have seen</h3>
      <input
        type="search"
        aria-label="Find a card or place"
        placeholder="Name or number"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {topicsOf(view).map(
        ([heading, topics], group) =>
          topics.some(wanted) && (
            <section key={group}>
              <h4 class="adv-eyebrow">{heading}</h4>
              {topics.filter(wanted).map(({ id, name }) => (
                <button type="button" key={id} onClick={() => onPick(id)}>
                  <b>{id}</b> {name}
                </button>
              ))}
            </section>
          ),
      )}
    </div>
  );
}

export function Hints({ about, onDone }: { about?: string; onDone(): void }) {
  const { view, query, open } = useTable();
  const topic = topicsOf(view)
    .flatMap(([, topics]) => topics)
    .find(({ id }) => id === about);
  const title = topic ? `Hints: ${topic.name}` : "What now?";
  return (
    <Dialog key={about} title={title} class="adv-sheet" onClose={() => open(null)}>
      <p class="ui-hint">Hints are free. Each step gives away a little more.</p>
      {topic ? (
        <>
          <Ladder ask={(steps) => query("hint", { about: topic.id, steps })}>
            {({ lost }) => lost && <p class="adv-fact warn">{lost}</p>}
          </Ladder>
          <button type="button" class="button quiet" onClick={() => open({ name: "hints" })}>
            <Back /> Other hints
          </button>
        </>
      ) : (
        <>
          <WhatNow onDone={onDone} />
          <Topics onPick={(id) => open({ name: "hints", about: id })} />
        </>
      )}
    </Dialog>
  );
}
