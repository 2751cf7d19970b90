import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import Flag from "~icons/lucide/flag";
import Lightbulb from "~icons/lucide/lightbulb";
import MapIcon from "~icons/lucide/map";
import Scroll from "~icons/lucide/scroll-text";
import Search from "~icons/lucide/search";
import Table from "~icons/lucide/table-2";
import { useMediaQuery } from "../../../ui";
import { Asker, latestCard } from "../asking/Asker";
import { ClueLine, Clues } from "../asking/Clues";
import { HelpPanel } from "../help/HelpPanel";
import { Maps } from "../sheet/Maps";
import { Legend, Pens, Visits } from "../sheet/Pens";
import { Scratchpad } from "../sheet/Scratchpad";
import { Aids, Counts } from "../sheet/Tables";
import type { Question } from "../wire";
import { Briefing, Investigators } from "./Briefing";
import type { LayoutProps } from "./Layout";

type Pane = "ask" | "maps" | "tables" | "clues";

/** A phone shows one pane at a time, between the rule above and the tabs under the thumb. */
export function Compact({ play, cardEntry }: LayoutProps) {
  const { screen, notes, help, pen } = play;
  const { view, players } = screen;
  const [chosen, setPane] = useState<Pane>(view.origin.kind === "guided" ? "maps" : "ask");
  // An upright tablet has room for the tables under the maps.
  const oneSheet = useMediaQuery("(min-width: 700px) and (min-height: 960px)");
  const pane = oneSheet && chosen === "tables" ? "maps" : chosen;
  const [helping, setHelping] = useState(false);
  const onSheet = pane === "maps" || pane === "tables";
  const showsHelp = helping && (onSheet || (pane === "ask" && help.advice !== null));
  const advised = showsHelp && help.advice !== null;
  const solve = cardEntry ? undefined : () => play.setAnswering(true);
  const ticker = onSheet && players.length > 1 && latestCard(screen);
  const rivalsWait = players.length > 1 && screen.actions.some((action) => action.type === "ask");

  // A hint turns to the part of the sheet that it speaks of.
  const { grid, time } = notes.spotlight;
  useLayoutEffect(() => {
    if (grid || time) setPane(grid ? "tables" : "maps");
  }, [grid, time]);

  // The panel takes room from the sheet, so what it speaks of is brought back into sight.
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!advised) return;
    for (const part of [".kr-map[data-light], .kr-table[data-light]", "[data-light=found]"]) {
      sheet.current?.querySelector(part)?.scrollIntoView({ block: "nearest" });
    }
  }, [help.advice, pane]);

  // The desk shows a suggested question, and needs the panel's room.
  useLayoutEffect(() => {
    if (!help.suggested) return;
    help.dismiss();
    setHelping(false);
    setPane("ask");
  }, [help.suggested]);

  function mend(asked: Question) {
    play.setDraft(asked);
    setPane("ask");
  }

  function suggest() {
    setHelping(true);
    help.suggest();
  }

  const tab = (id: Pane, label: string, icon: ComponentChildren, lessons: string[] = []) => (
    <button
      type="button"
      aria-current={pane === id}
      data-due={id === "ask" && rivalsWait}
      onClick={() => setPane(id)}
    >
      {icon} {label}
      {/* A tip about something in a closed pane lights up its tab. */}
      {pane !== id && lessons.map((lesson) => <span key={lesson} data-lesson={lesson} />)}
    </button>
  );

  return (
    <div
      class="kr-compact"
      data-pane={pane}
      data-ticker={Boolean(ticker)}
      data-advised={advised}
      data-one-sheet={oneSheet}
    >
      <Briefing screen={screen} />
      {ticker && (
        <p class="kr-ticker" key={ticker.seq}>
          <b>{ticker.asker ?? "You"}</b>
          <ClueLine card={ticker.card} />
        </p>
      )}
      <div
        key={pane}
        ref={sheet}
        class={`kr-pane ${pane} ${onSheet ? "kr-paper" : ""}`}
        tabIndex={notes.writable ? undefined : 0}
      >
        {pane === "ask" && cardEntry}
        {pane === "ask" && !cardEntry && (
          <Asker
            screen={screen}
            draft={play.draft}
            onDraft={play.setDraft}
            notes={notes}
            onSuggest={play.hasHelp ? suggest : undefined}
          />
        )}
        {pane === "maps" && <Maps notes={notes} pen={pen} />}
        {pane === "maps" && notes.writable && <Legend />}
        {pane === (oneSheet ? "maps" : "tables") && (
          <div class="kr-tables">
            <Aids notes={notes} />
            <Counts notes={notes} />
            <Scratchpad notes={notes} />
          </div>
        )}
        {pane === "clues" && <Investigators screen={screen} />}
        {pane === "clues" && (
          <Clues
            view={view}
            players={players}
            spotlight={notes.spotlight}
            onMend={cardEntry ? mend : undefined}
          />
        )}
      </div>
      {showsHelp && <HelpPanel help={help} notes={notes} onSolve={solve} />}
      {onSheet && notes.writable && (
        <div class={`kr-dock ${pane}`}>
          <p class="kr-dock-note">
            {pane === "maps" ? (
              <Visits notes={notes} character={pen.character} />
            ) : (
              "Tap a cell again for its next mark."
            )}
          </p>
          <Pens pen={pen} onPen={play.setPen} editor={notes.editor}>
            {play.hasHelp && (
              <button
                type="button"
                aria-label="Help"
                aria-expanded={helping}
                onClick={() => {
                  help.dismiss();
                  setHelping(!helping);
                }}
              >
                <Lightbulb />
              </button>
            )}
          </Pens>
        </div>
      )}
      <nav class="kr-tabs" aria-label="Parts of the table">
        {tab("ask", cardEntry ? "Enter" : "Ask", <Search />, ["cards", "reader"])}
        {tab("maps", "Maps", <MapIcon />, ["maps", "pens", ...(oneSheet ? ["tables"] : [])])}
        {!oneSheet && tab("tables", "Tables", <Table />, ["tables"])}
        {tab("clues", "Clues", <Scroll />)}
        {notes.writable && solve && (
          <button type="button" data-lesson="solve" disabled={!play.canAnswer} onClick={solve}>
            <Flag /> Solve
          </button>
        )}
      </nav>
    </div>
  );
}
