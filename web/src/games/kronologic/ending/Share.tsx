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
  const { view, seat, query } = screen;
  const { result, error } = useReply(() => query("review", { seat }));
  const [copied, setCopied] = useState<boolean | null>(null);
  const squares = result?.steps.map(({ appraisal }) => (appraisal ? SQUARES[appraisal.grade] : ""));
  const lines = [`Kronologic · ${caseName(view)}`, verdict, squares?.join("")];
  const text = lines.filter(Boolean).join("\n");
  const footer = (
    <button
      type="button"
      class="button primary"
      disabled={!result && !error}
      onClick={async () => setCopied(await copyText(text))}
    >
      {copied ? "Copied" : "Copy"}
    </button>
  );
  return (
    <Dialog title="Share your result" class="kr-form" footer={footer} onClose={onClose}>
      <pre class="kr-share">{text}</pre>
      <p class="kr-dim" role="status">
        {copied === false
          ? "Copying failed. Select the text above."
          : "It gives nothing of the case away."}
      </p>
    </Dialog>
  );
}
