import Bot from "~icons/lucide/bot";
import Play from "~icons/lucide/play";
import { counted } from "../../ui";
import { useTask } from "../hooks";
import { middlingBot } from "../net/server";
import { addBots } from "../net/tables";
import { Problem } from "../parts/Notice";
import { Huddle } from "../table/Seats";
import type { Session } from "../table/session";

/** The lobby's next step: the host fills the table and starts it, and a guest waits. */
export function Start({ session }: { session: Session }) {
  const { table, hostToken, deputyToken, players } = session;
  const host = players.find(({ seat }) => seat === table.host)?.name ?? "the host";
  return (
    <div class="sh-start">
      {deputyToken && !hostToken && <p role="status">{host} is away, so anyone can start.</p>}
      {deputyToken ? (
        <HostsStep session={session} token={deputyToken} />
      ) : (
        <p class="sh-waiting" role="status">
          Waiting for {host} to start
        </p>
      )}
    </div>
  );
}

function HostsStep({ session, token }: { session: Session; token: string }) {
  const { code, table, game, players, call } = session;
  const task = useTask();
  const missing = table.min_seats - players.length;
  const bot = middlingBot(game);
  return (
    <>
      <Problem text={task.problem} />
      {missing > 0 ? (
        <button
          type="button"
          class="button"
          disabled={!bot}
          onClick={() => task.run(() => addBots({ code, token }, Array(missing).fill(bot)))}
        >
          {bot ? (
            <>
              <Bot /> {missing} more needed: add {missing > 1 ? "bots" : "a bot"}
            </>
          ) : (
            `Needs ${counted(missing, "more player")}`
          )}
        </button>
      ) : (
        <button
          type="button"
          class="button primary"
          disabled={task.busy}
          onClick={() => task.run(() => call(token, "POST", "/start"))}
        >
          <Play /> {task.busy ? "Setting up…" : "Start the game"}
          <Huddle players={players} />
        </button>
      )}
    </>
  );
}
