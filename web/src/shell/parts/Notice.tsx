import type { ComponentChildren } from "preact";
import Compass from "~icons/lucide/compass";
import { useTitle } from "../hooks";
import { paths } from "../route";
import { Mark } from "./Logo";

interface Props {
  icon: ComponentChildren;
  title: string;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** A whole page that says one thing, and offers a way on. */
export function Notice({ icon, title, actions, children }: Props) {
  useTitle(title);
  return (
    <main class="sh-notice sh-lamplit">
      <div class="sh-medallion">{icon}</div>
      <h1>{title}</h1>
      {children}
      {actions && <div class="sh-row">{actions}</div>}
    </main>
  );
}

export function NothingHere() {
  return (
    <Notice icon={<Compass />} title="There is nothing here" actions={<HomeButton />}>
      <p>The link may have been cut short. A table’s code has five letters.</p>
    </Notice>
  );
}

export function HomeButton({ quiet }: { quiet?: boolean }) {
  return (
    <a class={quiet ? "button" : "button primary"} href={paths.home}>
      Back to the games
    </a>
  );
}

export function ReloadButton() {
  return (
    <button type="button" class="button primary" onClick={() => location.reload()}>
      Reload
    </button>
  );
}

export function Loading({ text = "Setting the table…" }: { text?: string }) {
  return (
    <div class="sh-loading" role="status">
      <Mark />
      {text}
    </div>
  );
}

export function Problem({ text }: { text?: string }) {
  if (!text) return null;
  return (
    <p class="sh-problem ui-error" role="alert" ref={reveal}>
      {text}
    </p>
  );
}

const reveal = (element: Element | null) => void element?.scrollIntoView({ block: "nearest" });
