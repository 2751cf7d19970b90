import { Dialog } from "../../ui";
import { useTask } from "../hooks";
import { games } from "../net/server";
import { carrySeats } from "../net/tables";
import { Problem } from "../parts/Notice";
import { go, paths } from "../route";
import type { TableCode } from "../wire";
import { isOver, type Session } from "./session";

/** Takes the whole group to another game, so that nobody has to enter a new code. */
export function SwitchGame({ session, onClose }: { session: Session; onClose(): void }) {
  const { code, table, token, hostToken, call } = session;
  const task = useTask();

  const choose = (game: string) =>
    task.run(async () => {
      const next = await call<TableCode>(hostToken ?? token, "POST", "/switch", { game });
      carrySeats(code, next.code);
      // A lobby closes, and sends everyone on by itself.
      if (isOver(table)) go(paths.table(next.code));
    });

  return (
    <Dialog title="Play another game" onClose={onClose}>
      <div class="sh-stack">
        <p class="sh-dim">Everyone keeps their seat, and the TV follows.</p>
        {games()
          .filter(({ id }) => id !== table.game)
          .map((game) => (
            <button
              key={game.id}
              type="button"
              class="button sh-other-game"
              onClick={() => choose(game.id)}
            >
              <span class="sh-cover" aria-hidden="true">
                <game.Cover />
              </span>
              <span>
                <strong>{game.title}</strong> <span class="ui-hint">{game.facts.join(" · ")}</span>
              </span>
            </button>
          ))}
        <Problem text={task.problem} />
      </div>
    </Dialog>
  );
}
