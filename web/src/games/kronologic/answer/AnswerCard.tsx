import { Emblem, type Things } from "../pieces/pieces";
import type { AnswerField } from "../wire";
import { thingName } from "../words";
import { type Answer, type Choice, grouped } from "./picks";

export function Thing({ of, value }: { of: Things; value: Choice }) {
  return (
    <span class={`kr-thing ${of}`}>
      <Emblem of={of} value={value} />
      <span>{thingName(of, value)}</span>
    </span>
  );
}

/** A whole answer, in pictures and names. */
export function AnswerCard({ form, answer }: { form: AnswerField[]; answer: Answer }) {
  return (
    <div class="kr-answer">
      {form.flatMap((field) =>
        grouped(field, [answer[field.key]].flat(2) as Choice[]).map((group) => (
          <div key={`${field.key} ${group}`} class={`kr-answer-group ${field.kind}`}>
            {group.map((value) => (
              <Thing key={value} of={field.of} value={value} />
            ))}
          </div>
        )),
      )}
    </div>
  );
}
