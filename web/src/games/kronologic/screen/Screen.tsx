import { useMediaQuery } from "../../../ui";
import type { ScreenProps } from "../../contract";
import { AnswerDialog } from "../answer/AnswerDialog";
import { Banner } from "../answer/Banner";
import { Clues } from "../asking/Clues";
import { Ending } from "../ending/Ending";
import { useProgress } from "../options/progress";
import { SettingContext } from "../pieces/board";
import { Maps } from "../sheet/Maps";
import { Scratchpad } from "../sheet/Scratchpad";
import { Aids, Counts } from "../sheet/Tables";
import type { Wire } from "../wire";
import { Compact } from "./Compact";
import { Tv } from "./Tv";
import { usePlay } from "./usePlay";
import { Wide } from "./Wide";

export function Screen(screen: ScreenProps<Wire>) {
  const { view, mode } = screen;
  const play = usePlay(screen);
  const { notes } = play;
  const wide = useMediaQuery("(min-width: 1180px)");
  const Layout = mode === "tv" ? Tv : wide ? Wide : Compact;
  useProgress(screen);

  return (
    <SettingContext.Provider value={view}>
      <div class="kr" data-board={view.board.id} data-mode={mode}>
        <Banner screen={screen} onAnswer={() => play.setAnswering(true)} />
        {view.solution ? (
          <Ending screen={screen} solution={view.solution}>
            <section class="kr-paper" aria-label="Note sheet">
              <Maps notes={notes} pen={play.pen} />
              <div class="kr-tables">
                <Aids notes={notes} />
                <Counts notes={notes} />
              </div>
            </section>
            <Scratchpad notes={notes} />
            <Clues view={view} players={screen.players} />
          </Ending>
        ) : (
          <Layout play={play} />
        )}
        {play.answering && (
          <AnswerDialog
            screen={screen}
            picks={play.picks}
            onPicks={play.setPicks}
            onClose={() => play.setAnswering(false)}
          />
        )}
      </div>
    </SettingContext.Provider>
  );
}
