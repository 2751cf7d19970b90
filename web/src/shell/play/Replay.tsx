import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import Back from "~icons/lucide/arrow-left";
import Book from "~icons/lucide/book-open";
import Previous from "~icons/lucide/chevron-left";
import Next from "~icons/lucide/chevron-right";
import Pause from "~icons/lucide/pause";
import PlayIcon from "~icons/lucide/play";
import Scroll from "~icons/lucide/scroll-text";
import { useReducedMotion } from "../../ui";
import { useTitle } from "../hooks";
import { Loading } from "../parts/Notice";
import { go, paths } from "../route";
import { RulesDialog } from "../table/RulesDialog";
import type { Session } from "../table/session";
import { BarButton } from "./bar/Bar";
import { LogDrawer, told } from "./Log";
import { watchingProps } from "./screenProps";
import { useReplayFrame } from "./useReplayFrame";

const STEP_EVERY = 1500;

/** Steps through a match that is over, through the eyes of any of its players. */
export function Replay({ session }: { session: Session }) {
  const { code, game, module, state, players } = session;
  const [wanted, setWanted] = useState(0);
  const [eyes, setEyes] = useState(state.you ?? 0);
  const [running, setRunning] = useState(!useReducedMotion());
  const [panel, setPanel] = useState<"log" | "rules" | null>(null);
  const frame = useReplayFrame(session, eyes, wanted);
  const last = state.seq;
  useTitle(`Replay · ${game.title}`);

  useEffect(() => {
    if (!running || frame?.seq !== wanted) return;
    if (wanted === last) return setRunning(false);
    const timer = setTimeout(() => setWanted(wanted + 1), STEP_EVERY);
    return () => clearTimeout(timer);
  }, [running, wanted, frame?.seq]);

  function turnTo(seq: number) {
    setRunning(false);
    setWanted(Math.max(0, Math.min(last, seq)));
  }

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const seq = { ArrowLeft: wanted - 1, ArrowRight: wanted + 1, Home: 0, End: last }[event.key];
      const taken =
        event.defaultPrevented ||
        document.activeElement?.closest("input, select:not(.sh-replay-eyes), textarea, dialog");
      if (seq === undefined || taken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      // Some browsers let the arrows change a focused list whatever the page says.
      if (document.activeElement instanceof HTMLSelectElement) document.activeElement.blur();
      turnTo(seq);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [wanted, last]);

  function toggle() {
    if (!running) setWanted(wanted === last ? 0 : wanted + 1);
    setRunning(!running);
  }

  const screen = frame && {
    ...watchingProps(session, "replay"),
    ...frame,
    outcome: frame.seq === last ? state.outcome : null,
    ended: frame.seq === last && state.table.status === "ended",
  };
  const undoer = players[frame?.undoneBy ?? -1];
  const latest =
    screen &&
    told(
      { session, screen },
      screen.log.filter(({ seq }) => seq === screen.seq),
    );

  return (
    <div class="sh-play">
      <header class="sh-bar">
        <BarButton label="Leave the replay" onClick={() => go(paths.table(code))}>
          <Back />
        </BarButton>
        <span class="sh-bar-title">{game.title}</span>
        <div class="sh-bar-middle">
          {game.has_secrets && players.length > 1 ? (
            <select
              class="sh-replay-eyes"
              aria-label="Seen by"
              value={eyes}
              onChange={(event) => setEyes(Number(event.currentTarget.value))}
            >
              {players.map(({ seat, name }) => (
                <option key={seat} value={seat}>
                  As {name}
                </option>
              ))}
            </select>
          ) : (
            <p class="sh-status">Replay</p>
          )}
        </div>
        <BarButton label="Log" worded onClick={() => setPanel("log")}>
          <Scroll />
        </BarButton>
        <BarButton label="Rules" worded onClick={() => setPanel("rules")}>
          <Book />
        </BarButton>
      </header>
      <main>
        <h1 class="sr-only">Replay of {game.title}</h1>
        <div class="sh-stage">
          {screen ? <module.Screen key={screen.seat} {...screen} /> : <Loading />}
        </div>
        <div class="sh-replay-controls">
          <p aria-live="polite">
            {undoer
              ? `${undoer.name} takes back a move.`
              : (latest?.[0]?.lines.join(" ") ?? (frame?.seq === 0 && "The game begins."))}
          </p>
          <button
            type="button"
            class="button quiet icon"
            aria-label="Previous move"
            title="Previous move (←)"
            onClick={() => turnTo(wanted - 1)}
          >
            <Previous />
          </button>
          <button
            type="button"
            class="button primary icon"
            aria-label={running ? "Pause" : "Play"}
            onClick={toggle}
          >
            {running ? <Pause /> : <PlayIcon />}
          </button>
          <button
            type="button"
            class="button quiet icon"
            aria-label="Next move"
            title="Next move (→)"
            onClick={() => turnTo(wanted + 1)}
          >
            <Next />
          </button>
          <input
            type="range"
            aria-label="Move"
            min={0}
            max={last}
            value={wanted}
            onInput={(event) => turnTo(event.currentTarget.valueAsNumber)}
          />
          <p class="sh-replay-count">
            <span>Move</span> {frame?.seq ?? 0} of {last}
          </p>
        </div>
      </main>
      {panel === "rules" && (
        <RulesDialog session={session} view={state.view} onClose={() => setPanel(null)} />
      )}
      {panel === "log" && screen && (
        <LogDrawer session={session} screen={screen} onClose={() => setPanel(null)} />
      )}
    </div>
  );
}
