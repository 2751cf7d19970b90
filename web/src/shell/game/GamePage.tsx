import Back from "~icons/lucide/arrow-left";
import { memory } from "../device/memory";
import { load, save } from "../device/storage";
import { useTitle } from "../hooks";
import { kitOf } from "../net/kit";
import type { Game } from "../net/server";
import { Loading, NothingHere, Problem } from "../parts/Notice";
import { useOffer } from "../parts/OptionsForm";
import { BarButton } from "../play/bar/Bar";
import { go, paths } from "../route";
import { useStore } from "../store";
import "./page.css";

/** One of a game's own pages, which need no table. */
export function GamePage({ game, name, rest }: { game: Game; name: string; rest: string }) {
  const { value: offer, problem } = useOffer(game);
  const page = Object.entries(offer?.module.pages ?? {}).find(([key]) => key === name)?.[1];
  // For the keepsakes.
  useStore(memory);
  useTitle(page?.title ?? "");
  if (problem) return <Problem text={problem} />;
  if (!offer) return <Loading />;
  if (!page) return <NothingHere />;
  const stash = {
    load: (key: string) => load(`stash.${game.id}.${key}`),
    save: (key: string, value: unknown) => save(`stash.${game.id}.${key}`, value),
  };
  return (
    <div class="sh-table sh-game-page" data-game={game.id}>
      <div class="sh-play">
        <header class="sh-bar">
          <BarButton label="All games" onClick={() => go(paths.home)}>
            <Back />
          </BarButton>
          <h1>{page.title}</h1>
        </header>
        <main>
          <div class="sh-stage">
            <page.Page {...kitOf(game.id)} rest={rest} catalogue={offer.catalogue} stash={stash} />
          </div>
        </main>
      </div>
    </div>
  );
}
