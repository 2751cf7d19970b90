import type { Notes } from "./notes";

export function Scratchpad({ notes: { editor, writable } }: { notes: Notes }) {
  if (!writable && !editor.sheet.text) return null;
  return (
    <textarea
      class="kr-scratchpad"
      aria-label="Free notes"
      placeholder="Free notes. Only you see your sheet."
      maxLength={4000}
      readOnly={!writable}
      value={editor.sheet.text}
      onInput={(event) => editor.setText(event.currentTarget.value)}
    />
  );
}
