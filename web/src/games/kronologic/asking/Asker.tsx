import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import Compass from "~icons/lucide/compass";
import { nameOf } from "../../../ui";
import type { ScreenProps } from "../../contract";
import { heard, keyOf, NO_QUESTION, same } from "../questions";
import type { Notes } from "../sheet/notes";
import type { Question, View, Wire } from "../wire";
import { namesOf } from "../words";
import { Desk } from "./Desk";
import { Draft, Reveal } from "./Reader";

type Screen = ScreenProps<Wire>;

/** How long a player's own card stays in the reader, however fast the next player asks. */
const LINGER_MS = 6000;

/** The last card that anyone asked for, as this seat has heard it. */
export function latestCard({ log, view, seat, players }: Screen) {
  const last = log.findLast(({ event }) => event.type === "asked");
  if (last?.event.type !== "asked") return null;
  const card = heard(view, last.event.question);
  const asker = last.event.seat === seat ? null : nameOf(players, last.event.seat);
  return card ? { card, asker, seq: last.seq } : null;
}

/** The last card, or the story while nobody has asked. */
export function Latest({ screen, upTo = Infinity }: { screen: Screen; upTo?: number }) {
  const latest = latestCard({ ...screen, log: screen.log.filter(({ seq }) => seq <= upTo) });
  if (!latest) return <p class="kr-story">{screen.view.briefing.story}</p>;
  return (
    <Reveal
      key={latest.seq}
      card={latest.card}
      asker={latest.asker}
      witnesses={namesOf(screen.players, latest.card.asked_by)}
      solo={screen.players.length === 1}
    />
  );
}

interface Props {
  screen: Screen;
  notes: Notes;
  draft: Question;
  onDraft(draft: Question): void;
  /** For a layout that has no help panel in sight. */
  onSuggest?(): void;
}

export function Asker({ screen, notes, draft, onDraft, onSuggest }: Props) {
  const { view, actions, busy } = screen;
  const cardOnly = { ...NO_QUESTION, [view.board.questioned]: draft[view.board.questioned] };
  const drafting = !same(draft, cardOnly);
  const action = actions.find((offer) => offer.type === "ask" && same(offer, draft));
  const reader = useRef<HTMLElement>(null);

  // A card turns up once, and not again whenever a phone comes back to this pane.
  const [seen] = useState(latestCard(screen)?.seq);
  const [lingering, setLingering] = useState(false);
  const mine = screen.log.findLast(
    ({ event }) => event.type === "asked" && event.seat === screen.seat,
  )?.seq;

  useEffect(() => {
    const timer = setTimeout(() => setLingering(false), LINGER_MS);
    return () => clearTimeout(timer);
  }, [mine]);

  useLayoutEffect(() => {
    if (drafting || lingering) reader.current?.scrollIntoView({ block: "nearest" });
  }, [drafting && keyOf(draft), lingering]);

  async function ask() {
    if (!action || !(await screen.act(action))) return;
    // The button is about to go, and the keyboard must not lose its place.
    reader.current?.focus({ preventScroll: true });
    setLingering(true);
    onDraft(cardOnly);
  }

  return (
    <>
      <Desk notes={notes} draft={draft} onDraft={onDraft} />
      <section
        class="kr-reader"
        aria-label="The question"
        data-lesson="reader"
        data-suggests={onSuggest !== undefined && !drafting}
        data-seen={!drafting && latestCard(screen)?.seq === seen}
        tabIndex={-1}
        ref={reader}
      >
        {drafting ? (
          <Draft question={draft} note={warning(view, draft)}>
            <button type="button" class="button primary" disabled={!action || busy} onClick={ask}>
              {waitingFor(screen) ?? "Ask this question"}
            </button>
          </Draft>
        ) : (
          <Latest screen={screen} upTo={lingering ? mine : undefined} />
        )}
        {onSuggest && !drafting && (
          <button type="button" class="button quiet kr-suggest" onClick={onSuggest}>
            <Compass /> Suggest {view.hints === "locked" && <small>counts as help</small>}
          </button>
        )}
      </section>
    </>
  );
}

function warning(view: View, draft: Question): string | null {
  const card = heard(view, draft);
  const known = view.entered.some(
    (entry) => entry.places.length === 1 && same({ ...entry, place: null }, draft),
  );
  if (!card) return known ? "You know this place already, so only the count will be new." : null;
  if (card.replay) return "This was a replay, so it cannot be asked again.";
  if (card.private === null) return "A rival asked this. Ask it to see the private part.";
  return "You have both parts already. It would tell you nothing.";
}

function waitingFor({ view, seat, players, ended }: Screen): string | null {
  if (view.phase !== "asking" || ended) return "Questions have stopped";
  return view.turn === seat ? null : `${nameOf(players, view.turn)} is asking…`;
}
