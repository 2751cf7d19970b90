/** Where a card slides under a tile, and its two windows turn up. */
import type { ComponentChildren } from "preact";
import Lock from "~icons/lucide/lock";
import Replay from "~icons/lucide/rotate-cw";
import Users from "~icons/lucide/users";
import { useBoard, useSetting } from "../pieces/board";
import { Emblem } from "../pieces/pieces";
import { type Heard, isComplete, privateKind } from "../questions";
import type { Card, Question } from "../wire";
import { questionText, unbroken } from "../words";

/** The card and the tile of a question, one over the other. */
export function Pairing({ question }: { question: Question }) {
  const cardPart = useBoard().questioned;
  const tilePart = question.time === null ? (cardPart === "place" ? "character" : "place") : "time";
  return (
    <span class="kr-pairing" aria-hidden="true">
      {([cardPart, tilePart] as const).map((part) => {
        const value = question[part];
        return (
          <span key={`${part} ${value}`} class={value === null ? "empty" : part}>
            {value === null ? "?" : <Emblem of={part} value={value} />}
          </span>
        );
      })}
    </span>
  );
}

interface DraftProps {
  question: Question;
  /** A warning, or the reason why it cannot be asked. */
  note: string | null;
  children: ComponentChildren;
}

const PROMISES = {
  symbol: "You alone also see a symbol of that place.",
  time: "You alone also see one of those Times.",
  character: "You alone also see one of them.",
};

export function Draft({ question, note, children }: DraftProps) {
  const { wording } = useSetting();
  const complete = isComplete(question);
  return (
    <div class="kr-reading">
      <Pairing question={question} />
      <p>
        <strong>
          {complete ? questionText(question, wording) : "A question takes a card and a tile."}
        </strong>
        {complete && <small>{note ?? PROMISES[privateKind(question)]}</small>}
      </p>
      {children}
    </div>
  );
}

interface RevealProps {
  card: Heard;
  /** Who asked, or null for the player at this screen. */
  asker: string | null;
  /** Everyone who has asked it, where that is more than the asker. */
  witnesses?: string;
  solo?: boolean;
}

export function Reveal({ card, asker, witnesses, solo }: RevealProps) {
  const { question, count, replay, private: secret } = card;
  const { wording } = useSetting();
  // Alone, a replay is counted like any question, so there is no extra turn to promise.
  const again = solo ? "" : ` ${asker ? `${asker} asks` : "Ask"} again.`;
  return (
    <div class="kr-reading">
      <Pairing question={question} />
      <p>
        <small>{asker ?? "You"} asked</small>
        <strong>{questionText(question, wording)}</strong>
      </p>
      <div class="kr-windows">
        <div class="kr-window shared">
          <b>×{count}</b>
          <small>
            <Users /> Shared
          </small>
          <span>{unbroken(card.shared_text)}</span>
        </div>
        <div class={`kr-window ${replay || secret !== null ? "private" : "hidden"}`}>
          <b>
            <PrivatePart card={card} />
          </b>
          <small>{replay && !solo ? "Replay" : "Private"}</small>
          <span>
            {replay && `Nothing new to show.${again}`}
            {!replay &&
              unbroken(
                card.private_text ??
                  (solo ? "You did not see this." : `Only ${witnesses ?? asker} saw this.`),
              )}
          </span>
        </div>
      </div>
    </div>
  );
}

export function PrivatePart({ card }: { card: Card }) {
  if (card.replay) return <Replay />;
  if (card.private === null) return <Lock />;
  return <Emblem of={privateKind(card.question)} value={card.private} />;
}
