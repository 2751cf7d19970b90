/** What this device may do about a seat. The server checks each again. */
import { dropToken, forgetTable, keepTokens, rememberTable } from "../device/memory";
import { middlingBot } from "../net/server";
import type { Question } from "../parts/Confirm";
import { go, paths } from "../route";
import type { Ticket } from "../wire";
import { heldAt, isOut, isOver, type Session } from "./session";

export interface SeatAction {
  label: string;
  /** Set if the player should be asked first. */
  warning?: Omit<Question, "run">;
  /** Whether the player will want the board next, and not the list of seats. */
  leadsToBoard?: boolean;
  /** Whether `run` gives a ticket for the seat, to show as a link. */
  givesLink?: boolean;
  run(): Promise<unknown>;
}

export function seatActions(session: Session, seat: number): SeatAction[] {
  const makers = [show, borrow, skip, standIn, reissue, makeHost, giveBack, leave, free];
  return makers.flatMap((make) => make(session, seat) || []);
}

type Maker = (session: Session, seat: number) => SeatAction | false | undefined;

const nameAt = ({ table }: Session, seat: number) => table.seats[seat]?.name ?? "";

const show: Maker = (session, seat) => {
  const held = heldAt(session, seat);
  if (!held || held.token === session.shown || session.table.status === "lobby") return false;
  return {
    label: "Switch to this seat",
    leadsToBoard: true,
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
    leadsToBoard: true,
    async run() {
      const loan = await call<Ticket>(token, "POST", `/seats/${seat}/loan`);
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
  const { hostToken, state, call } = session;
  if (!hostToken || !state.skippable.includes(seat) || heldAt(session, seat)) return false;
  return {
    label: `Skip ${nameAt(session, seat)}`,
    leadsToBoard: true,
    run: () => call(hostToken, "POST", `/seats/${seat}/skip`),
  };
};

export const standIn: Maker = (session, seat) => {
  const { table, game, call } = session;
  const own = heldAt(session, seat)?.token;
  const token = own ?? session.hostToken;
  const { bot, claimed } = table.seats[seat] ?? {};
  const level = middlingBot(game);
  if (!token || table.status !== "playing" || !level || (bot && !claimed)) return false;
  const path = `/seats/${seat}/bot`;
  if (!bot && isOut(session.state, seat)) return false;
  if (!bot) return { label: "Let a bot play", run: () => call(token, "PUT", path, { level }) };
  return {
    label: own ? "Take my seat back" : "Hand the seat back",
    run: () => call(token, "DELETE", path),
  };
};

const reissue: Maker = (session, seat) => {
  const { table, hostToken, call } = session;
  const own = heldAt(session, seat);
  const token = own?.token ?? hostToken;
  const { claimed } = table.seats[seat] ?? {};
  if (!token || own?.borrowed || isOver(table) || (table.status === "lobby" && !claimed))
    return false;
  const name = nameAt(session, seat);
  if (own) {
    // The same token on two devices is fine, and cannot strand a player whose other phone is flat.
    return {
      label: "Open on another device",
      givesLink: true,
      run: async () => ({ code: table.code, seat, token }),
    };
  }
  return {
    label: claimed ? "New link to this seat" : "Invite someone to this seat",
    givesLink: true,
    warning: claimed
      ? {
          title: `Make a new link for ${name}?`,
          text: "Use this when a player has lost their seat. The device that holds it now will be shut out, and whoever opens the link sees all that this seat knows.",
          verb: "Make the link",
        }
      : undefined,
    run: () => call<Ticket>(token, "POST", `/seats/${seat}/token`),
  };
};

const makeHost: Maker = (session, seat) => {
  const { table, hostToken, call } = session;
  if (!hostToken || seat === table.host || !table.seats[seat]?.claimed) return false;
  return {
    label: "Make host",
    warning: {
      title: `Make ${nameAt(session, seat)} the host?`,
      text: "The host starts and ends the game, and looks after the seats. Only they can hand that back.",
      verb: "Hand over",
    },
    run: () => call(hostToken, "PUT", "/host", { seat }),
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
    warning: {
      title: last ? "Leave this table?" : `Take ${nameAt(session, seat)} off this table?`,
      text: whatFollows(session),
      verb: "Leave",
    },
    async run() {
      await session.release(own.token, () => session.call(own.token, "DELETE", `/seats/${seat}`));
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
    warning: claimed
      ? { title: `Remove ${nameAt(session, seat)}?`, text: whatFollows(session), verb: "Remove" }
      : undefined,
    run: () => call(hostToken, "DELETE", `/seats/${seat}`),
  };
};

export function walkAway(code: string) {
  go(paths.home);
  forgetTable(code);
}
