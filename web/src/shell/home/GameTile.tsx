import { useId, useState } from "preact/hooks";
import GraduationCap from "~icons/lucide/graduation-cap";
import Play from "~icons/lucide/play";
import Users from "~icons/lucide/users";
import { keepsakesOf, memory, rememberTable } from "../device/memory";
import { loadModule, useTask } from "../hooks";
import type { Game } from "../net/server";
import { createTable, DEFAULT_NAME, startWithBots } from "../net/tables";
import { Problem } from "../parts/Notice";
import { go, paths } from "../route";
import { type Company, NewTable } from "./NewTable";
import "./games.css";

export function GameTile({ game }: { game: Game }) {
  const [company, setCompany] = useState<Company | null>(null);
  const learning = useTask();
  const title = useId();
  const links = game.links?.(keepsakesOf(game.id)) ?? [];

  const learn = () =>
    learning.run(async () => {
      const { options, bots } = (await loadModule(game)).tutorial;
      const ticket = await createTable(game.id, memory.value.name || DEFAULT_NAME, options);
      rememberTable(ticket.code, () => ({ lesson: 0 }));
      await startWithBots(ticket, bots);
      go(paths.table(ticket.code));
    });

  return (
    <article class="sh-game" data-game={game.id} aria-label={game.title}>
      {/* The Play button does the same for keyboards and screen readers. */}
      <div class="sh-cover" aria-hidden="true" onClick={() => setCompany("alone")}>
        <game.Cover />
      </div>
      <div class="sh-game-text">
        <h2 id={title}>{game.title}</h2>
        <p class="sh-dim">{game.tagline}</p>
        <p class="sh-game-facts">
          <span>{game.facts.join(" · ")}</span>
          {links.map(({ label, page }) => (
            <a key={page} href={paths.gamePage(game.id, page)}>
              {label}
            </a>
          ))}
        </p>
        <div class="sh-game-actions">
          <button
            type="button"
            class="button primary"
            aria-describedby={title}
            onClick={() => setCompany("alone")}
          >
            <Play /> Play
          </button>
          <button
            type="button"
            class="button"
            aria-describedby={title}
            onClick={() => setCompany("friends")}
          >
            <Users /> With friends
          </button>
          <button
            type="button"
            class="button"
            aria-describedby={title}
            disabled={learning.busy}
            onClick={learn}
          >
            <GraduationCap /> Learn
          </button>
        </div>
        <Problem text={learning.problem} />
      </div>
      {company && <NewTable game={game} company={company} onClose={() => setCompany(null)} />}
    </article>
  );
}
