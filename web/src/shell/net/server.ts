/** What the page knows of its server: the games on offer, and how others can reach it. */
import { CARDS } from "../../games";
import type { GameCard, GameModule, GameWire } from "../../games/contract";
import { Store } from "../store";
import type { GameInfo, ServerInfo, TableInfo } from "../wire";
import { request } from "./api";

export type Game = GameInfo & GameCard;
export type Module = GameModule<GameWire>;

export const server = new Store<ServerInfo | "loading" | "offline">("loading");

export async function meetServer() {
  try {
    server.value = await request<ServerInfo>("GET", "server");
  } catch {
    server.value = "offline";
    setTimeout(meetServer, 2000);
  }
}

const info = () => (typeof server.value === "string" ? null : server.value);

/** The games that both the server and the page have. */
export const games = (): Game[] =>
  CARDS.flatMap((card) => {
    const offered = info()?.games.find(({ id }) => id === card.id);
    return offered ? [{ ...offered, ...card }] : [];
  });

export function gameAt(table: TableInfo): Game | undefined {
  const game = games().find(({ id }) => id === table.game);
  return game && { ...game, title: game.tableTitle?.(table.labels) ?? game.title };
}

/** Whether the server runs with `--watch`, for a writer. */
export const isWatched = () => Boolean(info()?.watch);

const onLoopback = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

/** Whether a link can work on another device. Behind a proxy it can, though the server is local. */
export const reachable = () => !onLoopback || Boolean(info()?.lan_url);

/** The full address of one of `paths`, as other devices should use it. */
export function shareUrl(path: string): string {
  const base = (onLoopback && info()?.lan_url) || location.origin + location.pathname;
  return new URL(path, base).href;
}

export const middlingBot = ({ bot_levels }: Game): string | undefined =>
  bot_levels[Math.floor((bot_levels.length - 1) / 2)];
