import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import Book from "~icons/lucide/book-open";
import { Logo } from "../parts/Logo";
import { RulesDialog } from "../table/RulesDialog";
import type { Session } from "../table/session";
import { duration } from "../table/TurnClock";
import { useCover } from "../table/useCover";
import "./lobby.css";

interface Props {
  session: Session;
  class?: string;
  children?: ComponentChildren;
}

/** The page around a table that has not started. */
export function Frame({ session, children, ...rest }: Props) {
  const [reading, setReading] = useState(false);
  return (
    <div class={`sh-lobby sh-lamplit ${rest.class ?? ""}`}>
      <header>
        <Logo />
        <button type="button" class="button quiet" onClick={() => setReading(true)}>
          <Book /> Rules
        </button>
      </header>
      <main>{children}</main>
      {reading && <RulesDialog session={session} view={null} onClose={() => setReading(false)} />}
    </div>
  );
}

/** The game's box: its picture, its name and what the host has chosen. */
export function Box({ session, children }: Omit<Props, "class">) {
  const { game, table } = session;
  const clock = table.turn_clock ? [`${duration(table.turn_clock)} a turn`] : [];
  const cover = useCover(session);
  // The game's own picture must not flash up before a story's.
  const loaded = cover !== undefined;
  return (
    <section class="sh-box">
      <div class="sh-cover" aria-hidden="true">
        {cover?.picture ? <img src={cover.picture} alt="" /> : loaded && <game.Cover />}
      </div>
      <div class="sh-box-text">
        <h1>{game.title}</h1>
        <ul class="sh-list sh-chips" aria-label="Options">
          {[...table.labels.filter((label) => label !== game.title), ...clock].map((label) => (
            <li key={label}>{label}</li>
          ))}
        </ul>
        <p class="sh-dim sh-tagline">{cover?.blurb ?? (loaded && game.tagline)}</p>
        {children}
      </div>
    </section>
  );
}
