import { useEffect, useState } from "preact/hooks";
import Back from "~icons/lucide/undo-2";
import { useTable } from "../table";
import type { EarlierPoint, Result } from "../wire";

/** The titles of this story's endings that the player has reached, with this one. */
function useEndingsFound({ ending, title }: Result): string[] {
  const { view, keepsakes } = useTable();
  // One keepsake each, so that those of two devices add up.
  const story = `adventure-ending/${view.title}/${view.mode}/`;
  useEffect(() => keepsakes.set(story + ending, title), [story, ending]);
  const earlier = keepsakes.keys().filter((key) => key.startsWith(story) && key !== story + ending);
  return [...earlier.map((key) => keepsakes.get(key) ?? ""), title];
}

/** Which endings have been found, and the ways back into the story to find another. */
export function GoBack({ result }: { result: Result }) {
  const { query, playAgain } = useTable();
  const found = useEndingsFound(result);
  const [points, setPoints] = useState<EarlierPoint[]>([]);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    query("go-back", {}).then(
      (reply) => setPoints(reply.points),
      (error: Error) => setProblem(error.message),
    );
  }, []);

  return (
    <section class="adv-go-back">
      {result.endings > 1 && (
        <>
          <h3 class="adv-eyebrow">
            Endings found: {Math.min(found.length, result.endings)} of {result.endings}
          </h3>
          <ul>
            {Array.from({ length: result.endings }, (_, index) => (
              <li key={index} data-found={index < found.length}>
                {found[index] ?? "Not yet found"}
              </li>
            ))}
          </ul>
        </>
      )}
      {points.length > 0 && <h3 class="adv-eyebrow">Go back, at a new table</h3>}
      {points.toReversed().map(({ kind, title, resume }, index) => (
        <button type="button" key={index} class="button" onClick={() => playAgain({ resume })}>
          <Back /> {kind === "chapter" ? `The start of “${title}”` : title}
        </button>
      ))}
      {problem && <p class="ui-error">{problem}</p>}
    </section>
  );
}
