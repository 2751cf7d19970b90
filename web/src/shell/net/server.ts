/** What the page knows of its server: the games on offer, and how others can reach it. */
import { CARDS } from "../../games";
import type { GameCard, GameModule, GameWire } from "../../games/contract";
import { startLocker } from "../device/locker";
import { load, save } from "../device/storage";
import { Store } from "../store";
import type { GameInfo, ServerInfo, TableInfo } from "../wire";
import { asApiError, request } from "./api";

export type Game = GameInfo & GameCard;
export type Module = GameModule<GameWire>;

export const server = new Store<ServerInfo | "loading" | "offline">("loading");

export async function meetServer() {
  try {
    const found = await request<ServerInfo>("GET", "server");
    // Seats that the browser has forgotten must be back before a table is opened without them.
    await startLocker().catch(asApiError);
    server.value = found;
  } catch (error) {
    asApiError(error);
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

export function gameAt(table: Pick<TableInfo, "game" | "labels">): Game | undefined {
  const game = games().find(({ id }) => id === table.game);
  return game && { ...game, title: game.tableTitle?.(table.labels) ?? game.title };
}

/** Whether the server runs with `--watch`, for a writer. */
export const isWatched = () => Boolean(info()?.watch);

const onLoopback = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

/** Whether a link can work on another device. Behind a proxy it can, though the server is local. */
export const reachable = () => !onLoopback || Boolean(info()?.lan_url);

/** The addresses among which the host can choose, each with its adapter's name. */
export const lanUrls = () => Object.entries((onLoopback && info()?.lan_urls) || {});

export const chosenLanUrl = new Store(load("address"));
chosenLanUrl.subscribe(() => save("address", chosenLanUrl.value));
// A TV in another tab follows the lobby's choice.
addEventListener("storage", () => {
  if (load("address") !== chosenLanUrl.value) chosenLanUrl.value = load("address");
});

export const lanUrl = () =>
  lanUrls().find(([url]) => url === chosenLanUrl.value)?.[0] ?? info()?.lan_url;

/** The full address of one of `paths`, as other devices should use it. */
export function shareUrl(path: string): string {
  const base = (onLoopback && lanUrl()) || location.origin + location.pathname;
  return new URL(path, base).href;
}

/** The second level at most: an owner's own bots come after the game's. */
export const middlingBot = ({ bot_levels }: Game): string | undefined =>
  bot_levels[bot_levels.length > 2 ? 1 : 0];
