import { useState } from "preact/hooks";
import { Dialog, Toggle } from "../../ui";
import { useTask } from "../hooks";
import { codeOf } from "../net/api";
import { games } from "../net/server";
import { carrySeats } from "../net/tables";
import { Problem } from "../parts/Notice";
import { go, paths } from "../route";
import type { TableCode } from "../wire";
import { isOver, type Session } from "./session";

/** Takes the whole group to another game, so that nobody has to enter a new code. */
export function SwitchGame({ session, onClose }: { session: Session; onClose(): void }) {
  const { code, table, token, hostToken, call } = session;
  /** The game that has too few seats for everyone. */
  const [crowded, setCrowded] = useState<string>();
  const [watchers, setWatchers] = useState<string[]>([]);
  const task = useTask(watchers);

  const choose = (game: string) =>
    task.run(async () => {
      try {
        const next = await call<TableCode>(hostToken ?? token, "POST", "/switch", {
          game,
          watchers,
        });
        carrySeats(code, next.code);
        // A lobby closes, and sends everyone on by itself.
        if (isOver(table)) go(paths.table(next.code));
      } catch (error) {
        if (codeOf(error) === "table-full") setCrowded(game);
        throw error;
      }
    });

  if (table.rematch && !task.busy) {
    return (
      <Dialog title="The next game is set up" onClose={onClose}>
        <div class="sh-stack">
          <p>Somebody was quicker. Join them: the host can still choose another game there.</p>
          <a class="button primary" href={paths.table(table.rematch)}>
            Join it
          </a>
        </div>
      </Dialog>
    );
  }

  if (crowded) {
    return (
      <Dialog title="Who watches this one?" onClose={onClose}>
        <div class="sh-stack">
          {table.seats
            .filter(({ claimed }) => claimed)
            .map(({ id, name }) => (
              <Toggle
                key={id}
                label={`${name} watches`}
                checked={watchers.includes(id)}
                onChange={(on) =>
                  setWatchers(on ? [...watchers, id] : watchers.filter((other) => other !== id))
                }
              />
            ))}
          <p class="ui-hint" role="status">
            {task.problem}
          </p>
          <button
            type="button"
            class="button primary"
            disabled={watchers.length === 0}
            onClick={() => choose(crowded)}
          >
            Set the game up
          </button>
        </div>
      </Dialog>
    );
  }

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
