import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import Flag from "~icons/lucide/flag";
import Lightbulb from "~icons/lucide/lightbulb";
import MapIcon from "~icons/lucide/map";
import Scroll from "~icons/lucide/scroll-text";
import Search from "~icons/lucide/search";
import Table from "~icons/lucide/table-2";
import { Asker, latestCard } from "../asking/Asker";
import { ClueLine, Clues } from "../asking/Clues";
import { Maps } from "../sheet/Maps";
import { Legend, Pens, Visits } from "../sheet/Pens";
import { Scratchpad } from "../sheet/Scratchpad";
import { Aids, Counts } from "../sheet/Tables";
import { Adviser } from "./Adviser";
import { Briefing, Investigators } from "./Briefing";
import type { Play } from "./usePlay";

type Pane = "ask" | "maps" | "tables" | "clues";

/** A phone shows one pane at a time, between the rule above and the tabs under the thumb. */
export function Compact({ play }: { play: Play }) {
  const { screen, notes, help, pen } = play;
  const { view, players } = screen;
  const [pane, setPane] = useState<Pane>(view.origin.kind === "guided" ? "maps" : "ask");
  const [helping, setHelping] = useState(false);
  const onSheet = pane === "maps" || pane === "tables";
  const locked = view.hints === "locked";
  const latest = latestCard(screen);
  const rivalsWait = players.length > 1 && screen.actions.some((action) => action.type === "ask");

  // A hint turns to the part of the sheet that it speaks of.
  const { grid, time } = notes.spotlight;
  useLayoutEffect(() => {
    if (grid || time) setPane(grid ? "tables" : "maps");
  }, [grid, time]);

  // Until help is opened, the panel comes first: it warns that the result will show it.
  function suggest() {
    setHelping(!locked || !helping);
    if (!locked) help.suggest();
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
    <div class="kr-compact">
      <Briefing screen={screen} />
      {onSheet && players.length > 1 && latest && (
        <p class="kr-ticker" key={latest.seq}>
          <b>{latest.asker ?? "You"}</b>
          <ClueLine card={latest.card} />
        </p>
      )}
      <div
        key={pane}
        class={`kr-pane ${pane} ${onSheet ? "kr-paper" : ""}`}
        tabIndex={notes.writable ? undefined : 0}
      >
        {pane === "ask" && (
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
        {pane === "tables" && (
          <div class="kr-tables">
            <Aids notes={notes} />
            <Counts notes={notes} />
            <Scratchpad notes={notes} />
          </div>
        )}
        {pane === "clues" && <Investigators screen={screen} />}
        {pane === "clues" && <Clues view={view} players={players} spotlight={notes.spotlight} />}
      </div>
      {helping && (onSheet || (pane === "ask" && (locked || help.advice))) && (
        <Adviser
          play={play}
          onTaken={() => {
            setHelping(false);
            setPane("ask");
          }}
        />
      )}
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
        {tab("ask", "Ask", <Search />, ["cards", "reader"])}
        {tab("maps", "Maps", <MapIcon />, ["maps", "pens"])}
        {tab("tables", "Tables", <Table />, ["tables"])}
        {tab("clues", "Clues", <Scroll />)}
        {notes.writable && (
          <button
            type="button"
            data-lesson="solve"
            disabled={!play.canAnswer}
            onClick={() => play.setAnswering(true)}
          >
            <Flag /> Solve
          </button>
        )}
      </nav>
    </div>
  );
}
