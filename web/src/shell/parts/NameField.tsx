interface Props {
  label?: string;
  value: string;
  /** What a blank field stands for. Without it, a name is required. */
  fallback?: string;
  autofocus?: boolean;
  onChange(name: string): void;
}

export function NameField({ label = "Your name", value, fallback, autofocus, onChange }: Props) {
  return (
    <label class="sh-field">
      <span class="ui-label">{label}</span>
      <input
        type="text"
        value={value}
        placeholder={fallback}
        required={!fallback}
        maxLength={24}
        autofocus={autofocus}
        autocomplete="off"
        autocapitalize="words"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
