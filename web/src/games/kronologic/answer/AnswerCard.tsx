import { Emblem, type Things } from "../pieces/pieces";
import type { AnswerField } from "../wire";
import { thingName } from "../words";
import { type Answer, type Choice, grouped } from "./picks";

export function Thing({ of, value, wrong }: { of: Things; value: Choice; wrong?: boolean }) {
  return (
    <span class={`kr-thing ${of}`} data-wrong={wrong}>
      {wrong && <span class="sr-only">Wrong: </span>}
      <Emblem of={of} value={value} />
      <span>{thingName(of, value)}</span>
    </span>
  );
}

interface Props {
  form: AnswerField[];
  answer: Answer;
  /** Given this, the card strikes out each pick that differs from it. */
  truth?: Answer;
}

/** A whole answer, in pictures and names. */
export function AnswerCard({ form, answer, truth = answer }: Props) {
  return (
    <div class="kr-answer">
      {form.map((field) => {
        const groups = <Groups key={field.key} field={field} answer={answer} truth={truth} />;
        if (form.length === 1) return groups;
        return (
          <div key={field.key} class="kr-answer-part">
            <small>{field.label}</small>
            {groups}
          </div>
        );
      })}
    </div>
  );
}

function Groups({ field, answer, truth }: { field: AnswerField; answer: Answer; truth: Answer }) {
  return groupsOf(field, answer).map((group) => {
    // The server lists each pair the same way round, but pairs have no fixed position.
    const right = groupsOf(field, truth).find(
      ([first]) => field.kind !== "pairs" || first === group[0],
    );
    function isWrong(value: Choice, n: number) {
      if (field.kind === "some") return !right?.includes(value);
      return field.kind === "pairs" ? right?.[1] !== group[1] : right?.[n] !== value;
    }
    return (
      <div key={`${group}`} class={`kr-answer-group ${field.kind}`}>
        {group.length === 0 && <span class="kr-thing empty">None</span>}
        {group.map((value, n) => (
          <Thing key={value} of={field.of} value={value} wrong={isWrong(value, n)} />
        ))}
      </div>
    );
  });
}

const groupsOf = (field: AnswerField, answer: Answer) =>
  grouped(field, [answer[field.key]].flat(2) as Choice[]);
