import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

export interface Segment<Value> {
  value: Value;
  label: ComponentChildren;
  /** Shown under the row while this one is chosen. */
  hint?: string;
  disabled?: boolean;
}

interface Props<Value> {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  options: readonly Segment<Value>[];
  value: Value;
  onChange(value: Value): void;
}

/** One choice among a few, as a row of radio buttons. */
export function Segmented<Value>({ label, hideLabel, options, value, onChange }: Props<Value>) {
  const name = useId();
  const hint = options.find((option) => option.value === value)?.hint;
  return (
    <fieldset>
      <legend class={hideLabel ? "sr-only" : "ui-label"}>{label}</legend>
      <div class="ui-segments">
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {hint && <span class="ui-hint">{hint}</span>}
    </fieldset>
  );
}
