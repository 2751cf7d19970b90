/** The controls that are the browser's own inputs and buttons underneath. */
import { useId } from "preact/hooks";
import { Details } from "../parts/Details";
import { Face } from "./Face";
import { type ControlProps, toggled } from "./setting";

export function Slider({ control: { label, values }, setting: [at = 0], onChange }: ControlProps) {
  return (
    <div class="adv-slider" style={{ "--stops": values.length }}>
      <span class="adv-eyebrow" aria-hidden="true">
        {label}
      </span>
      <input
        type="range"
        max={values.length - 1}
        value={at}
        aria-label={label}
        aria-valuetext={values[at]?.name}
        onInput={(event) => onChange([event.currentTarget.valueAsNumber])}
      />
      <div aria-hidden="true">
        {values.map((value, index) => (
          <span key={value.name} data-set={index === at}>
            <Face value={value} />
          </span>
        ))}
      </div>
    </div>
  );
}

export function Question({ control: { label, values }, setting, onChange }: ControlProps) {
  const group = useId();
  return (
    <fieldset class="adv-question">
      <legend>{label}</legend>
      {values.map((value, index) => (
        <label key={value.name} data-set={setting.includes(index)}>
          <input
            type="radio"
            name={group}
            checked={setting.includes(index)}
            onChange={() => onChange([index])}
          />
          <Face value={value} />
        </label>
      ))}
    </fieldset>
  );
}

export function Switches({ control: { label, values }, setting, onChange }: ControlProps) {
  return (
    <fieldset class="adv-switches">
      <legend class="adv-eyebrow">{label}</legend>
      {values.map((value, index) => (
        <button
          type="button"
          key={value.name}
          role="switch"
          aria-checked={setting.includes(index)}
          onClick={() => onChange(toggled(setting, index).toSorted((a, b) => a - b))}
        >
          <i />
          <Face value={value} />
        </button>
      ))}
    </fieldset>
  );
}

export function Order({ control: { label, values, count }, setting, onChange }: ControlProps) {
  const names = setting.map((index) => values[index]?.name);
  return (
    <fieldset class="adv-order">
      <legend class="adv-eyebrow">{label}</legend>
      {values.map((value, index) => {
        const place = setting.indexOf(index) + 1;
        return (
          <button
            type="button"
            key={value.name}
            aria-pressed={place > 0}
            disabled={!place && setting.length === count}
            onClick={() => onChange(toggled(setting, index))}
          >
            <Face value={value} />
            <b aria-hidden="true">{place || ""}</b>
            <Details of={[place > 0 && `place ${place}`]} />
          </button>
        );
      })}
      <p class="ui-hint" role="status">
        {names.join(", then ") || `Touch ${count} in order. Touch one again to take it out.`}
      </p>
    </fieldset>
  );
}
