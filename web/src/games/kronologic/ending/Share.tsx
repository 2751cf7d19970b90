import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import ShareIcon from "~icons/lucide/share-2";
import { copyText, Dialog } from "../../../ui";
import type { ScreenProps } from "../../contract";
import type { Appraisal, Wire } from "../wire";
import { caseName } from "../words";
import { useReply } from "./useReply";

const SQUARES: Record<Appraisal["grade"], string> = {
  best: "🟩",
  good: "🟩",
  fair: "🟨",
  weak: "🟧",
  wasted: "🟥",
  needless: "⬜",
};

interface Props {
  screen: ScreenProps<Wire>;
  /** How it went, in words that name nothing of the case. */
  verdict: string;
}

export function Share(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <ShareIcon /> Share
      </button>
      {open && <ShareDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

/** A square for each question shows how good it was, and never what it was. */
function ShareDialog({ screen, verdict, onClose }: Props & { onClose(): void }) {
  const { view, seat, query, links } = screen;
  const { campaign, daily } = view.origin;
  const { result, error } = useReply(() => query("review", { seat }));
  const squares = result?.steps.map(({ appraisal }) => (appraisal ? SQUARES[appraisal.grade] : ""));
  const link = links.newTable(daily ? { daily } : { campaign });
  const text = [`Kronologic · ${caseName(view)}`, verdict, squares?.join(""), link]
    .filter(Boolean)
    .join("\n");
  return (
    <CopyDialog
      title="Share your result"
      text={text}
      ready={Boolean(result ?? error)}
      onClose={onClose}
    >
      It gives nothing of the case away.
    </CopyDialog>
  );
}

interface CopyProps {
  title: string;
  text: string;
  ready: boolean;
  /** Another button, beside Copy. */
  aside?: ComponentChildren;
  children: ComponentChildren;
  onClose(): void;
}

export function CopyDialog({ title, text, ready, aside, children, onClose }: CopyProps) {
  const [copied, setCopied] = useState<boolean | null>(null);
  const footer = (
    <>
      {aside}
      <button
        type="button"
        class="button primary"
        disabled={!ready}
        onClick={async () => setCopied(await copyText(text))}
      >
        {copied ? "Copied" : "Copy"}
      </button>
    </>
  );
  return (
    <Dialog title={title} class="kr-form" footer={footer} onClose={onClose}>
      <p class="kr-dim" role="status">
        {copied === false ? "Copying failed. Select the text below." : children}
      </p>
      <pre class="kr-share" translate={false}>
        {text}
      </pre>
    </Dialog>
  );
}
