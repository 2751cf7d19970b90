import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  text?: string;
  /** Screen readers hear it change. The table itself tells them whose turn it is. */
  spoken?: boolean;
  /** The buttons that answer it. */
  children?: ComponentChildren;
}

/** What the player can do now, or who the table is waiting for. */
export function Prompt({ title, text, spoken, children }: Props) {
  return (
    <div class="ch-prompt">
      <p tabIndex={-1} aria-live={spoken ? "polite" : "off"} aria-atomic="true">
        <strong>{title}</strong> <span>{text}</span>
      </p>
      <div class="ch-answers">{children}</div>
    </div>
  );
}
