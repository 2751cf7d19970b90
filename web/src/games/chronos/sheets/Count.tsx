const LARGEST = 1_000_000;

export const WHOLE_NUMBER = "Write a whole number from 1 to 1,000,000, or leave it empty.";

interface Props {
  label: string;
  /** Empty leaves it to the variant. */
  value: string;
  faulty: boolean;
  usual: string | undefined;
  onChange(value: number | null): void;
  onFaulty(text: string): void;
}

export function Count({ label, value, faulty, usual, onChange, onFaulty }: Props) {
  return (
    <label class="ch-count">
      <span>
        {label} {faulty && <small class="faulty">{WHOLE_NUMBER}</small>}
        {!value && !faulty && usual?.includes("/") && <small>With 3 / 4 / 5 players.</small>}
      </span>
      <input
        type="number"
        inputMode="numeric"
        min={1}
        max={LARGEST}
        placeholder={usual}
        value={value}
        aria-invalid={faulty}
        onInput={({ currentTarget: field }) => {
          if (!field.validity.valid) onFaulty(field.value);
          else onChange(field.value === "" ? null : field.valueAsNumber);
        }}
      />
    </label>
  );
}
