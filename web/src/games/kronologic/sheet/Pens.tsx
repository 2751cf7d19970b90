import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import Redo from "~icons/lucide/redo-2";
import Undo from "~icons/lucide/undo-2";
import { hue, initial, useSetting } from "../pieces/board";
import { Face, Portrait } from "../pieces/pieces";
import { useArrowKeys } from "../pieces/useArrowKeys";
import { MARK_NAMES, type Pen } from "./Maps";
import type { Notes } from "./notes";
import type { Pencil, SheetEditor } from "./useSheet";

interface Props {
  pen: Pen;
  onPen(pen: Pen): void;
  editor: SheetEditor;
  children?: ComponentChildren;
}

const SHORTCUTS: [Pencil, string][] = [
  ["yes", "h"],
  ["maybe", "m"],
  ["no", "n"],
];

/** Who to mark, and how. */
export function Pens({ pen, onPen, editor, children }: Props) {
  const { board, wording } = useSetting();
  const arrows = useArrowKeys<HTMLFieldSetElement>();

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (event.altKey || (event.target as Element).closest("input, textarea, select, dialog"))
        return;
      const key = event.key.toLowerCase();
      if (event.ctrlKey || event.metaKey) {
        if (key !== "z") return;
        event.preventDefault();
        return event.shiftKey ? editor.redo() : editor.undo();
      }
      const character = board.characters[Number(key) - 1];
      const mark = SHORTCUTS.find(([, shortcut]) => shortcut === key)?.[0];
      if (character) onPen({ ...pen, character });
      if (mark) onPen({ ...pen, mark });
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });

  return (
    <div class="kr-pens" data-lesson="pens">
      <fieldset class="kr-pen-cast" aria-label="Who to mark" {...arrows}>
        {board.characters.map((character, index) => (
          <button
            key={character}
            type="button"
            aria-pressed={pen.character === character}
            aria-keyshortcuts={`${index + 1}`}
            title={`${character} (${index + 1})`}
            onClick={() => onPen({ ...pen, character })}
          >
            <Face label={`Mark ${wording.characters[character]}`}>
              <Portrait character={character} />
            </Face>
          </button>
        ))}
      </fieldset>
      <fieldset
        class="kr-pen-marks"
        aria-label="Mark to make"
        style={hue(board.characters, pen.character)}
      >
        {SHORTCUTS.map(([mark, shortcut]) => (
          <button
            key={mark}
            type="button"
            aria-pressed={pen.mark === mark}
            aria-keyshortcuts={shortcut}
            title={`${MARK_NAMES[mark]} (${shortcut.toUpperCase()})`}
            onClick={() => onPen({ ...pen, mark })}
          >
            <span class={`kr-mark own ${mark}`} translate={false} aria-hidden="true">
              {initial(board, pen.character)}
            </span>
            {MARK_NAMES[mark]}
          </button>
        ))}
      </fieldset>
      <div class="kr-pen-tools">
        <button
          type="button"
          aria-label="Undo"
          title="Undo"
          disabled={!editor.canUndo}
          onClick={editor.undo}
        >
          <Undo />
        </button>
        <button
          type="button"
          aria-label="Redo"
          title="Redo"
          disabled={!editor.canRedo}
          onClick={editor.redo}
        >
          <Redo />
        </button>
        {children}
      </div>
    </div>
  );
}

/** What the marks on the maps mean. */
export function Legend() {
  return (
    <p class="kr-legend">
      <span>
        <span class="kr-mark yes clue" /> from a clue
      </span>
      <span>
        <span class="kr-mark maybe clue" /> one of these two
      </span>
      <span>
        <span class="kr-mark yes own" /> your mark
      </span>
      <span>
        <span class="kr-legend-reach" /> one step away
      </span>
    </p>
  );
}

/** The name of the character in hand and its visit counts, for screens that hide the visit table. */
export function Visits({ notes, character }: { notes: Notes; character: string }) {
  const counts = notes.view.clues
    .filter(({ card: { question } }) => question.character === character && question.place !== null)
    .map(({ card }) => `${card.question.place} ×${card.count}`);
  return (
    <>
      Marking <b>{notes.view.wording.characters[character]}</b>
      {counts.length > 0 && ` · ${counts.join(", ")}`}
    </>
  );
}
