import { useRef, useState } from "preact/hooks";
import { useMediaQuery, useNewEvents } from "../../../ui";
import type { ScreenProps } from "../../contract";
import { type Log, NARROW } from "../table";
import type { Wire } from "../wire";
import { isAside, spoken } from "./episodes";
import { useSpeech } from "./useSpeech";

/** A brisk reader's pace. Text that has been up for less time than this is not scrolled away. */
const MS_PER_LETTER = 30;

/** Where someone who has just sat down should start: the last action, or else the beginning. */
function lastAction(log: Log): number {
  return Math.max(
    0,
    log.findLastIndex(({ event }) => event.type === "acted"),
  );
}

/** How far this player has read, so that nothing scrolls past unseen when entries come quickly. */
export function useReading({ log, mode, keepsakes, view }: ScreenProps<Wire>) {
  const speech = useSpeech(keepsakes);
  const [from, setFrom] = useState(() => lastAction(log));
  const [open, setOpen] = useState(true);
  const [opening, setOpening] = useState(true);
  const narrow = useMediaQuery(NARROW);
  // A small phone, or large text, leaves too few lines under the scene to read in.
  const short = useMediaQuery("(max-height: 37.5em) and (orientation: portrait)");
  const pace = useRef({ atEnd: true, doneAt: 0, movedOn: false });

  useNewEvents(log, (entries) => {
    if (entries.every(({ event }) => isAside(event))) return;
    const texts = entries.flatMap(({ event }) => spoken(event));
    const { atEnd, doneAt, movedOn } = pace.current;
    const now = performance.now();
    const caughtUp = movedOn || (atEnd && now > doneAt);
    if (caughtUp) setFrom(log.length - entries.length);
    pace.current.movedOn = false;
    pace.current.doneAt =
      (caughtUp ? now : Math.max(now, doneAt)) + texts.join("").length * MS_PER_LETTER;
    setOpen(true);
    if (speech.on) speech.say(texts);
  });

  const roomy = short || view.choice !== null || (opening && lastAction(log) === 0);
  return {
    /** The first entry of the log that is still to be read. */
    // An undo can take away the entry that was being read.
    from: mode === "replay" || from >= log.length ? lastAction(log) : from,
    /** How much of the board the story covers, where there is no room for both. */
    covers: narrow && open ? (roomy ? "scene" : "cards") : undefined,
    speech,
    bringUp: () => setOpen(true),
    putAway() {
      pace.current.movedOn = true;
      setOpen(false);
      setOpening(false);
    },
    setAtEnd(atEnd: boolean) {
      pace.current.atEnd = atEnd;
    },
    /** A player who makes a move has finished with what came before. */
    moveOn() {
      pace.current.movedOn = true;
      speech.hush();
    },
  };
}

export type Reading = ReturnType<typeof useReading>;
