import type { GameWire, ScreenProps } from "../../games/contract";
import { spendTap } from "../../ui";
import { kitOf } from "../net/kit";
import { gameAt, isWatched } from "../net/server";
import { callTable, rematch } from "../net/tables";
import { attempt, toast } from "../parts/Toasts";
import { go, paths } from "../route";
import type { Session } from "../table/session";
import type { ActFrame, TableState } from "../wire";

export type Screen = ScreenProps<GameWire>;

/** A screen that can be looked at and asked about, but on which nothing can be played. */
export function watchingProps(session: Session, mode: Screen["mode"]): Screen {
  const { code, state, log, players, token, game } = session;
  return {
    ...kitOf(game.id),
    code,
    view: state.view,
    actions: [],
    seat: state.you,
    players,
    activeSeats: state.active_seats,
    seq: state.seq,
    log,
    outcome: state.outcome,
    ended: state.table.status === "ended",
    mode,
    busy: false,
    act: async () => false,
    query: (name, params) => session.call(token, "POST", `/queries/${name}`, params ?? {}),
    document: null,
    saveDocument() {},
    assetUrl: (name) => `api/tables/${code}/assets/${encodeURIComponent(name)}`,
    playAgain: (changes) => playAgain(session, changes),
  };
}

export function playingProps(session: Session): Screen {
  const { state, live, connection, token, shown, hostToken } = session;
  return {
    ...watchingProps(session, "play"),
    actions: state.actions,
    busy: live.sending || live.link !== "online" || token !== shown,
    rewind:
      isWatched() && hostToken
        ? (seq) => attempt(session.call(hostToken, "POST", "/rewind", { seq }))
        : undefined,
    async act(action) {
      const now = connection.value;
      // A second tap while the first is on its way is not a second move.
      if (now.sending || now.link === "connecting" || now.snapshot?.token !== token) return false;
      spendTap();
      const refusal = await connection.act(action as ActFrame["action"], state.seq);
      if (refusal) toast(refusal.message);
      return refusal === null;
    },
  };
}

export function playAgain({ code, token, table }: Session, changes?: object) {
  async function follow() {
    const next = await rematch(code, token, changes);
    go(paths.table(next));
    // Somebody may have been quicker, even by too little for this page to have heard of it.
    const chosen = (await callTable<TableState>(next, undefined, "GET", "")).table;
    if (chosen.game !== table.game) {
      toast(`Somebody chose ${gameAt(chosen)?.title} as the next game. Here it is.`);
    } else if (table.rematch) toast("The next game was set up already. Here it is.");
  }
  if (token) attempt(follow());
  else go(table.rematch ? paths.table(table.rematch) : paths.home);
}
