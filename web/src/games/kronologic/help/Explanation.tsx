/** The last step of a hint: its reasoning line by line, and the clues behind it. */
import { ClueLine, Sightings } from "../asking/Clues";
import { heard, keyOf } from "../questions";
import type { Hint, Line, View } from "../wire";
import { unbroken } from "../words";

interface Props {
  hint: Hint;
  view: View;
  /** The line whose cells alone are lit. */
  chosen?: Line;
  onChoose(line?: Line): void;
}

export function Explanation({ hint, view, chosen, onChoose }: Props) {
  const { lines, evidence } = hint;
  const cards = evidence.cards.flatMap((asked) => heard(view, asked) ?? []);
  return (
    <>
      {hint.provable && <p class="kr-enough">You need no more questions.</p>}
      {hint.leap && <p class="kr-dim">This one is a leap: it is true, but has no short reason.</p>}
      {lines.length === 1 ? (
        <p>{unbroken(lines[0]?.text ?? "")}</p>
      ) : (
        <ol class="kr-lines">
          {lines.map((line, number) => (
            <li key={number} data-depth={line.depth} style={{ "--depth": line.depth }}>
              <button
                type="button"
                title="Show this step on the sheet"
                aria-pressed={line === chosen}
                onClick={() => onChoose(line === chosen ? undefined : line)}
              >
                <b>{`${number + 1}/${lines.length}`}</b> {unbroken(line.text)}
              </button>
            </li>
          ))}
        </ol>
      )}
      <div class="kr-cited">
        {cards.map((card) => (
          <ClueLine key={keyOf(card.question)} card={card} />
        ))}
        <Sightings view={view} given={evidence.given} />
      </div>
    </>
  );
}
