import type { ComponentChildren } from "preact";
import Close from "~icons/lucide/x";

export const NO_UNDO = "This cannot be undone.";

interface Props {
  title: string;
  text?: string;
  /** Screen readers hear it change. The table itself tells them whose turn it is. */
  spoken?: boolean;
  /** Its button stands far from the answers, so that a second tap cannot land on one. */
  onCancel?(): void;
  /** The buttons that answer it. */
  children?: ComponentChildren;
}

/** What the player can do now, or who the table is waiting for. */
export function Prompt({ title, text, spoken, onCancel, children }: Props) {
  return (
    <div class="ch-prompt">
      {onCancel && (
        <button type="button" class="button icon" aria-label="Cancel" onClick={onCancel}>
          <Close />
        </button>
      )}
      <p tabIndex={-1} aria-live={spoken ? "polite" : "off"} aria-atomic="true">
        <strong>{title}</strong> <span>{text}</span>
      </p>
      <div class="ch-answers">{children}</div>
    </div>
  );
}
