import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import Dices from "~icons/lucide/dices";
import Download from "~icons/lucide/download";
import Flag from "~icons/lucide/flag";
import History from "~icons/lucide/history";
import House from "~icons/lucide/house";
import KeyRound from "~icons/lucide/key-round";
import LogOut from "~icons/lucide/log-out";
import Speech from "~icons/lucide/message-circle";
import Stop from "~icons/lucide/octagon-x";
import Repeat from "~icons/lucide/repeat";
import Settings from "~icons/lucide/settings";
import Trash from "~icons/lucide/trash-2";
import TvIcon from "~icons/lucide/tv";
import { Dialog, Toggle } from "../../../ui";
import type { Chat } from "../../chat/useChat";
import { chime } from "../../device/chime";
import { memory, remember } from "../../device/memory";
import { NotifyToggle } from "../../device/notify";
import { downloadMatch } from "../../net/tables";
import { Confirm, type Question } from "../../parts/Confirm";
import { PersonalDialog } from "../../parts/PersonalDialog";
import { attempt } from "../../parts/Toasts";
import { go, paths } from "../../route";
import { useStore } from "../../store";
import { Invite } from "../../table/Invite";
import { MoveSeat } from "../../table/MoveSeat";
import { deleteTable, endGame, resign } from "../../table/questions";
import { SwitchGame } from "../../table/SwitchGame";
import { leave } from "../../table/seatActions";
import { isOut, isOver, type Session } from "../../table/session";
import { TableSettings } from "../../table/TableSettings";
import { TurnClock } from "../../table/TurnClock";
import { playAgain } from "../screenProps";

interface Props {
  session: Session;
  chat: Chat;
  onChat(): void;
  onClose(): void;
}

export function Menu({ session, chat, onChat, onClose }: Props) {
  const { code, table, game, state, token, hostToken } = session;
  const { sound } = useStore(memory);
  const [step, setStep] = useState<Question | "invite" | "personal" | "game" | "settings" | null>(
    null,
  );
  const over = isOver(table);
  const leaving = state.you !== null && leave(session, state.you);

  if (step === "personal" && session.held.filter(({ borrowed }) => !borrowed).length > 1) {
    return <MoveSeat session={session} onClose={onClose} />;
  }
  if (step === "personal") return <PersonalDialog onClose={onClose} />;
  if (step === "game") return <SwitchGame session={session} onClose={onClose} />;
  if (step === "settings") return <TableSettings session={session} onClose={onClose} />;
  if (step === "invite") {
    return (
      <Dialog key="invite" title="Watch this table" onClose={onClose}>
        <Invite code={code} />
      </Dialog>
    );
  }
  if (step) return <Confirm question={step} onClose={onClose} />;

  function setSound(on: boolean) {
    remember(() => ({ sound: on }));
    if (on) chime();
  }

  return (
    <Dialog
      title={table.title ? `${table.title} · ${code}` : `Table ${code}`}
      class="sh-menu"
      onClose={onClose}
    >
      <ul class="sh-list sh-chips" aria-label="Options">
        {[...new Set([game.title, ...table.labels])].map((label) => (
          <li key={label}>{label}</li>
        ))}
      </ul>
      <div class="sh-menu-group">
        <Item
          icon={<House />}
          label="All games"
          hint={token && !over ? "Your seat is kept" : undefined}
          onClick={() => go(paths.home)}
        />
        {chat.offered && (
          <Item
            icon={<Speech />}
            label="Chat"
            hint={chat.unread ? "New messages" : undefined}
            onClick={onChat}
          />
        )}
        {over && token && (
          <Item icon={<Repeat />} label="Rematch" onClick={() => playAgain(session)} />
        )}
        {over && token && (
          <Item icon={<Dices />} label="Another game, same group" onClick={() => setStep("game")} />
        )}
        {over && (
          <Item
            icon={<History />}
            label="Replay move by move"
            onClick={() => go(paths.replay(code))}
          />
        )}
        {over && (
          <Item
            icon={<Download />}
            label="Download this match"
            onClick={() => attempt(downloadMatch(code, game.id, token))}
          />
        )}
        <Item icon={<TvIcon />} label="Share, or show on a TV" onClick={() => setStep("invite")} />
        {token && (
          <Item
            icon={<KeyRound />}
            label="Move to another device"
            onClick={() => setStep("personal")}
          />
        )}
      </div>
      {token && !over && (
        <div class="sh-menu-group settings">
          <Toggle label="Sound when it’s your turn" checked={sound} onChange={setSound} />
          <NotifyToggle />
          <TurnClock session={session} />
          {hostToken && (
            <Item icon={<Settings />} label="Table settings" onClick={() => setStep("settings")} />
          )}
        </div>
      )}
      {(hostToken || (token && !over)) && (
        <div class="sh-menu-group grave">
          {leaving && !isOut(state, state.you) && (
            <Item icon={<Flag />} label="Resign" onClick={() => setStep(resign(session))} />
          )}
          {leaving && (
            <Item
              icon={<LogOut />}
              label={leaving.label}
              onClick={() =>
                setStep(leaving.warning ? { ...leaving.warning, run: leaving.run } : null)
              }
            />
          )}
          {hostToken && !over && (
            <Item icon={<Stop />} label="End the game" onClick={() => setStep(endGame(session))} />
          )}
          {hostToken && (
            <Item
              icon={<Trash />}
              label="Delete table"
              onClick={() => setStep(deleteTable(session))}
            />
          )}
        </div>
      )}
    </Dialog>
  );
}

interface ItemProps {
  icon: ComponentChildren;
  label: string;
  hint?: string;
  onClick(): void;
}

function Item({ icon, label, hint, onClick }: ItemProps) {
  return (
    <button type="button" class="button quiet sh-menu-item" onClick={onClick}>
      {icon} {label} {hint && <span class="ui-hint">{hint}</span>}
    </button>
  );
}
