/** Sending a case to a friend, and setting their result beside the sender's. */
import { useState } from "preact/hooks";
import Printer from "~icons/lucide/printer";
import Swords from "~icons/lucide/swords";
import { counted, nameOf } from "../../../ui";
import type { ScreenProps } from "../../contract";
import { onThisDevice } from "../links";
import type { Investigator, Score, Verdict, View, Wire } from "../wire";
import { CopyDialog } from "./Share";
import { useReply } from "./useReply";

type Props = { screen: ScreenProps<Wire>; seat: number };

export function Challenge(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Swords /> Challenge a friend
      </button>
      {open && <ChallengeDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function ChallengeDialog({ screen, seat, onClose }: Props & { onClose(): void }) {
  const { players, query, links } = screen;
  const own = nameOf(players, seat);
  // Someone who gave no name is called "Player", which tells a friend nothing.
  const name = own === "Player" ? "Your friend" : own;
  const { result, error } = useReply(() => query("challenge", { name }));
  const print = result && (
    <a class="button" href={onThisDevice(links.page("print", result.challenge))}>
      <Printer /> Print it
    </a>
  );
  const text = result ? links.newTable(result) : "…";
  return (
    <CopyDialog
      title="Challenge a friend"
      text={text}
      ready={Boolean(result)}
      aside={print}
      onClose={onClose}
    >
      {error ??
        "This link opens the same case, unspoiled. At the end, your friend sees how you did."}
    </CopyDialog>
  );
}

export function scoreText({ solved, questions, medal, proved, used_hints, solo }: Score): string {
  const parts = [
    `${solved ? "Solved in" : "Not solved, after"} ${counted(questions, "question")}`,
    medal,
    solved && !proved && "a guess",
    used_hints && "with hints",
    !solo && "with rivals",
  ];
  return parts.filter(Boolean).join(" · ");
}

export function Comparison({
  view,
  seat,
  verdict,
}: {
  view: View;
  seat: number;
  verdict?: Verdict;
}) {
  const { challenger: theirs, investigators, medal } = view;
  if (!theirs) return null;
  const { status, questions, used_hints } = investigators[seat] as Investigator;
  const [solved, proved, solo] = [status === "won", !!verdict?.proved, investigators.length === 1];
  const mine = { name: "You", solved, questions, medal, proved, used_hints, solo };
  return (
    <section class="kr-comparison" aria-label="The challenge">
      <h3>{standing(mine, theirs)}</h3>
      {[mine, theirs].map((score, index) => (
        <p key={index}>
          <strong translate={score === mine}>{score.name}</strong>: {scoreText(score)}
        </p>
      ))}
    </section>
  );
}

function standing(mine: Score, theirs: Score): string {
  if (!mine.solved) return theirs.solved ? `${theirs.name} solved it` : "Neither of you solved it";
  if (!theirs.solved) return "Only you solved it";
  const lead = theirs.questions - mine.questions;
  if (lead === 0) return "You asked equally many";
  return `${lead > 0 ? "You" : theirs.name} needed ${counted(Math.abs(lead), "question")} fewer`;
}
