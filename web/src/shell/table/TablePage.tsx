import { useMemo } from "preact/hooks";
import Broken from "~icons/game-icons/broken-tablet";
import Door from "~icons/lucide/door-open";
import PackageX from "~icons/lucide/package-x";
import SearchX from "~icons/lucide/search-x";
import WifiOff from "~icons/lucide/wifi-off";
import { knownTable, rememberTable } from "../device/memory";
import { loadModule, useLoaded } from "../hooks";
import { Join } from "../lobby/Join";
import { Lobby } from "../lobby/Lobby";
import { gameAt } from "../net/server";
import { callTable } from "../net/tables";
import { HomeButton, Loading, Notice, ReloadButton } from "../parts/Notice";
import { Play } from "../play/Play";
import { Replay } from "../play/Replay";
import { TvGoesBack, tvCameFrom } from "../tv/follow";
import { Tv } from "../tv/Tv";
import { ClosedLobby } from "./ClosedLobby";
import { LinkBanner } from "./LinkBanner";
import type { Session } from "./session";
import { useTable } from "./useTable";
import "./table.css";

interface Props {
  code: string;
  page: "table" | "tv" | "replay";
}

/** Connects to a table, and shows whichever screen its state calls for. */
export function TablePage({ code, page }: Props) {
  const { removed, acceptRemoval, ...seating } = useTable(code, page === "tv");
  const { snapshot, closed, link, trouble } = seating.live;
  const table = snapshot?.state.table;
  const game = table && gameAt(table);
  const module = useLoaded(game?.id ?? "", async () => game && loadModule(game));
  const { watching } = knownTable(code);
  const setWatching = (on: boolean) => rememberTable(code, () => ({ watching: on }));
  const players = useMemo(
    () =>
      table?.seats.map(({ name, bot, connected }, seat) => ({ seat, name, bot, connected })) ?? [],
    [JSON.stringify(table?.seats)],
  );

  if (closed?.code === "no-such-table" && page === "tv" && tvCameFrom.has(code)) {
    return <TvGoesBack code={code} />;
  }
  if (closed?.code === "no-such-table") return <NotFound code={code} wasHere={Boolean(table)} />;
  if (closed?.code === "damaged-table") {
    return (
      <Notice icon={<Broken />} title="This table is damaged" actions={<HomeButton />}>
        <p>{closed.message}</p>
      </Notice>
    );
  }
  if (removed) return <Removed onStay={acceptRemoval} />;
  if (!table && link === "offline") {
    return (
      <Notice icon={<WifiOff />} title="Can’t reach the table" actions={<HomeButton quiet />}>
        <p>{trouble ?? "This page keeps trying, and will open the table as soon as it can."}</p>
      </Notice>
    );
  }
  if (table && (!game || module.problem)) {
    return (
      <Notice icon={<PackageX />} title="The game did not load" actions={<ReloadButton />}>
        <p>{module.problem ?? `This page has no screen for the game “${table.game}”.`}</p>
      </Notice>
    );
  }
  if (!snapshot || !table || !game || !module.value) return <Loading />;

  const hostToken = seating.held.find(
    ({ seat, borrowed }) => seat === table.host && !borrowed,
  )?.token;
  const session: Session = {
    ...snapshot,
    ...seating,
    code,
    table,
    players,
    game,
    module: module.value,
    hostToken,
    deputyToken: hostToken ?? (table.host_away ? seating.held[0]?.token : undefined),
    call: (token, method, path, body) => callTable(code, token, method, path, body),
  };

  function screen() {
    if (session.table.status === "ended" && session.state.view === null) {
      return <ClosedLobby table={session.table} asTv={page === "tv"} />;
    }
    if (page === "tv") return <Tv session={session} />;
    if (session.table.status === "lobby") {
      if (session.shown || watching)
        return <Lobby session={session} onJoin={() => setWatching(false)} />;
      return <Join session={session} onWatch={() => setWatching(true)} />;
    }
    if (page === "replay" && session.table.status !== "playing")
      return <Replay session={session} />;
    return <Play session={session} />;
  }

  return (
    <div class="sh-table" data-game={game.id} data-seq={snapshot.state.seq} data-link={link}>
      {screen()}
      <LinkBanner session={session} />
    </div>
  );
}

function NotFound({ code, wasHere }: { code: string; wasHere: boolean }) {
  return (
    <Notice
      icon={<SearchX />}
      title={wasHere ? "This table has been cleared away" : `There is no table ${code}`}
      actions={<HomeButton />}
    >
      <p>
        {wasHere
          ? "Its host deleted it, or it expired."
          : "Check the code with your host. The table may also have been deleted, or have expired."}
      </p>
    </Notice>
  );
}

function Removed({ onStay }: { onStay(): void }) {
  return (
    <Notice
      icon={<Door />}
      title="This seat is no longer yours"
      actions={
        <>
          <button type="button" class="button primary" onClick={onStay}>
            Stay at the table
          </button>
          <HomeButton quiet />
        </>
      }
    >
      <p>It was freed, or moved to another device. The host can give you a new link to it.</p>
    </Notice>
  );
}
