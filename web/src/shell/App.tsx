import { useEffect } from "preact/hooks";
import WifiOff from "~icons/lucide/wifi-off";
import { GamePage } from "./game/GamePage";
import { Home } from "./home/Home";
import { PersonalLinkPage, SeatLinkPage } from "./home/LinkPages";
import { NewTable } from "./home/NewTable";
import { type Game, games, meetServer, server } from "./net/server";
import { OwnerLinkPage, OwnerPage } from "./owner/OwnerPage";
import { Boundary } from "./parts/Boundary";
import { Loading, NothingHere, Notice } from "./parts/Notice";
import { PasswordDialog } from "./parts/PasswordDialog";
import { Toasts } from "./parts/Toasts";
import { Warnings } from "./parts/Warnings";
import { go, paths, type Route, route } from "./route";
import { useStore } from "./store";
import { TablePage } from "./table/TablePage";
import "./parts/parts.css";

export function App() {
  const here = useStore(route);
  const info = useStore(server);
  useEffect(() => void meetServer(), []);
  return (
    <>
      <Warnings />
      <Boundary key={"code" in here ? here.code : here.page}>
        {info === "loading" ? (
          <Loading />
        ) : info === "offline" ? (
          <Notice icon={<WifiOff />} title="The server does not answer">
            <p>This page will carry on by itself as soon as it does.</p>
          </Notice>
        ) : (
          <Page here={here} />
        )}
      </Boundary>
      <PasswordDialog />
      <Toasts />
    </>
  );
}

function Page({ here }: { here: Route }) {
  const game = games().find(({ id }) => "game" in here && id === here.game);
  switch (here.page) {
    case "home":
      return <Home />;
    case "table":
    case "replay":
    case "tv":
      return <TablePage key={here.page === "tv"} code={here.code} page={here.page} />;
    case "seat":
      return <SeatLinkPage code={here.code} token={here.token} />;
    case "personal":
      return <PersonalLinkPage payload={here.payload} />;
    case "owner":
      return here.token ? <OwnerLinkPage token={here.token} /> : <OwnerPage />;
    case "game":
      return game ? <GamePage game={game} name={here.name} rest={here.rest} /> : <NothingHere />;
    case "new":
      return game ? <OfferedTable game={game} options={here.options} /> : <NothingHere />;
    case "unknown":
      return <NothingHere />;
  }
}

function OfferedTable({ game, options }: { game: Game; options: object }) {
  return (
    <>
      <Home />
      <div data-game={game.id}>
        <NewTable game={game} company="alone" preset={options} onClose={() => go(paths.home)} />
      </div>
    </>
  );
}
