import type { ComponentChildren } from "preact";
import ArrowRight from "~icons/lucide/arrow-right";
import Book from "~icons/lucide/book-open";
import Pause from "~icons/lucide/circle-pause";
import History from "~icons/lucide/history";
import MenuIcon from "~icons/lucide/menu";
import Speech from "~icons/lucide/message-circle";
import Scroll from "~icons/lucide/scroll-text";
import type { Chat } from "../../chat/useChat";
import { attempt, toast } from "../../parts/Toasts";
import { paths } from "../../route";
import { describeSeat, Presence } from "../../table/Seats";
import { isAwaited, isOver, type Session } from "../../table/session";
import type { HeldSeat } from "../../table/useHeldSeats";
import { standing } from "../../words";
import { Countdown } from "./Countdown";
import { UndoButton } from "./UndoButton";
import "./bar.css";

export type Panel = "menu" | "players" | "rules" | "log" | "chat" | "point" | "missed";

interface Props {
  session: Session;
  /** The seat on this device that should have the screen next. */
  next: HeldSeat | undefined;
  curtained: boolean;
  chat: Chat;
  onOpen(panel: Panel): void;
}

export function Bar({ session, next, curtained, chat, onOpen }: Props) {
  const { code, state, table, players, game, shared, deadline } = session;
  const playing = table.status === "playing";
  const yours = isAwaited(state, state.you);
  // On a shared device, "your" would not say whose.
  const status = shared
    ? standing(yours ? { ...state, active_seats: [state.you ?? 0] } : state, null)
    : standing(state, state.you);
  const paused = next !== undefined || curtained;
  // A narrow bar has room for one face.
  const featured = (yours ? state.you : state.active_seats[0]) ?? state.you ?? 0;
  const roll = players.map(({ seat, name }) => `${name}: ${describeSeat(session, seat)}`);

  return (
    <header class="sh-bar">
      <BarButton label="Menu" class={chat.unread ? "sh-unread" : ""} onClick={() => onOpen("menu")}>
        <MenuIcon />
      </BarButton>
      {playing && <UndoButton session={session} />}
      <span class="sh-bar-title">{table.title ?? game.title}</span>
      <div class="sh-bar-middle">
        <p class={next ? "sr-only" : `sh-status ${yours ? "yours" : ""}`} role="status">
          {status}
        </p>
        {next && (
          <button
            type="button"
            class="button primary sh-pass"
            onClick={() => session.show(next.token)}
          >
            <span>Pass to {players[next.seat]?.name}</span> <ArrowRight />
          </button>
        )}
        {playing && deadline !== null && !paused && <Countdown deadline={deadline} />}
      </div>
      <button
        type="button"
        class="button quiet sh-bar-players"
        title={roll.join("\n")}
        data-count={players.length}
        onClick={() => onOpen("players")}
      >
        {players.map((player) => (
          <span key={player.seat} class={player.seat === featured ? "sh-face featured" : "sh-face"}>
            <Presence
              player={player}
              active={playing && state.active_seats.includes(player.seat)}
            />
          </span>
        ))}
        <span class="sh-more-faces" aria-hidden="true">
          +{players.length - 1}
        </span>
        <span class="sr-only">Players</span>
      </button>
      {playing && <HoldButton session={session} />}
      {isOver(table) && (
        <a
          class="button quiet sh-bar-button"
          href={paths.replay(code)}
          aria-label="Replay"
          title="Replay"
        >
          <History /> <span>Replay</span>
        </a>
      )}
      {chat.lines.length > 0 && (
        <BarButton
          label="Chat"
          class={`sh-chat-button ${chat.unread ? "sh-unread" : ""}`}
          worded
          onClick={() => onOpen("chat")}
        >
          <Speech />
        </BarButton>
      )}
      <BarButton label="Log" worded disabled={curtained} onClick={() => onOpen("log")}>
        <Scroll />
      </BarButton>
      <BarButton label="Rules" worded onClick={() => onOpen("rules")}>
        <Book />
      </BarButton>
    </header>
  );
}

interface ButtonProps {
  label: string;
  /** Shows the label too, where there is room. */
  worded?: boolean;
  class?: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

export function BarButton({
  label,
  worded,
  pressed,
  disabled,
  onClick,
  children,
  ...rest
}: ButtonProps) {
  return (
    <button
      type="button"
      class={`button quiet sh-bar-button ${rest.class ?? ""}`}
      aria-label={label}
      aria-pressed={pressed}
      title={label}
      disabled={disabled}
      onClick={onClick}
    >
      {children}
      {worded && <span>{label}</span>}
    </button>
  );
}

function HoldButton({ session }: { session: Session }) {
  const { state, table, token, call } = session;
  if (state.you === null || !table.seats.some(({ bot }) => bot)) return null;
  const held = Boolean(table.seats[state.you]?.holding);
  async function toggle() {
    await call(token, "PUT", "/hold", { held: !held });
    if (!held) toast("The bots are on hold.");
  }
  return (
    <BarButton label="Hold the bots" worded pressed={held} onClick={() => attempt(toggle())}>
      <Pause />
    </BarButton>
  );
}
