/** A whole case on paper, laid out by the browser's own printing. */
import { useState } from "preact/hooks";
import Printer from "~icons/lucide/printer";
import { listed, Segmented } from "../../../ui";
import type { PageProps } from "../../contract";
import { useReply } from "../ending/useReply";
import { initial, range, SettingContext } from "../pieces/board";
import { Glyph } from "../pieces/Glyph";
import { Plan } from "../pieces/Plan";
import { Maps } from "../sheet/Maps";
import { positionsOf } from "../sheet/positions";
import { Aids, Counts } from "../sheet/Tables";
import { BLANK, useSheet } from "../sheet/useSheet";
import type { View, Wire } from "../wire";
import { caseName } from "../words";
import { CardIndex, Entries } from "./Lookups";

export function Print({ rest: challenge, queryGame }: PageProps<Wire>) {
  const { result, error } = useReply(() => queryGame("printout", { challenge }), challenge);
  const [players, setPlayers] = useState(1);
  if (error) return <p class="ui-error kr-page-note">{error}</p>;
  if (!result) return <p class="kr-thinking kr-page-note">Setting the pages…</p>;
  const { view } = result;
  return (
    <SettingContext.Provider value={view}>
      <div class="kr-print">
        <div class="kr-print-controls">
          <Segmented
            label="Note sheets"
            value={players}
            options={range(4).map((count) => ({ value: count, label: count }))}
            onChange={setPlayers}
          />
          <button type="button" class="button primary" onClick={() => print()}>
            <Printer /> Print
          </button>
        </div>
        <Brief view={view} />
        <CardIndex printout={result} />
        <Entries printout={result} />
        {range(players).map((copy) => (
          <NoteSheet key={copy} view={view} />
        ))}
      </div>
    </SettingContext.Provider>
  );
}

function Brief({ view }: { view: View }) {
  const { briefing, board, medals, given } = view;
  return (
    <section class="kr-leaf">
      <small>
        Kronologic · {board.name} ·{" "}
        {view.origin.kind === "challenge" && !view.origin.title
          ? view.level && `Level ${view.level}`
          : caseName(view)}
      </small>
      <h2>{briefing.title}</h2>
      <p>{briefing.story}</p>
      <p>
        <b>The rule.</b> From one Time to the next, everyone takes one passage
        {briefing.may_stay ? " or stays" : ". Nobody stays"}. {briefing.rule}
      </p>
      <p>
        <b>{briefing.goal}</b>
      </p>
      <div class="kr-print-map">
        <Plan>
          {(place) => (
            <div>
              <b>{place.name}</b>
              <span>
                {place.symbols.map((symbol) => (
                  <span key={symbol}>
                    <Glyph symbol={symbol} /> {symbol}{" "}
                  </span>
                ))}
              </span>
              <small>To {listed(place.adjacent)}</small>
            </div>
          )}
        </Plan>
      </div>
      <h3>Known from the start</h3>
      <table>
        <thead>
          <tr>
            <td />
            {range(board.times).map((time) => (
              <th key={time} scope="col">
                Time {time}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {board.characters.map((character) => (
            <tr key={character}>
              <th scope="row">{character}</th>
              {range(board.times).map((time) => (
                <td key={time}>
                  {given.find((one) => one.character === character && one.time === time)?.place}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <h3>How to play</h3>
      <p>
        In turn, choose one question on the Cards page, and look its two numbers up on the Entries
        page. Read the first entry aloud, and keep the second to yourself. Replay means that the
        card has nothing private to show: ask again, but nobody may ask that card a second time.
      </p>
      <p>
        When you have an answer, write it down, and let the others do so too if they wish. Then look
        up the solution. All who are right win, and whoever is wrong is out.
        {medals &&
          ` Alone, count every question: up to ${medals.gold} earns gold, and up to ${medals.silver} silver.`}
      </p>
    </section>
  );
}

/** The sheet of the game itself, with the starting information entered. */
function NoteSheet({ view }: { view: View }) {
  const editor = useSheet(null, () => {});
  const spotlight = { lights: new Map() };
  const notes = { view, positions: positionsOf(view, BLANK), editor, spotlight, writable: false };
  return (
    <section class="kr-leaf">
      <h2>Notes: {view.briefing.title}</h2>
      <p>
        {view.briefing.rule} <b>{view.briefing.goal}</b>
      </p>
      <Maps notes={notes} pen={{ character: "", mark: "yes" }} />
      <p>
        {view.board.characters.map((name) => `${initial(view.board, name)}: ${name}`).join(" · ")}
      </p>
      <div class="kr-tables">
        <Aids notes={notes} />
        <Counts notes={notes} />
      </div>
    </section>
  );
}
