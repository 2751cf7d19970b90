import { useEffect, useState } from "preact/hooks";
import GraduationCap from "~icons/lucide/graduation-cap";
import type { GameWire, Lesson } from "../../../games/contract";
import { knownTable, rememberTable } from "../../device/memory";
import type { Session } from "../../table/session";
import type { Screen } from "../screenProps";
import { useTarget } from "./useTarget";
import "./coach.css";

/** Shows the game's tips one by one, at a table that was started with Learn. */
export function Coach({ session, screen }: { session: Session; screen: Screen }) {
  const { code, module, table } = session;
  const { lessons } = module.tutorial;
  const index = knownTable(code).lesson ?? lessons.length;
  const lesson = lessons[index];
  const turnTo = (next: number) => rememberTable(code, () => ({ lesson: next }));

  // Once a tip's moment has come, it stays until it is done with.
  const [begun, setBegun] = useState(-1);
  const due = lesson !== undefined && (begun === index || (lesson.when?.(screen) ?? true));
  const done = due && Boolean(lesson.until?.(screen));
  useEffect(() => {
    if (due) setBegun(index);
    if (done) turnTo(index + 1);
  }, [index, due, done]);

  if (!due || done || table.status !== "playing") return null;
  return (
    <Tip
      lesson={lesson}
      step={index + 1}
      steps={lessons.length}
      onNext={() => turnTo(index + 1)}
      onSkip={() => turnTo(lessons.length)}
    />
  );
}

interface TipProps {
  lesson: Lesson<GameWire>;
  step: number;
  steps: number;
  onNext(): void;
  onSkip(): void;
}

/** A tip has a row of its own above the board, so it can cover nothing that the player needs. */
function Tip({ lesson, step, steps, onNext, onSkip }: TipProps) {
  const target = useTarget(lesson.target);

  return (
    <>
      {target && <div class="sh-spotlight" style={target} />}
      <aside class="sh-tip" aria-label="Guide">
        <div class="sh-tip-text" aria-live="polite">
          <h2>
            <GraduationCap /> {lesson.title}
          </h2>
          <p>{lesson.text}</p>
        </div>
        <div class="sh-tip-steps">
          <span>
            {step} of {steps}
          </span>
          {step < steps && (
            <button type="button" class="button quiet" onClick={onSkip}>
              Skip the guide
            </button>
          )}
          {(!lesson.until || step === steps) && (
            <button type="button" class="button primary" onClick={onNext}>
              {step < steps ? "Next" : "Got it"}
            </button>
          )}
        </div>
      </aside>
    </>
  );
}
