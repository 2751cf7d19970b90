import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import Down from "~icons/lucide/chevron-down";
import Up from "~icons/lucide/chevron-up";
import Loud from "~icons/lucide/volume-2";
import Silent from "~icons/lucide/volume-x";
import { useElementSize, useReducedMotion } from "../../../ui";
import { characterOf, turnLabel } from "../lookup";
import { Portrait } from "../parts/Portrait";
import { isMyTurn, useTable } from "../table";
import { Choice } from "./Choice";
import { Episode } from "./Episode";
import { episodesOf, spoken } from "./episodes";
import type { Reading } from "./useReading";

/** Episodes kept above the unread ones. The journal has the rest. */
const EARLIER = 8;
/** How long a shared screen, which nobody can scroll, shows each part of a long text. */
const TV_PAGE_MS = 12_000;

function SpeechSwitch({ reading: { speech, from } }: { reading: Reading }) {
  const { log } = useTable();
  if (!speech.available) return null;
  return (
    <button
      type="button"
      class="adv-speech"
      aria-pressed={speech.on}
      onClick={() => {
        speech.hush();
        speech.setOn(!speech.on);
        if (!speech.on) speech.say(log.slice(from).flatMap(({ event }) => spoken(event)));
      }}
    >
      {speech.on ? <Loud /> : <Silent />} <span>Read aloud</span>
    </button>
  );
}

interface Props {
  reading: Reading;
  /** More buttons for its bar. */
  children: ComponentChildren;
}

/** The entries as they are read: a column beside the board, or a sheet over part of it. */
export function Story({ reading, children }: Props) {
  const table = useTable();
  const { log, view, mode } = table;
  const actor = characterOf(view, view.turn?.character);
  const mine = isMyTurn(table);
  const choosing = mine && view.choice !== null;
  const queued = log.slice(reading.from + 1).filter(({ event }) => event.type === "acted").length;
  const feed = useRef<HTMLDivElement>(null);
  const [page, { height }] = useElementSize();
  const [more, setMore] = useState(false);
  const behavior = useReducedMotion() ? "instant" : "smooth";
  const episodes = episodesOf(log);
  const read = episodes.filter(([first]) => first.index < reading.from).length;

  function measure() {
    const box = feed.current;
    if (!box?.clientHeight) return;
    const below = box.scrollHeight - box.scrollTop - box.clientHeight > 24;
    setMore(below);
    reading.setAtEnd(!below);
  }

  function turnPage() {
    feed.current?.scrollBy({ top: feed.current.clientHeight * 0.8, behavior });
  }

  const anchor = useRef({ from: -1, top: 0 });
  function showUnread() {
    const box = feed.current;
    const first = box?.querySelector<HTMLElement>('[data-fresh="true"]');
    if (!box?.clientHeight || !first) return;
    const top = first.offsetTop - 12;
    // Someone who has scrolled on, or back to reread, is left alone until there is a new anchor.
    const rereading = box.scrollTop < anchor.current.top - 24;
    if (anchor.current.from !== reading.from || (box.scrollTop < top && !rereading)) {
      box.scrollTop = top;
      anchor.current = { from: reading.from, top: box.scrollTop };
    }
    measure();
  }

  useLayoutEffect(() => {
    showUnread();
    // The text takes more or less room once its typeface is in.
    document.fonts.addEventListener("loadingdone", showUnread);
    return () => document.fonts.removeEventListener("loadingdone", showUnread);
  }, [log.length, reading.from, reading.covers, height]);

  useEffect(() => {
    if (mode !== "tv" || !more) return;
    const pager = setInterval(turnPage, TV_PAGE_MS);
    return () => clearInterval(pager);
  }, [mode, more, reading.from]);

  return (
    <section class="adv-story" aria-label="The story">
      <header>
        <button type="button" class="adv-story-handle" onClick={reading.bringUp}>
          <Up /> {choosing ? "Choose" : "Story"}
        </button>
        <h2 class="adv-eyebrow">{view.title}</h2>
        {actor && (
          <p class="adv-story-turn" data-mine={mine}>
            <Portrait character={actor} /> <span>{turnLabel(view, actor)}</span>
          </p>
        )}
        {children}
        <SpeechSwitch reading={reading} />
        <button
          type="button"
          class="adv-story-close"
          data-lesson={reading.covers}
          onClick={reading.putAway}
        >
          <Down /> {reading.covers === "scene" ? "Look around" : "Cards"}
        </button>
      </header>
      <div class="adv-page" ref={page}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard */}
        <div class="adv-feed" ref={feed} tabIndex={0} onScroll={measure}>
          {episodes.slice(Math.max(0, read - EARLIER)).map((lines) => (
            <Episode key={lines[0].index} lines={lines} freshFrom={reading.from} />
          ))}
          {view.choice && <Choice key={log.length} choice={view.choice} />}
        </div>
        {more && (
          <button type="button" class="adv-more" onClick={turnPage}>
            <Down /> {choosing ? "Read on and choose" : "Read on"}
            {queued > 0 && <b>{queued} new</b>}
          </button>
        )}
      </div>
    </section>
  );
}
