import type { Player } from "../../games/contract";
import type { Method } from "../net/api";
import type { Connection, Live, Snapshot } from "../net/connection";
import type { Game, Module } from "../net/server";
import type { TableInfo, TableState } from "../wire";
import type { HeldSeat } from "./useHeldSeats";

/** One table as this device sees it: all that the lobby, the bar and their dialogs work from. */
export interface Session extends Snapshot {
  code: string;
  table: TableInfo;
  players: Player[];
  game: Game;
  module: Module;
  connection: Connection;
  live: Live;
  /** The seats on this device, in order. */
  held: HeldSeat[];
  /** Whether this device has several seats, even before their numbers are known. */
  shared: boolean;
  /** The token of the seat to show. While it differs from `token`, that seat's view is on its way. */
  shown: string | undefined;
  show(token: string): void;
  /** Set if any seat on this device is the host's. */
  hostToken: string | undefined;
  /** For what keeps the game going: the host's token or, while the host is away, any player's. */
  deputyToken: string | undefined;
  /** A request to a route under this table. One whose body has an `id` is resent if need be. */
  call<Reply = void>(
    token: string | undefined,
    method: Method,
    path: string,
    body?: object,
  ): Promise<Reply>;
  /** Gives a token up by choice, so that its end is not taken for being removed. */
  release(token: string, request: () => Promise<unknown>): Promise<void>;
}

export const heldAt = ({ held }: Session, seat: number) => held.find((one) => one.seat === seat);

export const isOver = ({ status }: TableInfo) => status === "finished" || status === "ended";

export const isOut = ({ out_seats }: TableState, seat: number | null) =>
  seat !== null && out_seats.includes(seat);

/** Whether play is waiting for the person at this seat, and not for a bot that stands in. */
export const isAwaited = ({ table, active_seats }: TableState, seat: number | null) =>
  table.status === "playing" &&
  seat !== null &&
  active_seats.includes(seat) &&
  !table.seats[seat]?.bot;
