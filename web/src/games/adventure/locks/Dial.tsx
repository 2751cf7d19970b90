import { useRef } from "preact/hooks";
import Down from "~icons/lucide/chevron-down";
import Up from "~icons/lucide/chevron-up";
import { plain } from "../parts/search";
import { Face } from "./Face";
import type { ControlProps } from "./setting";

/** How far a finger travels to turn the wheel by one value. */
const NOTCH_PX = 28;
const KEYS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** A wheel that turns by a drag, by its arrows, or by the arrow keys and a value's first letter. */
export function Dial({ control: { label, values }, setting: [at = 0], onChange }: ControlProps) {
  const held = useRef<{ y: number; at: number } | null>(null);
  const wrap = (index: number) => ((index % values.length) + values.length) % values.length;
  const turnTo = (index: number) => onChange([wrap(index)]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const typed = (step: number) =>
      event.key.length === 1 &&
      plain(values[wrap(at + step)]?.name ?? "").startsWith(plain(event.key));
    const step = KEYS[event.key] ?? values.map((_, index) => index + 1).find(typed);
    if (!step) return;
    event.preventDefault();
    turnTo(at + step);
  }

  const arrow = (step: number, name: string, Icon: typeof Up) => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={`${label}, ${name}`}
      onClick={() => turnTo(at + step)}
    >
      <Icon />
    </button>
  );

  return (
    <div class="adv-dial">
      <span class="adv-eyebrow" aria-hidden="true">
        {label}
      </span>
      {arrow(1, "next", Up)}
      <div
        class="adv-drum"
        role="spinbutton"
        tabIndex={0}
        aria-label={label}
        aria-valuemin={1}
        aria-valuemax={values.length}
        aria-valuenow={at + 1}
        aria-valuetext={values[at]?.name}
        onKeyDown={onKeyDown}
        onPointerDown={(event) => {
          held.current = { y: event.clientY, at };
          event.currentTarget.setPointerCapture(event.pointerId);
        }}
        onPointerMove={({ clientY }) => {
          const from = held.current;
          if (from) turnTo(from.at + Math.round((clientY - from.y) / NOTCH_PX));
        }}
        onLostPointerCapture={() => {
          held.current = null;
        }}
      >
        {[1, 0, -1].map((step) => (
          <div key={`${at} ${step}`} aria-hidden="true">
            <Face value={values[wrap(at + step)]} />
          </div>
        ))}
      </div>
      {arrow(-1, "previous", Down)}
    </div>
  );
}
