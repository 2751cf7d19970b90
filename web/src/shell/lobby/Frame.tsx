import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import Book from "~icons/lucide/book-open";
import Speech from "~icons/lucide/message-circle";
import Settings from "~icons/lucide/settings";
import { ChatDrawer } from "../chat/ChatDrawer";
import { useChat } from "../chat/useChat";
import { Logo } from "../parts/Logo";
import { BarButton } from "../play/bar/Bar";
import { RulesDialog } from "../table/RulesDialog";
import type { Session } from "../table/session";
import { TableSettings } from "../table/TableSettings";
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
  const [dialog, setDialog] = useState<"rules" | "chat" | "settings" | null>(null);
  const close = () => setDialog(null);
  const chat = useChat(session, dialog === "chat");
  return (
    <div class={`sh-lobby sh-lamplit ${rest.class ?? ""}`}>
      <header>
        <Logo />
        <div class="sh-lobby-tools">
          {chat.offered && (
            <BarButton
              label="Chat"
              class={chat.unread ? "sh-unread" : ""}
              worded
              onClick={() => setDialog("chat")}
            >
              <Speech />
            </BarButton>
          )}
          {session.hostToken && (
            <BarButton label="Table settings" worded onClick={() => setDialog("settings")}>
              <Settings />
            </BarButton>
          )}
          <button type="button" class="button quiet" onClick={() => setDialog("rules")}>
            <Book /> Rules
          </button>
        </div>
      </header>
      <main>{children}</main>
      {dialog === "chat" && <ChatDrawer session={session} chat={chat} onClose={close} />}
      {dialog === "settings" && <TableSettings session={session} onClose={close} />}
      {dialog === "rules" && <RulesDialog session={session} view={null} onClose={close} />}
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
