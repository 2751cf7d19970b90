import { useState } from "preact/hooks";
import { Dialog } from "../../../ui";
import type { ScreenProps } from "../../contract";
import { range } from "../pieces/board";
import type { AnswerField, Wire } from "../wire";
import { ordinal } from "../words";
import { AnswerCard, Thing } from "./AnswerCard";
import { type Answer, type Choice, grouped, type Picks, picksNeeded, toAnswer } from "./picks";

interface Props {
  screen: ScreenProps<Wire>;
  picks: Picks;
  onPick(field: AnswerField, picked: Choice[]): void;
  onClose(): void;
}

/** The scenario's form, then a last look: an answer cannot be taken back. */
export function AnswerDialog({ screen, picks, onPick, onClose }: Props) {
  const { view, busy } = screen;
  const { form, goal } = view.briefing;
  // Held apart from the picks, which another device's marks could change during the last look.
  const [confirming, setConfirming] = useState<Answer | null>(null);
  const answer = toAnswer(form, picks);

  if (confirming) {
    const footer = (
      <>
        <button type="button" class="button" onClick={() => setConfirming(null)}>
          Change it
        </button>
        <button
          type="button"
          class="button primary"
          disabled={busy}
          onClick={async (event) => {
            // This button appears under the finger, so a double tap on Continue must not press it.
            if (event.detail <= 1 && (await screen.act({ type: "answer", answer: confirming })))
              onClose();
          }}
        >
          {view.window ? "Lock it in" : "Announce it"}
        </button>
      </>
    );
    return (
      <Dialog key="confirm" title="Are you sure?" class="kr-form" footer={footer} onClose={onClose}>
        <AnswerCard form={form} answer={confirming} />
        <p>{stakes(screen)}</p>
      </Dialog>
    );
  }

  const footer = (
    <button
      type="button"
      class="button primary"
      disabled={!answer}
      onClick={() => setConfirming(answer)}
    >
      Continue
    </button>
  );
  return (
    <Dialog key="form" title="Your answer" class="kr-form" footer={footer} onClose={onClose}>
      <p>{goal}</p>
      {form.map((field) => (
        <Field
          key={field.key}
          field={field}
          picked={picks[field.key] ?? []}
          onChange={(picked) => onPick(field, picked)}
        />
      ))}
    </Dialog>
  );
}

function stakes({ view, players }: ScreenProps<Wire>): string {
  if (players.length === 1) return "You have one try. A wrong answer loses the case.";
  const risk =
    "If you are wrong, you are out. Nobody else sees your answer until the game is over.";
  return view.window ? risk : `The others may answer too, and all who are right win. ${risk}`;
}

interface FieldProps {
  field: AnswerField;
  picked: Choice[];
  onChange(picked: Choice[]): void;
}

function Field({ field, picked, onChange }: FieldProps) {
  const needed = picksNeeded(field);
  const slotted = field.kind === "sequence" || field.kind === "pairs";
  const fixed = (value: Choice) => (field.start as Choice[]).includes(value);

  function toggle(value: Choice) {
    if (field.kind === "one") onChange([value]);
    else if (picked.includes(value)) onChange(picked.filter((other) => other !== value));
    else onChange([...(needed ? picked.slice(0, needed - 1) : picked), value]);
  }

  return (
    <fieldset>
      <legend class="ui-label">{field.label}</legend>
      {slotted && (
        <div class="kr-answer" aria-live="polite">
          {grouped(field, range(needed, 0)).map((slots) => (
            <div key={slots[0]} class={`kr-answer-group ${field.kind}`}>
              {slots.map((slot) => {
                const value = picked[slot];
                return value === undefined ? (
                  <span
                    key={slot}
                    class="kr-thing empty"
                    data-next={slot === picked.length}
                    aria-hidden="true"
                  >
                    {field.kind === "pairs" ? "?" : ordinal(slot + 1)}
                  </span>
                ) : (
                  <button
                    key={slot}
                    type="button"
                    class="kr-picked"
                    tabIndex={-1}
                    disabled={fixed(value)}
                    onClick={() => toggle(value)}
                  >
                    <span class="sr-only">Take back </span>
                    <Thing of={field.of} value={value} />
                  </button>
                );
              })}
            </div>
          ))}
        </div>
      )}
      <div class="kr-choices" data-slotted={slotted}>
        {field.choices.map((value) => (
          <button
            key={value}
            type="button"
            aria-pressed={picked.includes(value)}
            disabled={fixed(value)}
            onClick={() => toggle(value)}
          >
            <Thing of={field.of} value={value} />
          </button>
        ))}
      </div>
      {field.kind !== "one" && (
        <span class="ui-hint">
          Choose{" "}
          {
            { pairs: "two by two", sequence: "in order", some: needed || "all that fit" }[
              field.kind
            ]
          }
          . Tap one to take it back.
        </span>
      )}
    </fieldset>
  );
}
