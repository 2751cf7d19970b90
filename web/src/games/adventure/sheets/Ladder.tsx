import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

interface LadderProps<Answer> {
  start?: number;
  ask(steps: number): Promise<Answer>;
  children(answer: Answer): ComponentChildren;
}

/** Fetches one step at a time, so that the browser never holds more than was asked for. */
export function Ladder<Answer extends { steps: string[]; total: number }>(
  props: LadderProps<Answer>,
) {
  const [asked, setAsked] = useState({ steps: props.start ?? 1 });
  const [answer, setAnswer] = useState<Answer | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    let wanted = true;
    setProblem(null);
    props.ask(asked.steps).then(
      (reply) => wanted && setAnswer(reply),
      (error: Error) => wanted && setProblem(error.message),
    );
    return () => {
      wanted = false;
    };
  }, [asked]);

  const shown = answer?.steps.length ?? 0;
  const left = (answer?.total ?? 0) - shown;
  return (
    <div class="adv-ladder">
      <ol aria-live="polite">
        {answer?.steps.map((step, index) => (
          <li key={index}>{step}</li>
        ))}
      </ol>
      {!answer && !problem && <p class="ui-hint">Thinking…</p>}
      {answer?.total === 0 && <p class="ui-hint">There is nothing more to say about this.</p>}
      {problem && (
        <p class="ui-error" role="alert">
          {problem}
        </p>
      )}
      {(left > 0 || problem) && (
        <button type="button" class="button" onClick={() => setAsked({ steps: shown + 1 })}>
          {problem ? "Ask again" : left === 1 ? "Show the solution" : "Tell me more"}
        </button>
      )}
      {answer && left > 1 && !problem && (
        <button
          type="button"
          class="button quiet"
          onClick={() => setAsked({ steps: answer.total })}
        >
          Skip to the solution
        </button>
      )}
      {answer && props.children(answer)}
    </div>
  );
}
