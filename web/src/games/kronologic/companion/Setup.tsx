import { useState } from "preact/hooks";
import Download from "~icons/lucide/download";
import { counted, Dialog, Segmented } from "../../../ui";
import type { PageProps } from "../../contract";
import type { Box, View, Wire } from "../wire";
import { BoardEditor } from "./BoardEditor";
import { blankDrawing, boardOf, download } from "./drawing";
import type { Kept } from "./useBox";

interface Props {
  page: PageProps<Wire>;
  kept: Kept;
  keep(change: Partial<Kept>): void;
  onBegin(change: Partial<Kept>, view: View): void;
}

/** Which board and scenario the case in the box has. */
export function Setup({ page: { catalogue, queryGame }, kept, keep, onBegin }: Props) {
  const { boards, scenarios } = catalogue;
  const old = kept.box;
  const oldBoard = old && (typeof old.board === "string" ? old.board : "own");
  const [boardId, setBoardId] = useState(oldBoard ?? boards[0]?.id ?? "own");
  const [wanted, setWanted] = useState(old?.scenario ?? "");
  const [problem, setProblem] = useState("");
  const [confirming, setConfirming] = useState(false);

  const drawing =
    boardId === "own" ? (kept.drawing ?? (boards[0] && blankDrawing(boards[0]))) : null;
  const offered = scenarios.filter((entry) => drawing || entry.board === boardId);
  const briefing = offered.find((entry) => entry.briefing.id === wanted)?.briefing;
  const board = drawing ? boardOf(drawing) : boardId;
  const fresh: Box = { board, scenario: briefing?.id ?? null, given: [], cards: [] };
  const clues = old ? old.given.length + old.cards.length : 0;
  const hasWork = old !== null && (clues > 0 || kept.sheet !== null);

  /** The server checks a board and its scenario, and says what is wrong with them. */
  function checked(box: Box, then: (view: View) => void) {
    setProblem("");
    setConfirming(false);
    queryGame("box", box).then(then, (error: Error) => setProblem(error.message));
  }
  const beginAnew = () => checked(fresh, (view) => onBegin({ box: fresh, sheet: null }, view));
  function goOn({ given, cards }: Box) {
    const box = { ...fresh, given, cards };
    // Ticks belong to the grids of one scenario.
    const sheet =
      kept.sheet && box.scenario !== old?.scenario ? { ...kept.sheet, ticks: [] } : kept.sheet;
    checked(box, (view) => onBegin({ box, sheet }, view));
  }

  return (
    <div class="kr kr-page">
      <div class="kr-setup">
        <p>
          Play with your own box, and keep your notes here. Nothing is deduced for you unless you
          ask for help.
        </p>
        <Segmented
          label="Board"
          value={boardId}
          onChange={setBoardId}
          options={[
            ...boards.map(({ id, name }) => ({
              value: id,
              label: name,
              hint:
                id === "babylon"
                  ? "Our Babylon’s passages and symbols are not the printed ones. To use those, choose Your own."
                  : undefined,
            })),
            { value: "own", label: "Your own" },
          ]}
        />
        {drawing && (
          <>
            <BoardEditor drawing={drawing} onChange={(next) => keep({ drawing: next })} />
            <button
              type="button"
              class="button"
              onClick={() => checked({ ...fresh, scenario: null }, (view) => download(view.board))}
            >
              <Download /> Download the board file
            </button>
          </>
        )}
        <label>
          <span class="ui-label">Scenario</span>
          <select
            value={briefing?.id ?? ""}
            onChange={(event) => setWanted(event.currentTarget.value)}
          >
            <option value="">None: only the movement rule</option>
            {offered.map((entry) => (
              <option key={entry.briefing.id} value={entry.briefing.id}>
                {entry.briefing.title}
              </option>
            ))}
          </select>
        </label>
        <p class="kr-dim">
          {briefing
            ? `${briefing.rule} Help assumes this, so choose None if your booklet says otherwise.`
            : "This suits any case in which everyone moves to a neighbouring place each Time."}
        </p>
        {problem && (
          <p class="ui-error" role="alert">
            {problem}
          </p>
        )}
        <div class="kr-again">
          {hasWork && boardId === oldBoard && (
            <button type="button" class="button primary" onClick={() => goOn(old)}>
              Go on with this case
            </button>
          )}
          <button
            type="button"
            class={hasWork && boardId === oldBoard ? "button" : "button primary"}
            onClick={hasWork ? () => setConfirming(true) : beginAnew}
          >
            {hasWork ? "Begin a new case" : "Begin"}
          </button>
        </div>
      </div>
      {confirming && (
        <Dialog
          title="Begin a new case?"
          onClose={() => setConfirming(false)}
          footer={
            <button type="button" class="button primary" onClick={beginAnew}>
              Clear and begin
            </button>
          }
        >
          <p>This clears your notes and the {counted(clues, "clue")} that you entered.</p>
        </Dialog>
      )}
    </div>
  );
}
