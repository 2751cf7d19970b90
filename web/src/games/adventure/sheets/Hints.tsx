import { useState } from "preact/hooks";
import Back from "~icons/lucide/arrow-left";
import { Dialog } from "../../../ui";
import { CardRow } from "../cards/CardRow";
import { capital, cardLabel, cardOf, cardsOf, levelOf, shownId } from "../lookup";
import { matches } from "../parts/search";
import { type Action, useTable } from "../table";
import type { View } from "../wire";
import { Ladder } from "./Ladder";

interface Topic {
  id: string;
  name: string;
}

function topicsOf(view: View): [string, Topic[]][] {
  const cards = cardsOf(view).filter((card) => !card.table);
  const levels = view.levels.flatMap(({ scene }) => scene ?? []);
  return [
    ["Team cards", view.table],
    ["Cards", [...new Map(cards.map((card) => [card.id, card])).values()]],
    ...levels.map(({ name, locations }): [string, Topic[]] => [
      name,
      locations.map((location) => ({ id: location.number, name: location.name })),
    ]),
    ["Gone", view.gone],
  ];
}

function onlyPrepares(view: View, action: Action): boolean {
  const step = action.type === "act" ? action.action : action;
  return step.type === "give" || (step.type === "ride" && !!levelOf(view, step.level)?.scene);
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
      {({ action, total, focus, seat: whose, decide, costs }) => (
        <>
          {focus
            .flatMap((id) => cardOf(view, id) ?? [])
            .map((card) => (
              <CardRow key={card.id} card={card} caption={capital(cardLabel(card.id))} />
            ))}
          {action && whose !== null && whose !== seat && (
            <p class="ui-hint">That move is for {players[whose]?.name} to make.</p>
          )}
          {decide && (
            <button type="button" class="button primary" onClick={onDone}>
              Back to the choice
            </button>
          )}
          {action && whose === seat && !decide && (
            <button
              type="button"
              class={`button ${costs.length > 0 ? "danger" : "primary"}`}
              disabled={busy}
              onClick={() => {
                play(action);
                if (onlyPrepares(view, action)) setKnown({ seq: seq + 1, steps: total });
                else onDone();
              }}
            >
              Take the next step{costs.length > 0 && " anyway"}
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
  const number = search.trim();
  const seen = topicsOf(view).some(([, topics]) => topics.some(({ id }) => id === number));
  return (
    <div class="adv-topics">
      <h3>Or ask about a card or place</h3>
      <input
        type="search"
        aria-label="Find a card or place"
        placeholder="Name, or any number"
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
                  <b>{shownId(id)}</b> {name}
                </button>
              ))}
            </section>
          ),
      )}
      {/^\p{L}?\d+$/u.test(number) && !seen && (
        <section>
          <p class="adv-fact warn">
            You have not seen {number}. Its hints may spoil what is to come.
          </p>
          <button type="button" onClick={() => onPick(number)}>
            Look up <b>{number}</b> anyway
          </button>
        </section>
      )}
    </div>
  );
}

export function Hints({ about, onDone }: { about?: string; onDone(): void }) {
  const { view, query, open } = useTable();
  const topic = topicsOf(view)
    .flatMap(([, topics]) => topics)
    .find(({ id }) => id === about);
  const title = about ? `Hints: ${topic?.name ?? about}` : "What now?";
  return (
    <Dialog key={about} title={title} class="adv-sheet" onClose={() => open(null)}>
      <p class="ui-hint">Hints are free. Each step gives away a little more.</p>
      {about ? (
        <>
          <Ladder ask={(steps) => query("hint", { about, steps, spoil: !topic })}>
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
