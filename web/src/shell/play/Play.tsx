import { useEffect, useState } from "preact/hooks";
import { Dialog, relay } from "../../ui";
import { ChatDrawer } from "../chat/ChatDrawer";
import { PointPicker, PointRing } from "../chat/Pointing";
import { useChat } from "../chat/useChat";
import { chime } from "../device/chime";
import { memory } from "../device/memory";
import { useTurnNotice } from "../device/notify";
import { useTitle } from "../hooks";
import { Loading } from "../parts/Notice";
import { RulesDialog } from "../table/RulesDialog";
import { Seats } from "../table/Seats";
import { isAwaited, type Session } from "../table/session";
import { standing } from "../words";
import { Bar, type Panel } from "./bar/Bar";
import { Menu } from "./bar/Menu";
import { Strip } from "./bar/Strip";
import { Curtain } from "./Curtain";
import { Coach } from "./coach/Coach";
import { Announcer, LogDrawer } from "./Log";
import { playingProps } from "./screenProps";
import { useMissed } from "./useMissed";
import { useNotes } from "./useNotes";
import { usePassAndPlay } from "./usePassAndPlay";
import { usePausedTimers } from "./usePausedTimers";
import { useSeatNews } from "./useSeatNews";
import "./play.css";

/** A started table: the bar, and under it the game's own screen. */
export function Play({ session }: { session: Session }) {
  const { state, game, module, held } = session;
  const [panel, setPanel] = useState<Panel | null>(null);
  const close = () => setPanel(null);
  const { next, curtained, liftCurtain } = usePassAndPlay(session);
  const notes = useNotes(session);
  const chat = useChat(session, panel === "chat");
  const missed = useMissed(session);
  useSeatNews(session);
  usePausedTimers(session, curtained);
  const passTo = next?.seat;
  const screen = notes && !curtained ? { ...playingProps(session), ...notes, passTo } : null;
  // Where all see the same, a change of seat should not cost a reader their place.
  const viewer = game.has_secrets ? state.you : null;

  const awaited = held.some(({ seat }) => isAwaited(state, seat));
  useTitle(
    `${awaited ? "● Your turn" : standing(state, null)} · ${session.table.title ?? game.title}`,
  );
  useTurnNotice(session.code, state.table.title ?? game.title, awaited);
  useEffect(() => {
    if (!awaited) return;
    relay("Your turn");
    if (memory.value.sound) chime();
  }, [awaited]);

  return (
    <div class={awaited ? "sh-play awaited" : "sh-play"}>
      <Bar
        session={session}
        next={curtained ? undefined : next}
        curtained={curtained}
        chat={chat}
        onOpen={setPanel}
      />
      <main>
        <h1 class="sr-only">{game.title}</h1>
        <Strip
          session={session}
          since={screen && missed.since}
          onCatchUp={() => setPanel("missed")}
        />
        {screen && <Coach session={session} screen={screen} />}
        <div class="sh-stage">
          {curtained && <Curtain session={session} onLift={liftCurtain} />}
          {screen ? <module.Screen key={viewer} {...screen} /> : curtained || <Loading />}
        </div>
        {!curtained && <Announcer key={viewer} session={session} screen={playingProps(session)} />}
      </main>
      {panel === "menu" && (
        <Menu session={session} chat={chat} onChat={() => setPanel("chat")} onClose={close} />
      )}
      {panel === "chat" && (
        <ChatDrawer
          session={session}
          chat={chat}
          onPoint={() => setPanel("point")}
          onClose={close}
        />
      )}
      {panel === "point" && <PointPicker chat={chat} onClose={close} />}
      <PointRing line={chat.pointed} />
      {panel === "missed" && screen && missed.since !== null && (
        <LogDrawer
          session={session}
          screen={screen}
          since={missed.since}
          onClose={() => {
            missed.dismiss();
            close();
          }}
        />
      )}
      {panel === "rules" && (
        <RulesDialog session={session} view={curtained ? null : state.view} onClose={close} />
      )}
      {panel === "log" && screen && <LogDrawer session={session} screen={screen} onClose={close} />}
      {panel === "players" && (
        <Dialog title="At the table" onClose={close}>
          <Seats session={session} onDone={close} />
        </Dialog>
      )}
    </div>
  );
}
