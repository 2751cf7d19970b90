import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import Book from "~icons/lucide/book-open";
import Speech from "~icons/lucide/message-circle";
import { ChatDrawer } from "../chat/ChatDrawer";
import { useChat } from "../chat/useChat";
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
  const [talking, setTalking] = useState(false);
  const chat = useChat(session, talking);
  return (
    <div class={`sh-lobby sh-lamplit ${rest.class ?? ""}`}>
      <header>
        <Logo />
        {chat.offered && (
          <button
            type="button"
            class={`button quiet icon sh-lobby-chat ${chat.unread ? "sh-unread" : ""}`}
            aria-label="Chat"
            onClick={() => setTalking(true)}
          >
            <Speech />
          </button>
        )}
        <button type="button" class="button quiet" onClick={() => setReading(true)}>
          <Book /> Rules
        </button>
      </header>
      <main>{children}</main>
      {talking && <ChatDrawer session={session} chat={chat} onClose={() => setTalking(false)} />}
      {reading && <RulesDialog session={session} view={null} onClose={() => setReading(false)} />}
    </div>
  );
}

/** The game's box: its picture, its name and what the host has chosen. */
export function Box({ session, children }: Omit<Props, "class">) {
  const { game, table } = session;
  const clock = table.turn_clock ? [`${duration(table.turn_clock)} a turn`] : [];
  const labels = [...new Set([game.title, ...table.labels])].slice(table.title ? 0 : 1);
  const cover = useCover(session);
  // The game's own picture must not flash up before a story's.
  const loaded = cover !== undefined;
  return (
    <section class="sh-box">
      <div class="sh-cover" aria-hidden="true">
        {cover?.picture ? <img src={cover.picture} alt="" /> : loaded && <game.Cover />}
      </div>
      <div class="sh-box-text">
        <h1>{table.title ?? game.title}</h1>
        <ul class="sh-list sh-chips" aria-label="Options">
          {[...labels, ...clock].map((label) => (
            <li key={label}>{label}</li>
          ))}
        </ul>
        <p class="sh-dim sh-tagline">{cover?.blurb ?? (loaded && game.tagline)}</p>
        {children}
      </div>
    </section>
  );
}
