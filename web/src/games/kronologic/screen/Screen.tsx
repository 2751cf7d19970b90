import type { ScreenProps } from "../../contract";
import { AnswerDialog } from "../answer/AnswerDialog";
import { Banner } from "../answer/Banner";
import { Clues } from "../asking/Clues";
import { Ending } from "../ending/Ending";
import { useReply } from "../ending/useReply";
import { SettingContext } from "../pieces/board";
import { useProgress } from "../record/progress";
import { Maps } from "../sheet/Maps";
import { Scratchpad } from "../sheet/Scratchpad";
import { Aids, Counts } from "../sheet/Tables";
import type { Wire } from "../wire";
import { Layout } from "./Layout";
import { usePlay } from "./usePlay";

export function Screen(screen: ScreenProps<Wire>) {
  const { view, mode, ended, outcome, query } = screen;
  const play = usePlay(screen);
  const { notes } = play;
  const closing = useReply(outcome || ended ? () => query("closing", {}) : null);
  const solution = view.solution ?? (ended ? closing.result?.solution : undefined);
  useProgress(screen, closing.result);

  return (
    <SettingContext.Provider value={view}>
      <div class="kr" data-board={view.board.id} data-mode={mode}>
        {!ended && <Banner screen={screen} onAnswer={() => play.setAnswering(true)} />}
        {ended && closing.error && <p class="kr-banner quiet">{closing.error}</p>}
        {solution ? (
          <Ending screen={screen} solution={solution} verdicts={closing.result?.verdicts}>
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
            onPick={play.pick}
            onClose={() => play.setAnswering(false)}
          />
        )}
      </div>
    </SettingContext.Provider>
  );
}
