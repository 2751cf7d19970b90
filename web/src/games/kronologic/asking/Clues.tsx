import type { ComponentChildren } from "preact";
import { SeatBadge } from "../../../ui";
import type { Player } from "../../contract";
import { Initial } from "../pieces/pieces";
import { keyOf } from "../questions";
import type { Spotlight } from "../sheet/spotlight";
import type { Card, Sighting, View } from "../wire";
import { namesOf, privateText, questionName, sharedText, sightingText } from "../words";
import { Pairing, PrivatePart } from "./Reader";

/** A card on one line: its question, then its two windows. */
export function ClueLine({ card, children }: { card: Card; children?: ComponentChildren }) {
  const { question, count, replay, private: secret } = card;
  const second = replay ? "Replay." : secret === null ? "" : privateText(question, secret);
  const said = `${sharedText(question, count)} ${second}`;
  return (
    <span class="kr-clue" title={said}>
      <Pairing question={question} />
      <span class="kr-clue-name">{questionName(question)}</span>
      {children}
      <span class="kr-clue-parts" role="img" aria-label={said}>
        <b class="shared">×{count}</b>
        <b class={replay || secret !== null ? "private" : "hidden"}>
          <PrivatePart card={card} />
        </b>
      </span>
    </span>
  );
}

export function Sightings({ given, spotlight }: { given: Sighting[]; spotlight?: Spotlight }) {
  return (
    <ul class="kr-sightings">
      {given
        .toSorted((a, b) => a.time - b.time)
        .map((sighting) => (
          <li key={keyOf(sighting)} data-light={spotlight?.lights.get(keyOf(sighting))}>
            <span class="sr-only">{sightingText(sighting)}</span>
            <Initial character={sighting.character} />
            <span aria-hidden="true">
              {sighting.place} <b>T{sighting.time}</b>
            </span>
          </li>
        ))}
    </ul>
  );
}

interface Props {
  view: View;
  players: Player[];
  spotlight?: Spotlight;
}

/** Every card heard, newest first, then the starting information. */
export function Clues({ view, players, spotlight }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard
    <section class="kr-clues kr-panel" aria-label="Clues" tabIndex={0}>
      <h3>Clues</h3>
      {view.clues.length === 0 && <p class="kr-dim">Each card that is asked for lands here.</p>}
      <ol reversed>
        {view.clues.toReversed().map(({ card, asked_by }) => (
          <li key={keyOf(card.question)} data-light={spotlight?.lights.get(keyOf(card.question))}>
            <ClueLine card={card}>
              {players.length > 1 && (
                <span
                  class="kr-askers"
                  role="img"
                  aria-label={`Asked by ${namesOf(players, asked_by)}`}
                >
                  {players
                    .filter((player) => asked_by.includes(player.seat))
                    .map((player) => (
                      <SeatBadge key={player.seat} player={player} />
                    ))}
                </span>
              )}
            </ClueLine>
          </li>
        ))}
      </ol>
      <h3>Known from the start</h3>
      {view.given.length === 0 && <p class="kr-dim">Nothing. Nobody saw a thing.</p>}
      <Sightings given={view.given} spotlight={spotlight} />
    </section>
  );
}
