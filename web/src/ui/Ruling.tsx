import type { ComponentChildren } from "preact";
import Scale from "~icons/lucide/scale";

/** Marks a part of a rules sheet that is our decision, and not the designers'. */
export function Ruling({ children }: { children: ComponentChildren }) {
  return (
    <div class="ui-ruling" role="note">
      <strong class="ui-ruling-mark">
        <Scale /> Our ruling
      </strong>
      {children}
    </div>
  );
}
