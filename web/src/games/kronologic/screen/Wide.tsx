import Flag from "~icons/lucide/flag";
import { Asker } from "../asking/Asker";
import { Clues } from "../asking/Clues";
import { HelpPanel } from "../help/HelpPanel";
import { Maps } from "../sheet/Maps";
import { Legend, Pens } from "../sheet/Pens";
import { Scratchpad } from "../sheet/Scratchpad";
import { Aids, Counts } from "../sheet/Tables";
import { Briefing, Investigators } from "./Briefing";
import type { LayoutProps } from "./Layout";

/** A laptop has room for it all: the cards, the sheet, and the case file. */
export function Wide({ play, cardEntry }: LayoutProps) {
  const { screen, notes, pen } = play;
  const solve = cardEntry ? undefined : () => play.setAnswering(true);
  return (
    <div class="kr-wide" data-answering={play.answering}>
      <div class="kr-asking">
        {cardEntry ?? (
          <Asker screen={screen} draft={play.draft} onDraft={play.setDraft} notes={notes} />
        )}
      </div>
      <section class="kr-paper" aria-label="Note sheet" tabIndex={notes.writable ? undefined : 0}>
        {notes.writable && <Pens pen={pen} onPen={play.setPen} editor={notes.editor} />}
        <Maps notes={notes} pen={pen} />
        {notes.writable && <Legend />}
        <div class="kr-tables">
          <Aids notes={notes} />
          <Counts notes={notes} />
        </div>
      </section>
      <div class="kr-file">
        <Briefing screen={screen} />
        {notes.writable && solve && (
          <button
            type="button"
            class="button kr-solve"
            data-lesson="solve"
            disabled={!play.canAnswer}
            onClick={solve}
          >
            <Flag /> Solve the case
          </button>
        )}
        {play.hasHelp && <HelpPanel help={play.help} notes={notes} onSolve={solve} />}
        <Investigators screen={screen} />
        <Clues
          view={screen.view}
          players={screen.players}
          spotlight={notes.spotlight}
          onMend={cardEntry ? play.setDraft : undefined}
        />
        <Scratchpad notes={notes} />
      </div>
    </div>
  );
}
