/** The tables under the maps: the scenario's own grids, the visits and the crowds. */
import type { ComponentChildren } from "preact";
import Check from "~icons/lucide/check";
import Cross from "~icons/lucide/x";
import { placeNames, range } from "../pieces/board";
import { Glyph } from "../pieces/Glyph";
import { Dial, Face, Initial, type Things } from "../pieces/pieces";
import { useArrowKeys } from "../pieces/useArrowKeys";
import { heard, keyOf, possibleCounts, privateKind, question, same } from "../questions";
import type { Grid, Question } from "../wire";
import { ordinal, questionName, thingName } from "../words";
import { FIGURES, isShaded } from "./figures";
import type { Notes } from "./notes";
import { tickKey } from "./spotlight";
import { sameTick } from "./useSheet";

type Axis = [of: Things, values: string[]];

export function Aids({ notes }: { notes: Notes }) {
  return notes.view.briefing.grids.map((grid) => (
    <Table
      key={grid.id}
      title={grid.title}
      caption={grid.caption}
      lesson="tables"
      lit={notes.spotlight.grid === grid.id}
      rows={[grid.rows_of, grid.symmetric ? grid.rows.slice(0, -1) : grid.rows]}
      columns={[grid.columns_of, grid.symmetric ? grid.columns.slice(1) : grid.columns]}
    >
      {(row, column) =>
        (!grid.symmetric || grid.rows.indexOf(row) < grid.columns.indexOf(column)) && (
          <TickCell notes={notes} grid={grid} row={row} column={column} />
        )
      }
    </Table>
  ));
}

export function Counts({ notes }: { notes: Notes }) {
  const { board } = notes.view;
  const characters: Axis = ["character", board.characters];
  const places: Axis = ["place", placeNames(board)];
  const byPlace = board.questioned === "place";
  return (
    <>
      <Table
        title="Visits"
        caption="Dots: visits found on your maps."
        rows={places}
        columns={characters}
      >
        {(place, character) => <CountCell notes={notes} asked={question({ character, place })} />}
      </Table>
      <Table
        title="Crowds"
        caption={byPlace ? "How many were in each place." : "Head count where each one stood."}
        rows={byPlace ? places : characters}
        columns={["time", range(board.times).map(String)]}
      >
        {(row, time) => (
          <CountCell
            notes={notes}
            asked={question({ [board.questioned]: row, time: Number(time) })}
          />
        )}
      </Table>
    </>
  );
}

interface TableProps {
  title: string;
  caption?: string;
  lesson?: string;
  lit?: boolean;
  rows: Axis;
  columns: Axis;
  children(row: string, column: string): ComponentChildren;
}

function Table({ title, caption, lesson, lit, rows, columns, children }: TableProps) {
  const arrows = useArrowKeys<HTMLElement>();
  return (
    <section
      class="kr-table"
      data-rows={rows[0]}
      data-columns={columns[0]}
      data-lesson={lesson}
      data-light={lit ? "clue" : undefined}
      {...arrows}
    >
      <h3>{title}</h3>
      <table aria-label={title}>
        <thead>
          <tr>
            <td />
            {columns[1].map((value) => (
              <Heading key={value} scope="col" of={columns[0]} value={value} />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows[1].map((row) => (
            <tr key={row}>
              {row === "" ? <td /> : <Heading scope="row" of={rows[0]} value={row} />}
              {columns[1].map((column) => (
                <td key={column}>{children(row, column)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>{caption}</p>
    </section>
  );
}

function Heading({ scope, of, value }: { scope: "row" | "col"; of: Things; value: string }) {
  return (
    <th scope={scope} title={thingName(of, value)}>
      <span class="sr-only">{thingName(of, value)}</span>
      <span class="kr-heading" aria-hidden="true">
        {of === "character" && <Initial character={value} />}
        {of === "symbol" && <Glyph symbol={value} />}
        {of === "time" && <Dial time={value} />}
        {of === "step" && ordinal(Number(value))}
        {of === "place" && <small>{value}</small>}
      </span>
    </th>
  );
}

const NEXT_TICK = { blank: "yes", yes: "no", no: "maybe", maybe: null } as const;

function TickCell({
  notes,
  grid,
  row,
  column,
}: {
  notes: Notes;
  grid: Grid;
  row: string;
  column: string;
}) {
  const { editor, spotlight, writable } = notes;
  const cell = { grid: grid.id, row, column };
  const tick = editor.sheet.ticks.find((other) => sameTick(other, cell));
  const next = NEXT_TICK[tick?.mark ?? "blank"];
  const figure = grid.figure && FIGURES[grid.figure](notes, grid, row, column);
  const shaded = isShaded(notes, grid, row, column);
  const name = `${grid.single ? grid.title : thingName(grid.rows_of, row)}, ${thingName(grid.columns_of, column)}`;
  return (
    <button
      type="button"
      class={`kr-cell ${tick?.mark ?? (shaded ? "no" : "")}`}
      data-light={spotlight.lights.get(tickKey(cell))}
      disabled={!writable}
      onClick={() => (next ? editor.write([], [{ ...cell, mark: next }]) : editor.eraseTick(cell))}
    >
      <Face label={`${name}: ${tick?.mark ?? "blank"}${figure ? `, maps say ${figure}` : ""}`}>
        {tick ? (
          { yes: <Check />, no: <Cross />, maybe: <span>?</span> }[tick.mark]
        ) : (
          <small data-vague={/[–+]/.test(figure ?? "")}>{figure}</small>
        )}
      </Face>
    </button>
  );
}

function CountCell({ notes, asked }: { notes: Notes; asked: Question }) {
  const { view, positions, editor, spotlight, writable } = notes;
  const { times } = view.board;
  const card = heard(view, asked);
  const light = spotlight.lights.get(keyOf(asked));
  const found = range(times).filter(
    (time) => asked.time === null && positions.placed(asked.character ?? "", time) === asked.place,
  );
  const dots = <span class="kr-dots">{"•".repeat(found.length)}</span>;

  if (card) {
    const said = `${card.shared_text} ${card.private_text ?? ""}`;
    return (
      <span class="kr-cell heard" role="img" aria-label={said} title={said} data-light={light}>
        {card.count}
        {card.private !== null && <Secret asked={asked} value={card.private} />}
        {dots}
      </span>
    );
  }

  const count = editor.sheet.tallies.find((tally) => same(tally, asked))?.count;
  const counts = possibleCounts(view, asked);
  const next = counts[counts.indexOf(count ?? -1) + 1] ?? null;
  return (
    <button
      type="button"
      class="kr-cell"
      data-light={light}
      disabled={!writable}
      onClick={() => editor.setTally(asked, next)}
    >
      <Face label={`${questionName(asked)}: ${count ?? "blank"}`}>
        <span>{count}</span>
        {dots}
      </Face>
    </button>
  );
}

function Secret({ asked, value }: { asked: Question; value: string | number }) {
  const kind = privateKind(asked);
  if (kind === "time") return null;
  return kind === "symbol" ? <Glyph symbol={`${value}`} /> : <Initial character={`${value}`} />;
}
