import Pencil from "~icons/lucide/pencil";
import type { Player } from "../../contract";
import { Dial, Initial } from "../pieces/pieces";
import { type Heard, heardOf, keyOf, same } from "../questions";
import type { Spotlight } from "../sheet/spotlight";
import type { Question, Sighting, View } from "../wire";
import { namesOf, questionName } from "../words";
import { Pairing, PrivatePart } from "./Reader";

/** A card on one line: its question, then its two windows. */
export function ClueLine({ card, askers }: { card: Heard; askers?: string }) {
  const { question, count, replay, private: secret } = card;
  const said = `${card.shared_text} ${replay ? "Replay." : (card.private_text ?? "")}`;
  return (
    <span class="kr-clue" title={said}>
      <Pairing question={question} />
      <span class="kr-clue-name">
        {questionName(question)}
        {askers && <small>Asked by {askers}</small>}
      </span>
      <span class="kr-clue-parts" role="img" aria-label={said}>
        <b class="shared">×{count}</b>
        <b class={replay || secret !== null ? "private" : "hidden"}>
          <PrivatePart card={card} />
        </b>
      </span>
    </span>
  );
}

type SightingsProps = { view: View; given?: Sighting[]; spotlight?: Spotlight };

/** The starting information: a line for each Time, with those who shared a place together. */
export function Sightings({ view, given = view.given, spotlight }: SightingsProps) {
  const said = (one: Sighting) => view.given_texts[view.given.findIndex((s) => same(s, one))];
  const times = [...new Set(given.map(({ time }) => time))].toSorted();
  return (
    <ul class="kr-sightings">
      {times.map((time) => {
        const then = given.filter((sighting) => sighting.time === time);
        return (
          <li key={time}>
            <Dial time={time} />
            <div>
              {[...new Set(then.map(({ place }) => place))].map((place) => (
                <span key={place} class="kr-gathering">
                  {then
                    .filter((sighting) => sighting.place === place)
                    .map((sighting) => (
                      <span
                        key={keyOf(sighting)}
                        data-light={spotlight?.lights.get(keyOf(sighting))}
                      >
                        <span class="sr-only">{said(sighting)}</span>
                        <Initial character={sighting.character} />
                      </span>
                    ))}
                  <span aria-hidden="true">{place}</span>
                </span>
              ))}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

interface Props {
  view: View;
  players: Player[];
  spotlight?: Spotlight;
  /** Where cards are typed in, each can be put right. */
  onMend?(question: Question): void;
}

/** Every card heard, newest first, then the starting information. */
export function Clues({ view, players, spotlight, onMend }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard
    <section class="kr-clues kr-panel" aria-label="Clues" tabIndex={0}>
      <h3>Clues</h3>
      {view.clues.length === 0 && <p class="kr-dim">Each card lands here.</p>}
      <ol reversed>
        {view.clues
          .map(heardOf)
          .toReversed()
          .map((card) => (
            <li key={keyOf(card.question)} data-light={spotlight?.lights.get(keyOf(card.question))}>
              <ClueLine
                card={card}
                askers={players.length > 1 ? namesOf(players, card.asked_by, view.seat) : undefined}
              />
              {onMend && (
                <button
                  type="button"
                  class="button quiet icon"
                  aria-label={`Mend ${questionName(card.question)}`}
                  onClick={() => onMend(card.question)}
                >
                  <Pencil />
                </button>
              )}
            </li>
          ))}
      </ol>
      <h3>Known from the start</h3>
      {view.given.length === 0 && <p class="kr-dim">Nothing. Nobody saw a thing.</p>}
      <Sightings view={view} spotlight={spotlight} />
    </section>
  );
}
