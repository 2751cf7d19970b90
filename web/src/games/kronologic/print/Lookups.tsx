/** The cards and the solution, as numbers that lead into one shuffled list. */
import { placeNames, range } from "../pieces/board";
import { question, same } from "../questions";
import type { Printout, Question } from "../wire";

type Props = { printout: Printout };

export function CardIndex({ printout }: Props) {
  const { board } = printout.view;
  const byPlace = board.questioned === "place";
  return (
    <section class="kr-leaf">
      <h2>Cards</h2>
      <p>
        Each question has two numbers on the Entries page: <b>the shared part</b> /{" "}
        <i>the private part</i>.
      </p>
      <h3>{byPlace ? "A place" : "A character"} and a Time</h3>
      <p>
        {byPlace
          ? "Shared: how many were there. Private: one of them."
          : "Shared: how many stood in that character’s place, counting the character. Private: one symbol of that place."}
      </p>
      <Index
        printout={printout}
        rows={byPlace ? placeNames(board) : board.characters}
        columns={range(board.times).map((time) => [`Time ${time}`, { time }])}
        rowPart={board.questioned}
      />
      <h3>A character and a place</h3>
      <p>Shared: how often the character was there. Private: the Time of one visit.</p>
      <Index
        printout={printout}
        rows={board.characters}
        columns={placeNames(board).map((place) => [place, { place }])}
        rowPart="character"
      />
      <h3>The solution</h3>
      <p>Look these up only once you have written your answer down.</p>
      <ul class="kr-print-answer">
        {printout.answer.map(({ label, entry }) => (
          <li key={entry}>
            {label} <b>{entry}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface IndexProps extends Props {
  rows: string[];
  rowPart: keyof Question;
  columns: [label: string, part: Partial<Question>][];
}

function Index({ printout, rows, rowPart, columns }: IndexProps) {
  return (
    <table>
      <thead>
        <tr>
          <td />
          {columns.map(([label]) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row}>
            <th scope="row">{row}</th>
            {columns.map(([label, part]) => {
              const asked = question({ [rowPart]: row, ...part });
              const card = printout.cards.find((one) => same(one.question, asked));
              return (
                <td key={label}>
                  <b>{card?.shared}</b> / <i>{card?.private}</i>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Entries({ printout }: Props) {
  return (
    <section class="kr-leaf">
      <h2>Entries</h2>
      <p>
        These are shuffled, and some belong to nothing. Seeing another by chance tells you nothing.
      </p>
      <ul class="kr-print-entries">
        {Object.entries(printout.entries).map(([number, text]) => (
          <li key={number}>
            <b>{number}</b> {text}
          </li>
        ))}
      </ul>
    </section>
  );
}
