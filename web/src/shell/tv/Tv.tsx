import { useEffect } from "preact/hooks";
import Maximize from "~icons/lucide/maximize";
import { PointRing } from "../chat/Pointing";
import { useChat } from "../chat/useChat";
import { useTitle } from "../hooks";
import { Box } from "../lobby/Frame";
import { reachable, shareUrl } from "../net/server";
import { Logo } from "../parts/Logo";
import { CodeTiles, Qr } from "../parts/Share";
import { attempt } from "../parts/Toasts";
import { Countdown } from "../play/bar/Countdown";
import { Announcer, LogList, told } from "../play/Log";
import { watchingProps } from "../play/screenProps";
import { paths } from "../route";
import { describeSeat, Presence } from "../table/Seats";
import type { Session } from "../table/session";
import { standing } from "../words";
import { followGroup } from "./follow";
import { useWakeLock } from "./useWakeLock";
import "./tv.css";

/** Enough entries to fill the rail. */
const RECENT_EVENTS = 30;

/** Longer lines are story text, which the board itself shows. */
const isHeadline = (line: string, index: number) => index === 0 || line.length <= 80;

/** The shared screen. It connects with no token, so it cannot show a secret. */
export function Tv({ session }: { session: Session }) {
  const { code, table, game, module, state, deadline } = session;
  const screen = watchingProps(session, "tv");
  useTitle(`${code} · ${game.title}`);
  const chat = useChat(session, false);
  useWakeLock();
  useEffect(() => {
    if (table.rematch) followGroup(code, table.rematch);
  }, [table.rematch]);

  if (table.status === "lobby") {
    return (
      <main class="sh-tv-lobby sh-lamplit">
        <Box session={session}>
          <Players session={session} />
        </Box>
        <div class="sh-stack">
          <h2>{reachable() ? "Scan to take a seat" : "Take a seat"}</h2>
          <Qr path={paths.table(code)} />
          <p class="sh-dim">
            {reachable() ? "or" : "On this computer,"} go to {address()} and enter
          </p>
          <CodeTiles code={code} />
        </div>
        <FullScreen />
      </main>
    );
  }

  const headlines = told({ session, screen }, screen.log.slice(-RECENT_EVENTS))
    .map(({ seq, lines }) => ({ seq, lines: lines.filter(isHeadline).slice(0, 3) }))
    .reverse();

  return (
    <div class="sh-tv">
      <main class="sh-stage">
        <h1 class="sr-only">{game.title}</h1>
        <module.Screen {...screen} />
        <PointRing line={chat.pointed} />
        <Announcer session={session} screen={screen} />
      </main>
      <aside aria-label="The table">
        <Logo />
        <p class="sh-tv-status" role="status">
          {standing(state, null)}
        </p>
        {table.status === "playing" && deadline !== null && <Countdown deadline={deadline} />}
        <Players session={session} />
        <div class="sh-tv-log">
          <LogList moves={headlines} />
        </div>
        <CodeTiles code={code} />
        <p class="sh-tv-address">{address()}</p>
        <FullScreen />
      </aside>
    </div>
  );
}

const address = () => shareUrl("").replace(/^https?:\/\/|\/$/g, "");

function Players({ session }: { session: Session }) {
  const { players, state } = session;
  return (
    <ul class="sh-list sh-tv-players" aria-label="Players">
      {players.map((player) => (
        <li key={player.name} title={describeSeat(session, player.seat)}>
          <Presence player={player} active={state.active_seats.includes(player.seat)} />
          <bdi>{player.name}</bdi>
        </li>
      ))}
    </ul>
  );
}

function FullScreen() {
  if (!document.fullscreenEnabled) return null;
  const toggle = () =>
    attempt(
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen(),
    );
  return (
    <button
      type="button"
      class="button quiet icon sh-full-screen"
      aria-label="Full screen"
      onClick={toggle}
    >
      <Maximize />
    </button>
  );
}
