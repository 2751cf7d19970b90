import { useEffect, useRef, useState } from "preact/hooks";
import Feather from "~icons/lucide/feather";
import { Dialog, forgetRelayed, relay, useNewEvents } from "../../ui";
import type { Session } from "../table/session";
import type { Screen } from "./screenProps";

interface Props {
  session: Session;
  screen: Screen;
}

/** The log as sentences, grouped by the move that they belong to. */
export function told({ session, screen }: Props, entries = screen.log) {
  const moves: { seq: number; lines: string[] }[] = [];
  const you = screen.mode === "play" ? screen.seat : null;
  for (const { seq, event } of entries) {
    const line = session.module.describe(event, screen.players, screen.view, you);
    const last = moves.at(-1);
    if (line && last?.seq === seq) last.lines.push(line);
    else if (line) moves.push({ seq, lines: [line] });
  }
  return moves;
}

export function LogList({ moves }: { moves: ReturnType<typeof told> }) {
  if (moves.length === 0) {
    return (
      <p class="sh-log-empty">
        <Feather /> Nothing has happened yet.
      </p>
    );
  }
  return (
    <ol class="sh-list sh-log">
      {moves.map(({ seq, lines }) => (
        <li key={seq}>
          <span aria-hidden="true">{seq || "·"}</span>
          <div>
            {lines.map((line, index) => (
              <p key={index}>{line}</p>
            ))}
          </div>
        </li>
      ))}
    </ol>
  );
}

/** The whole log, latest first; or in their order, the moves after `since`. */
export function LogDrawer({
  since,
  onClose,
  ...props
}: Props & { since?: number; onClose(): void }) {
  const moves = told(props);
  const whole = since === undefined;
  return (
    <Dialog title={whole ? "What happened" : "Since you left"} shape="drawer" onClose={onClose}>
      <LogList moves={whole ? moves.reverse() : moves.filter(({ seq }) => seq > since)} />
    </Dialog>
  );
}

const MOST_SPOKEN = 6;

/** Reads each new move to a screen reader. */
export function Announcer(props: Props) {
  const [spoken, setSpoken] = useState<{ id: number; text: string }[]>([]);
  const count = useRef(0);
  useNewEvents(props.screen.log, (entries) => {
    const news = told(props, entries).map(({ lines }) => ({
      id: count.current++,
      text: lines.join(" "),
    }));
    setSpoken((old) => [...old, ...news].slice(-MOST_SPOKEN));
    for (const { text } of news) relay(text);
  });
  useEffect(() => forgetRelayed, []);
  return (
    <div class="sr-only" role="log" aria-live="polite" aria-label="Latest moves">
      {spoken.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
