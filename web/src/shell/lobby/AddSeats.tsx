import { useState } from "preact/hooks";
import Bot from "~icons/lucide/bot";
import UserPlus from "~icons/lucide/user-plus";
import { capitalised, Dialog } from "../../ui";
import { useTask } from "../hooks";
import { addBots, takeSeat } from "../net/tables";
import { Form } from "../parts/Form";
import { NameField } from "../parts/NameField";
import { Problem } from "../parts/Notice";
import { attempt } from "../parts/Toasts";
import type { Session } from "../table/session";

export function AddSeats({ session, onJoin }: { session: Session; onJoin(): void }) {
  const { code, game, deputyToken, shown } = session;
  const [adding, setAdding] = useState(false);
  return (
    <div class="sh-stack">
      <button type="button" class="button" onClick={shown ? () => setAdding(true) : onJoin}>
        <UserPlus /> {shown ? "Add a player on this device" : "Take a seat"}
      </button>
      {deputyToken && game.bot_levels.length > 0 && (
        <fieldset>
          <legend class="ui-label">Add a bot</legend>
          <div class="sh-row sh-spread">
            {game.bot_levels.map((level) => (
              <button
                key={level}
                type="button"
                class="button"
                aria-label={`Add ${level} bot`}
                onClick={() => attempt(addBots({ code, token: deputyToken }, [level]))}
              >
                <Bot /> {capitalised(level)}
              </button>
            ))}
          </div>
        </fieldset>
      )}
      {adding && <LocalPlayer session={session} onClose={() => setAdding(false)} />}
    </div>
  );
}

function LocalPlayer({ session, onClose }: { session: Session; onClose(): void }) {
  const [name, setName] = useState("");
  const task = useTask();
  return (
    <Dialog title="Share this device" onClose={onClose}>
      <Form onSubmit={() => task.run(() => takeSeat(session.code, name).then(onClose))}>
        <p class="sh-dim">
          You pass it round as you play.
          {session.game.has_secrets && " A curtain hides each player’s secrets from the next."}
        </p>
        <NameField label="Their name" value={name} autofocus onChange={setName} />
        <Problem text={task.problem} />
        <button type="submit" class="button primary" disabled={task.busy}>
          Add player
        </button>
      </Form>
    </Dialog>
  );
}
