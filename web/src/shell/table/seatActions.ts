/** What this device may do about a seat. The server checks each again. */
import { dropToken, forgetTable, keepTokens, rememberTable } from "../device/memory";
import { requestId } from "../net/api";
import { middlingBot } from "../net/server";
import type { Question } from "../parts/Confirm";
import { go, paths } from "../route";
import type { Ticket } from "../wire";
import { heldAt, isOut, isOver, type Session } from "./session";

export interface SeatAction {
  label: string;
  /** Set if the player should be asked first. */
  warning?: Omit<Question, "run">;
  /** What the player needs next: the board, the link of the ticket that `run` gives, or a form. */
  leadsTo?: "board" | "link" | "name";
  /** Whom it is about. A seat's number can shift while a question is open. */
  seatId?: string;
  run(): Promise<unknown>;
}

export function seatActions(session: Session, seat: number): SeatAction[] {
  const makers = [show, borrow, skip, standIn, rename, reissue, takeOff, makeHost, giveBack];
  return [...makers, leave, free].flatMap((make) => make(session, seat) || []);
}

type Maker = (session: Session, seat: number) => SeatAction | false | undefined;

const nameAt = ({ table }: Session, seat: number) => table.seats[seat]?.name ?? "";
const idAt = ({ table }: Session, seat: number) => table.seats[seat]?.id;
const pathOf = (session: Session, seat: number) => `/seats/${idAt(session, seat)}`;

/** The host may act for any seat. A deputy may only for an absent one, which no clock will move. */
const overseer = ({ hostToken, deputyToken, table }: Session, seat: number) =>
  hostToken ?? (table.turn_clock || table.seats[seat]?.connected ? undefined : deputyToken);

const show: Maker = (session, seat) => {
  const held = heldAt(session, seat);
  if (!held || held.token === session.shown || session.table.status === "lobby") return false;
  return {
    label: "Switch to this seat",
    leadsTo: "board",
    run: async () => session.show(held.token),
  };
};

export const borrow: Maker = (session, seat) => {
  const { game, table, token, code, call } = session;
  const { connected, bot } = table.seats[seat] ?? {};
  if (game.has_secrets || table.status !== "playing" || !token) return false;
  if (connected || bot || heldAt(session, seat)) return false;
  return {
    label: `Play for ${nameAt(session, seat)}`,
    leadsTo: "board",
    async run() {
      const loan = await call<Ticket>(token, "POST", `${pathOf(session, seat)}/loan`, {
        id: requestId(),
      });
      keepTokens(code, [loan.token]);
      rememberTable(code, ({ borrowed = [] }) => ({ borrowed: [...borrowed, loan.token] }));
      session.show(loan.token);
    },
  };
};

export const giveBack: Maker = (session, seat) => {
  const held = heldAt(session, seat);
  if (!held?.borrowed) return false;
  return { label: "Give the seat back", run: async () => dropToken(session.code, held.token) };
};

export const skip: Maker = (session, seat) => {
  const { state, call } = session;
  const token = overseer(session, seat);
  if (!token || !state.skippable.includes(seat) || heldAt(session, seat)) return false;
  return {
    label: `Skip ${nameAt(session, seat)}`,
    leadsTo: "board",
    run: () =>
      call(token, "POST", `${pathOf(session, seat)}/skip`, {
        id: requestId(),
        seq: state.seq,
      }),
  };
};

export const standIn: Maker = (session, seat) => {
  const { table, game, call } = session;
  const own = heldAt(session, seat)?.token;
  const token = own ?? overseer(session, seat);
  const { bot, claimed } = table.seats[seat] ?? {};
  const level = middlingBot(game);
  if (!token || table.status !== "playing" || !level) return false;
  const path = `${pathOf(session, seat)}/bot`;
  if (bot && !claimed) {
    // A notice while a bot is to move means that the server has given up on it.
    const stuck = table.notice !== null && session.state.active_seats.includes(seat);
    return stuck && { label: "Try another bot", run: () => call(token, "PUT", path, { level }) };
  }
  if (!bot && isOut(session.state, seat)) return false;
  if (!bot) return { label: "Let a bot play", run: () => call(token, "PUT", path, { level }) };
  return {
    label: own ? "Take my seat back" : "Hand the seat back",
    run: () => call(token, "DELETE", path),
  };
};

export const rename: Maker = (session, seat) => {
  const own = heldAt(session, seat);
  if (!own || own.borrowed) return false;
  return {
    label: "Change name",
    leadsTo: "name",
    seatId: idAt(session, seat),
    run: async () => {},
  };
};

export const takeOff: Maker = (session, seat) => {
  const own = heldAt(session, seat);
  if (!own || own.borrowed || session.held.filter(({ borrowed }) => !borrowed).length < 2)
    return false;
  const name = nameAt(session, seat);
  return {
    label: "Take off this device",
    seatId: idAt(session, seat),
    warning: {
      title: `Take ${name} off this device?`,
      text: `${name} keeps the seat. Open it on their other device first, or the host will have to make a new link.`,
      verb: "Take off",
    },
    run: async () => dropToken(session.code, own.token),
  };
};

export const reissue: Maker = (session, seat) => {
  const { table, hostToken, call } = session;
  const own = heldAt(session, seat);
  const token = own?.token ?? hostToken;
  const { claimed } = table.seats[seat] ?? {};
  if (!token || own?.borrowed || (isOver(table) && !own) || (table.status === "lobby" && !claimed))
    return false;
  const name = nameAt(session, seat);
  if (own) {
    // The same token on two devices is fine, and cannot strand a player whose other phone is flat.
    return {
      label: "Open on another device",
      seatId: idAt(session, seat),
      leadsTo: "link",
      run: async () => ({ code: table.code, seat, token }),
    };
  }
  // Confirmed twice, it is still one request, and gives one token.
  const id = requestId();
  return {
    label: claimed ? "New link to this seat" : "Invite someone to this seat",
    seatId: idAt(session, seat),
    leadsTo: "link",
    warning: claimed
      ? {
          title: `Make a new link for ${name}?`,
          text: "Use this when a player has lost their seat. The device that holds it now will be shut out, and whoever opens the link sees all that this seat knows.",
          verb: "Make the link",
        }
      : undefined,
    run: () => call<Ticket>(token, "POST", `${pathOf(session, seat)}/token`, { id }),
  };
};

const makeHost: Maker = (session, seat) => {
  const { table, hostToken, call } = session;
  if (!hostToken || seat === table.host || !table.seats[seat]?.claimed) return false;
  return {
    label: "Make host",
    seatId: idAt(session, seat),
    warning: {
      title: `Make ${nameAt(session, seat)} the host?`,
      text: "The host starts and ends the game, and looks after the seats. Only they can hand that back.",
      verb: "Hand over",
    },
    run: () => call(hostToken, "PUT", "/host", { seat: idAt(session, seat) }),
  };
};

function whatFollows({ table, game }: Session): string {
  if (table.status === "lobby") return "The seat goes, and someone else can join.";
  if (game.bot_levels.length > 0) return "A bot takes the seat over, and the game goes on.";
  return "The seat stays in the game, for another player to take over.";
}

export const leave: Maker = (session, seat) => {
  const own = heldAt(session, seat);
  if (!own || own.borrowed || isOver(session.table)) return false;
  const last = session.held.length === 1;
  return {
    label: "Leave the table",
    seatId: idAt(session, seat),
    warning: {
      title: last ? "Leave this table?" : `Take ${nameAt(session, seat)} off this table?`,
      text: whatFollows(session),
      verb: "Leave",
    },
    async run() {
      await session.release(own.token, () =>
        session.call(own.token, "DELETE", pathOf(session, seat)),
      );
      if (last) walkAway(session.code);
    },
  };
};

export const free: Maker = (session, seat) => {
  const { table, hostToken, call } = session;
  const { claimed } = table.seats[seat] ?? {};
  if (!hostToken || heldAt(session, seat) || isOver(table)) return false;
  if (table.status !== "lobby" && !claimed) return false;
  return {
    label: "Free the seat",
    seatId: idAt(session, seat),
    warning: claimed
      ? { title: `Remove ${nameAt(session, seat)}?`, text: whatFollows(session), verb: "Remove" }
      : undefined,
    run: () => call(hostToken, "DELETE", pathOf(session, seat)),
  };
};

export function walkAway(code: string) {
  go(paths.home);
  forgetTable(code);
}
