import Megaphone from "~icons/lucide/megaphone";
import { nameOf } from "../../../ui";
import type { ScreenProps } from "../../contract";
import type { Wire } from "../wire";
import { namesOf } from "../words";

interface Props {
  screen: ScreenProps<Wire>;
  onAnswer?(): void;
}

/** The joint answer window, and its verdict if play goes on. It is no dialog: the sheet is needed. */
export function Banner({ screen, onAnswer }: Props) {
  const { view, seat, players, log, busy, mode } = screen;
  const { window } = view;

  if (!window) {
    const news = log.findLast(({ event }) => event.type === "judged" || event.type === "asked");
    if (news?.event.type !== "judged" || view.solution) return null;
    const { wrong } = news.event;
    const verdict =
      wrong.length === 0
        ? "No answer was left to judge."
        : `${namesOf(players, wrong)} ${wrong.length > 1 ? "are" : "is"} wrong, and out.`;
    return <p class="kr-banner quiet">{verdict} The case stays open.</p>;
  }

  const mustChoose = mode === "play" && seat !== null && window.waiting.includes(seat);
  const hasLeft = view.investigators[window.announcer]?.status === "resigned";
  const news = hasLeft ? "announced an answer, then left." : "has an answer.";
  const headline =
    window.announcer === seat && !hasLeft
      ? "Your answer is in."
      : `${nameOf(players, window.announcer)} ${news}`;
  return (
    <section class="kr-banner" aria-label="An answer is announced">
      <Megaphone />
      <p>
        <strong>{headline}</strong>{" "}
        {mustChoose
          ? "Answer too, to share the win. If you decline, you play on only if nobody is right."
          : `Waiting for ${namesOf(players, window.waiting)} to answer or decline.`}
      </p>
      {mustChoose && (
        <span>
          <button type="button" class="button primary" onClick={onAnswer}>
            Answer too
          </button>
          <button
            type="button"
            class="button"
            disabled={busy}
            onClick={() => screen.act({ type: "decline" })}
          >
            Decline
          </button>
        </span>
      )}
    </section>
  );
}
