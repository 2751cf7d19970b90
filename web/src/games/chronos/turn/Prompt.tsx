import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  text?: string;
  /** The buttons that answer it. */
  children?: ComponentChildren;
}

/** What the player can do now, or who the table is waiting for. */
export function Prompt({ title, text, children }: Props) {
  return (
    <div class="ch-prompt">
      <p tabIndex={-1}>
        <strong>{title}</strong> <span>{text}</span>
      </p>
      <div class="ch-answers">{children}</div>
    </div>
  );
}
