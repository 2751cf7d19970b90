import { useState } from "preact/hooks";
import KeyRound from "~icons/lucide/key-round";
import { FilePicker, type Upload } from "../../ui";
import { useTask, useTitle } from "../hooks";
import { codeOf, messageOf, request } from "../net/api";
import { games } from "../net/server";
import { Logo } from "../parts/Logo";
import { Problem } from "../parts/Notice";
import { PersonalDialog } from "../parts/PersonalDialog";
import { go, paths } from "../route";
import type { TableCode } from "../wire";
import { Credits } from "./Credits";
import { GameTile } from "./GameTile";
import { HeroArt } from "./HeroArt";
import { JoinByCode } from "./JoinByCode";
import { OpenTables } from "./OpenTables";
import { YourTables } from "./YourTables";
import "./home.css";

export function Home() {
  const [dialog, setDialog] = useState<"personal" | "credits" | null>(null);
  const opening = useTask();
  const close = () => setDialog(null);
  useTitle("");

  const openSaved = (file: Upload) =>
    opening.run(async () => {
      try {
        const { code } = await request<TableCode>("POST", "replays", { body: { file } });
        go(paths.replay(code));
      } catch (error) {
        if (codeOf(error) !== "bad-file") throw error;
        // The first fault can be worth knowing, as when a later version saved the file.
        const [cause] = messageOf(error).split("\n");
        throw new Error(`That is not a saved match that Tabletime can open. (${cause})`);
      }
    });

  return (
    <div class="sh-home sh-lamplit">
      <header>
        <Logo />
        <button type="button" class="button quiet" onClick={() => setDialog("personal")}>
          <KeyRound /> Your link
        </button>
      </header>
      <main>
        <section class="sh-hero">
          <div>
            <h1>
              Pull up a chair. <em>It’s game night.</em>
            </h1>
            <p>
              Play alone, against bots, or with friends on their phones. The table keeps the rules.
            </p>
            <JoinByCode />
          </div>
          <HeroArt />
        </section>
        <YourTables />
        <OpenTables />
        <section class="sh-games" aria-label="Games">
          {games().map((game) => (
            <GameTile key={game.id} game={game} />
          ))}
        </section>
      </main>
      <footer>
        <div class="sh-row">
          <FilePicker label="Open a saved match" accept=".json" onPick={openSaved} />
          <button type="button" class="button quiet" onClick={() => setDialog("credits")}>
            Credits
          </button>
        </div>
        <p>Unofficial adaptations. Icons from game-icons.net, CC BY 3.0.</p>
        <Problem text={opening.problem} />
      </footer>
      {dialog === "personal" && <PersonalDialog onClose={close} />}
      {dialog === "credits" && <Credits onClose={close} />}
    </div>
  );
}
