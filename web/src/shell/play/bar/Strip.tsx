import { useEffect, useRef, useState } from "preact/hooks";
import { counted, listed } from "../../../ui";
import { go, paths } from "../../route";
import { borrow, giveBack, rename, type SeatAction, skip, standIn } from "../../table/seatActions";
import { heldAt, isAwaited, type Session } from "../../table/session";
import { useSeatAction } from "../../table/useSeatAction";
import { playAgain } from "../screenProps";
import { WaysIn } from "./WaysIn";

/** A reload, or a device changing hands, should not get anyone reported as away. */
const AWAY_AFTER = 5000;
/** The page's clock and the server's differ by the time that a message takes. */
const CLOCK_SLACK = 1500;

interface News {
  text: string;
  actions?: (SeatAction | false | undefined)[];
}

interface Props {
  session: Session;
  /** The seq at which a returning player left. */
  since: number | null;
  onCatchUp(): void;
}

/** One line under the bar, for whatever most needs saying about the table itself. */
export function Strip({ session, since, onCatchUp }: Props) {
  const absent = useAbsentee(session);
  const timedOut = useTimedOut(session);
  const [asking, setAsking] = useState(false);
  const { perform, dialogs } = useSeatAction(session);
  const about =
    aboutTheEnd(session) ??
    aboutWatching(session, () => setAsking(true)) ??
    aboutPlay(session, absent, timedOut);
  const catchUp = { label: "See what happened", run: async () => onCatchUp() };
  // A bot in one's seat matters more, and that is when there is most to catch up on.
  const news =
    since === null
      ? about
      : {
          text: about?.text ?? `${counted(session.state.seq - since, "move")} since you left.`,
          actions: [...(about?.actions ?? []), catchUp],
        };
  return (
    <>
      <div role="status">
        {session.table.notice && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a long notice scrolls
          <p class="sh-strip notice" tabIndex={0}>
            {session.table.notice}
          </p>
        )}
        {news && (
          <div class="sh-strip">
            <p>{news.text}</p>
            {news.actions?.map(
              (action) =>
                action && (
                  <button
                    key={action.label}
                    type="button"
                    class="button"
                    onClick={() => perform(action)}
                  >
                    {action.label}
                  </button>
                ),
            )}
          </div>
        )}
      </div>
      {dialogs}
      {asking && <WaysIn table={session.table} onClose={() => setAsking(false)} />}
    </>
  );
}

function aboutTheEnd(session: Session): News | null {
  const { table, token } = session;
  const { rematch } = table;
  if (rematch) {
    const run = async () => go(paths.table(rematch));
    return { text: "The next game is set up.", actions: [{ label: "Join it", run }] };
  }
  if (table.status !== "ended") return null;
  const again = { label: "Play again", run: async () => playAgain(session) };
  return { text: "The host ended this game.", actions: [token !== undefined && again] };
}

function aboutWatching({ table, state }: Session, ask: () => void): News | null {
  if (table.status !== "playing" || state.you !== null) return null;
  const seat = { label: "Want a seat?", run: async () => ask() };
  const tv = { label: "This is a TV", run: async () => go(paths.tv(table.code)) };
  return { text: "You are watching.", actions: [table.host !== null && seat, tv] };
}

function aboutPlay(session: Session, absent: number | undefined, timedOut: boolean): News | null {
  const { table, state, token, call } = session;
  if (table.status !== "playing" || state.you === null) return null;
  const you = table.seats[state.you];
  if (you?.bot) {
    const playing = timedOut ? "Time’s up. A bot took over." : "A bot is playing for you.";
    const text = table.waiting_for_people
      ? "Everyone ran out of time, so the game waits."
      : playing;
    return { text, actions: [standIn(session, state.you)] };
  }
  if (you?.unnamed) {
    return { text: `You have taken over from ${you.name}.`, actions: [rename(session, state.you)] };
  }
  const back = giveBack(session, state.you);
  if (back) return { text: `You are playing for ${you?.name}.`, actions: [back] };
  if (absent !== undefined) {
    const actions = [borrow, skip, standIn].map((make) => make(session, absent));
    return { text: `${table.seats[absent]?.name} is away.`, actions };
  }
  const holders = table.seats.filter(({ holding }) => holding).map(({ name }) => name);
  if (holders.length === 0 || !state.active_seats.some((seat) => table.seats[seat]?.bot))
    return null;
  // The host's word lifts everyone's hold.
  const lifter = session.deputyToken ?? (you?.holding ? token : undefined);
  const run = () => call(lifter, "PUT", "/hold", { held: false });
  return {
    text: `The bots are waiting for ${you?.holding ? "you" : listed(holders)}.`,
    actions: [lifter !== undefined && { label: "Let them play", run }],
  };
}

/** Whether a bot took the seat on screen just as that seat's turn clock ran out. */
function useTimedOut({ state, table, deadline }: Session): boolean {
  const seen = useRef({ seat: state.you, due: Infinity, timedOut: false });
  if (state.you === null || !table.seats[state.you]?.bot) {
    const due = (isAwaited(state, state.you) && deadline) || Infinity;
    seen.current = { seat: state.you, due, timedOut: false };
  } else if (seen.current.due !== Infinity) {
    const timedOut = Date.now() > seen.current.due - CLOCK_SLACK;
    seen.current = { ...seen.current, due: Infinity, timedOut };
  }
  return seen.current.timedOut && seen.current.seat === state.you;
}

/** A seat that play has been waiting for, with nobody there. */
function useAbsentee(session: Session): number | undefined {
  const seat = session.state.active_seats.find((active) => {
    const { bot, connected } = session.table.seats[active] ?? {};
    return !bot && !connected && !heldAt(session, active);
  });
  const [lasting, setLasting] = useState<number>();
  useEffect(() => {
    setLasting(undefined);
    const timer = setTimeout(() => setLasting(seat), AWAY_AFTER);
    return () => clearTimeout(timer);
  }, [seat]);
  return lasting === seat ? seat : undefined;
}
