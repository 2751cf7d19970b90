import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import Compass from "~icons/lucide/compass";
import Lightbulb from "~icons/lucide/lightbulb";
import ListChecks from "~icons/lucide/list-checks";
import Pencil from "~icons/lucide/pencil";
import Shuffle from "~icons/lucide/shuffle";
import Close from "~icons/lucide/x";
import type { Notes } from "../sheet/notes";
import type { Sheet, View } from "../wire";
import { Explanation } from "./Explanation";
import type { Advice, Help } from "./useHelp";

interface Props {
  help: Help;
  notes: Notes;
  onSolve?(): void;
}

export function HelpPanel(props: Props) {
  const { help, notes } = props;
  const { advice } = help;
  const panel = useRef<HTMLElement>(null);
  const hadAdvice = useRef(false);

  // Each step replaces the button that was pressed, so the panel itself keeps the focus.
  useLayoutEffect(() => {
    const lost = document.activeElement === document.body;
    if (lost && (advice || hadAdvice.current)) panel.current?.focus({ preventScroll: true });
    hadAdvice.current = advice !== null;
  }, [advice]);

  return (
    <section
      class="kr-help kr-panel"
      aria-label="Help"
      data-lesson="help"
      data-open={advice !== null}
      tabIndex={-1}
      ref={panel}
    >
      <div class="kr-advice" aria-live="polite" tabIndex={advice ? 0 : undefined}>
        {advice && <Words advice={advice} view={notes.view} help={help} />}
      </div>
      {advice && !help.suggested ? (
        <div class="kr-help-buttons">
          <NextSteps {...props} advice={advice} />
          <button
            type="button"
            class="button quiet icon"
            aria-label="Close help"
            onClick={help.dismiss}
          >
            <Close />
          </button>
        </div>
      ) : (
        <div class="kr-help-buttons">
          <button type="button" class="button" onClick={() => help.hint()}>
            <Lightbulb /> Hint
          </button>
          {notes.view.briefing.form.length > 0 && (
            <button
              type="button"
              class="button"
              aria-label="Suggest a question"
              title="Suggest a question"
              onClick={help.suggest}
            >
              <Compass /> Suggest
            </button>
          )}
          <button
            type="button"
            class="button"
            aria-label="Check my notes"
            title="Check my notes"
            onClick={help.check}
          >
            <ListChecks /> Check
          </button>
        </div>
      )}
      {notes.view.hints === "locked" && !advice && (
        <small class="kr-dim">The result will show that you took help.</small>
      )}
    </section>
  );
}

function Words({ advice, view, help }: { advice: Advice; view: View; help: Help }) {
  switch (advice.kind) {
    case "pencilled":
    case "waiting":
      return <p class="kr-thinking">Going over your clues…</p>;
    case "failed":
      return <p class="ui-error">{advice.message}</p>;
    case "suggest":
      return <p>{advice.suggestion.text}</p>;
    case "check":
      return (
        <>
          <p>{advice.check.text}</p>
          {advice.check.mistakes.map((mistake) => (
            <p key={mistake.text} class="kr-mistake">
              {mistake.text}
            </p>
          ))}
          {!advice.check.mistakes.every(isBlank) && (
            <p class="kr-dim">A red ring marks each mistake.</p>
          )}
          {!isBlank(advice.check.unproved) && (
            <p class="kr-dim">A dashed ring marks each note that is not proved.</p>
          )}
        </>
      );
    case "hint": {
      const { hint, explained } = advice;
      if (!explained) return <p>{hint.steps.slice(0, -1).join(" ")}</p>;
      if (hint.kind === "nothing") return <p>{hint.steps}</p>;
      return <Explanation hint={hint} view={view} chosen={advice.line} onChoose={help.point} />;
    }
  }
}

const isBlank = ({ marks, ticks, tallies }: Omit<Sheet, "text">) =>
  marks.length + ticks.length + tallies.length === 0;

const iconButton = (label: string, icon: ComponentChildren, onClick: () => void) => (
  <button type="button" class="button icon" aria-label={label} title={label} onClick={onClick}>
    {icon}
  </button>
);

function NextSteps({ advice, help, notes, onSolve }: Props & { advice: Advice }) {
  const primary = (label: string, onClick: () => void) => (
    <button type="button" class="button primary" onClick={onClick}>
      {label}
    </button>
  );

  if (advice.kind === "suggest") return primary("Give me a hint", () => help.hint());
  if (advice.kind === "check") {
    return (
      <>
        {advice.check.mistakes.length > 0 &&
          primary("Explain it", () => help.hint({ explained: true }))}
        <button type="button" class="button" onClick={help.check}>
          Check again
        </button>
      </>
    );
  }
  if (advice.kind !== "hint") return null;
  const { hint, explained, skip } = advice;
  if (hint.question) {
    const suggestion = { question: hint.question, text: hint.steps.join(" ") };
    return primary("Set up that question", () => help.adopt(suggestion));
  }
  if (hint.kind === "nothing") {
    return notes.view.briefing.form.length > 0 ? primary("Suggest a question", help.suggest) : null;
  }
  if (!explained) return primary("Explain it", help.explain);
  if (hint.kind === "answer") return onSolve ? primary("Give your answer", onSolve) : null;
  if (hint.marks.length + hint.ticks.length === 0) return null;
  const pencil = (then: () => void) => () => {
    notes.editor.write(hint.marks, hint.ticks);
    then();
  };
  return (
    <>
      {primary("Pencil in, next", pencil(help.next))}
      {iconButton("Pencil it in and stop", <Pencil />, pencil(help.dismiss))}
      {iconButton("Another hint", <Shuffle />, () => help.hint({ skip: skip + 1, explained }))}
    </>
  );
}
