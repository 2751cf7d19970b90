import { useLayoutEffect, useState } from "preact/hooks";
import type { ScreenProps } from "../../contract";
import { usePicks } from "../answer/picks";
import { characterTaught } from "../guide/tutorial";
import { spotlightOf, useHelp } from "../help/useHelp";
import { question } from "../questions";
import type { Pen } from "../sheet/Maps";
import type { Notes } from "../sheet/notes";
import { positionsOf } from "../sheet/positions";
import { litNews } from "../sheet/spotlight";
import { useSheet } from "../sheet/useSheet";
import type { Question, Wire } from "../wire";

export type Play = ReturnType<typeof usePlay>;

/** All that a player has in hand, whichever layout shows it. */
export function usePlay(screen: ScreenProps<Wire>) {
  const { view, seat, mode } = screen;
  const editor = useSheet(screen.document, screen.saveDocument);
  const positions = positionsOf(view, editor.sheet);
  const help = useHelp(screen, editor.sheet);
  const [pen, setPen] = useState<Pen>({ character: view.board.characters[0] ?? "", mark: "yes" });
  const [draft, setDraft] = useState(question({}));
  const { picks, pick } = usePicks(view, editor.sheet, positions);
  const [answering, setAnswering] = useState(false);

  const writable = mode === "play" && seat !== null && view.solution === null && !screen.ended;
  const canAnswer = writable && (view.window?.waiting.includes(seat) ?? true);
  const spotlight = spotlightOf(view, help.advice) ?? litNews(screen);
  const notes: Notes = { view, positions, editor, spotlight, writable };

  // A hint about a character picks that character up, so that its path stands out.
  useLayoutEffect(() => {
    if (spotlight.character) setPen({ ...pen, character: spotlight.character });
  }, [spotlight.character]);

  // So does a tip of the guide, whatever was tapped before it and after a reload.
  const taught = characterTaught(screen);
  useLayoutEffect(() => {
    if (taught) setPen({ character: taught, mark: "yes" });
  }, [taught]);

  // A form that was opened to answer an announcement must not turn into an announcement.
  useLayoutEffect(() => () => void (view.window && setAnswering(false)), [view.window?.announcer]);

  /** The character who is asked about is the one that will need marking next. */
  function takeUp(next: Question) {
    setDraft(next);
    if (next.character) setPen({ ...pen, character: next.character });
  }

  // A suggested question lands on the desk, one tap from being asked.
  useLayoutEffect(() => {
    if (help.suggested) takeUp(help.suggested);
  }, [help.suggested]);

  return {
    screen,
    notes,
    help,
    hasHelp: writable && view.hints !== "off",
    pen,
    setPen,
    draft,
    setDraft: takeUp,
    picks,
    pick,
    canAnswer,
    answering: answering && canAnswer,
    setAnswering,
  };
}
