import { useRef, useState } from "preact/hooks";
import Backspace from "~icons/lucide/delete";

const LONGEST = 32;

export function Keypad(props: { prompt: string; code: string; onChange(code: string): void }) {
  const { prompt, code, onChange } = props;
  const field = useRef<HTMLInputElement>(null);
  const [letters, setLetters] = useState(false);
  const key = (digit: string) => (
    <button
      type="button"
      key={digit}
      translate={false}
      onClick={() => onChange((code + digit).slice(0, LONGEST))}
    >
      {digit}
    </button>
  );

  return (
    <div class="adv-keypad">
      <label>
        <span class="adv-eyebrow">{prompt}</span>
        <input
          ref={field}
          autocomplete="off"
          autofocus
          // The keys below stand in for a phone's own keyboard, which would cover them.
          inputMode={letters ? "text" : "none"}
          maxLength={LONGEST}
          value={code}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      {[..."123456789"].map(key)}
      <button
        type="button"
        class="minor"
        title="Type letters"
        translate={false}
        onClick={() => {
          setLetters(true);
          requestAnimationFrame(() => field.current?.focus());
        }}
      >
        ABC
      </button>
      {key("0")}
      <button type="button" aria-label="Delete" onClick={() => onChange(code.slice(0, -1))}>
        <Backspace />
      </button>
    </div>
  );
}
