/** Typing in what the box shows: a card in four taps, or a starting position. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import Settings from "~icons/lucide/settings-2";
import Close from "~icons/lucide/x";
import { Segmented } from "../../../ui";
import { Desk } from "../asking/Desk";
import { PrivatePart, Reveal } from "../asking/Reader";
import { range } from "../pieces/board";
import { Dial, Face, Initial } from "../pieces/pieces";
import {
  heard,
  isComplete,
  keyOf,
  NO_QUESTION,
  possibleCounts,
  privateKind,
  question,
  same,
} from "../questions";
import type { Play } from "../screen/usePlay";
import type { Box, Card, Question, View } from "../wire";
import { questionText, thingName } from "../words";

interface Props {
  play: Play;
  box: Box;
  onBox(box: Box): void;
  onSetup(): void;
}

export function CardEntry(props: Props) {
  const { play, box, onSetup } = props;
  const [starting, setStarting] = useState(false);
  // Mending a card, or a suggestion, puts a question on the desk.
  useLayoutEffect(() => {
    if (isComplete(play.draft)) setStarting(false);
  }, [play.draft]);
  return (
    <>
      <div class="kr-entry-head">
        <Segmented
          label="What to enter"
          hideLabel
          value={starting}
          onChange={setStarting}
          options={[
            { value: true, label: `Start (${box.given.length})` },
            { value: false, label: `Cards (${box.cards.length})` },
          ]}
        />
        <button
          type="button"
          class="button icon"
          aria-label="Change the case"
          title="Change the case"
          onClick={onSetup}
        >
          <Settings />
        </button>
      </div>
      {starting ? <Positions {...props} /> : <Cards {...props} />}
    </>
  );
}

function Cards({ play, box, onBox }: Props) {
  const { notes, draft } = play;
  const { view } = notes;
  const reader = useRef<HTMLElement>(null);
  const newest = box.cards.at(-1);
  const last = newest && heard(view, newest.question);

  useLayoutEffect(() => {
    if (isComplete(draft)) reader.current?.scrollIntoView({ block: "nearest" });
  }, [keyOf(draft)]);

  function enter(card: Card | null) {
    const others = box.cards.filter((other) => !same(other.question, draft));
    onBox({ ...box, cards: card ? [...others, card] : others });
    play.setDraft(NO_QUESTION);
  }

  return (
    <>
      <Desk notes={notes} draft={draft} onDraft={play.setDraft} />
      <section class="kr-reader" aria-label="The card" ref={reader}>
        {isComplete(draft) ? (
          <Windows
            key={keyOf(draft)}
            view={view}
            asked={draft}
            old={box.cards.find((card) => same(card.question, draft))}
            onEnter={enter}
          />
        ) : last ? (
          <Reveal key={keyOf(last.question)} card={last} asker={null} solo />
        ) : (
          <p class="kr-story">
            Enter the starting information under Start. Then, for each card, tap what was asked and
            what its two windows show.
          </p>
        )}
      </section>
    </>
  );
}

interface WindowsProps {
  view: View;
  asked: Question;
  old?: Card;
  onEnter(card: Card | null): void;
}

function Windows({ view, asked, old, onEnter }: WindowsProps) {
  const { board, wording } = view;
  const [count, setCount] = useState(old?.count);
  const kind = privateKind(asked);
  const secrets = { symbol: board.symbols, time: range(board.times), character: board.characters };
  const card = (parts: Partial<Card>): Card => ({
    question: asked,
    count: count ?? 0,
    replay: false,
    private: null,
    ...parts,
  });

  const choice = (label: string, shown: Card, face?: ComponentChildren) => (
    <button
      key={label}
      type="button"
      disabled={count === undefined}
      aria-pressed={old?.private === shown.private && old.replay === shown.replay}
      onClick={() => onEnter(shown)}
    >
      {face ? <Face label={label}>{face}</Face> : label}
    </button>
  );

  return (
    <div class="kr-entry">
      <p>
        <strong>{questionText(asked, wording)}</strong>
        {old && (
          <button type="button" class="button quiet" onClick={() => onEnter(null)}>
            Remove
          </button>
        )}
      </p>
      <fieldset class="shared" aria-label="Shared part">
        {possibleCounts(view, asked).map((number) => (
          <button
            key={number}
            type="button"
            aria-pressed={number === count}
            // A card that counts nothing always shows the replay icon.
            onClick={() => (number ? setCount(number) : onEnter(card({ count: 0, replay: true })))}
          >
            ×{number}
          </button>
        ))}
      </fieldset>
      <fieldset class="private" aria-label="Private part">
        {secrets[kind].map((secret) => {
          const shown = card({ private: secret });
          return choice(thingName(kind, secret), shown, <PrivatePart card={shown} />);
        })}
      </fieldset>
      <fieldset aria-label="No private part">
        {choice("Replay icon", card({ replay: true }))}
        {choice("I did not see it", card({}))}
      </fieldset>
    </div>
  );
}

function Positions({ play: { notes }, box, onBox }: Props) {
  const [draft, setDraft] = useState(question({ time: 1 }));
  const without = ({ character, time }: Question) =>
    box.given.filter((other) => other.character !== character || other.time !== time);

  function take(next: Question) {
    const { character, time, place } = next;
    if (!character || !time || !place) return setDraft(next);
    onBox({ ...box, given: [...without(next), { character, time, place }] });
    setDraft(question({ time }));
  }

  return (
    <>
      <Desk notes={notes} draft={draft} onDraft={take} sighting />
      <section class="kr-reader kr-given" aria-label="Starting information">
        {box.given.length === 0 && (
          <p class="kr-story">Tap who was where. The Time stays until you change it.</p>
        )}
        {box.given.map((one) => (
          <button
            key={keyOf(one)}
            type="button"
            onClick={() => onBox({ ...box, given: without(one) })}
          >
            <Face label={`Remove ${one.character}, ${one.place}, Time ${one.time}`}>
              <Dial time={one.time} /> <Initial character={one.character} /> {one.place} <Close />
            </Face>
          </button>
        ))}
      </section>
    </>
  );
}
