import { useState } from "preact/hooks";
import Pointer from "~icons/lucide/pointer";
import Send from "~icons/lucide/send-horizontal";
import { Dialog } from "../../ui";
import { useTask } from "../hooks";
import { Form } from "../parts/Form";
import { Problem } from "../parts/Notice";
import type { Session } from "../table/session";
import { placesShown } from "./Pointing";
import type { Chat } from "./useChat";
import "./chat.css";

const MOST_CHARACTERS = 300;
const when = new Intl.DateTimeFormat("en", {
  weekday: "short",
  hour: "numeric",
  minute: "2-digit",
});

interface Props {
  session: Session;
  chat: Chat;
  onPoint?(): void;
  onClose(): void;
}

export function ChatDrawer({ session, chat, onPoint, onClose }: Props) {
  const [text, setText] = useState("");
  const task = useTask();
  const send = () =>
    task.run(async () => {
      await chat.say(text);
      // What was typed while that was on its way stays.
      setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
    });

  const footer = session.token && (
    <Form class="sh-stack sh-chat-form" onSubmit={send}>
      <Problem text={task.problem} />
      <div class="sh-inline">
        <input
          type="text"
          aria-label="Message"
          placeholder="Say something"
          required
          autofocus
          autocomplete="off"
          enterkeyhint="send"
          maxLength={MOST_CHARACTERS}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button primary icon" aria-label="Send">
          <Send />
        </button>
      </div>
      {onPoint && placesShown().length > 0 && (
        <button type="button" class="button" onClick={onPoint}>
          <Pointer /> Point at a place
        </button>
      )}
    </Form>
  );

  return (
    <Dialog title="Chat" shape="drawer" footer={footer} onClose={onClose}>
      <p class="ui-hint">
        {session.table.chat_open
          ? "Spectators can read this too."
          : "Only the players can read this."}
      </p>
      <div class="sh-chat" role="log">
        {chat.lines.map(({ n, name, text, place, at }, index) => (
          <p key={n} ref={index === chat.lines.length - 1 ? reveal : undefined}>
            <strong>
              <bdi>{name}</bdi>
            </strong>{" "}
            <time class="ui-hint">{when.format(at * 1000)}</time>
            {place ? <em>points at {text}</em> : <span dir="auto">{text}</span>}
          </p>
        ))}
      </div>
    </Dialog>
  );
}

// The drawer opens after its lines are in place.
const reveal = (line: Element | null) => void queueMicrotask(() => line?.scrollIntoView());
