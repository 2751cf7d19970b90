/** Making tables and taking seats, and remembering the tokens that they give. */
import { keepTokens, knownTable } from "../device/memory";
import { toast } from "../parts/Toasts";
import type { TableCode, Ticket } from "../wire";
import { messageOf, request, send } from "./api";

/** For someone who plays alone, and has not troubled to give a name. */
export const DEFAULT_NAME = "Player";

export async function createTable(game: string, name: string, options: object): Promise<Ticket> {
  const ticket = await request<Ticket>("POST", "tables", { body: { game, name, options } });
  keepTokens(ticket.code, [ticket.token]);
  return ticket;
}

export async function addBots({ code, token }: Omit<Ticket, "seat">, levels: string[]) {
  for (const level of levels) {
    await request("POST", `tables/${code}/bots`, { token, body: { level } });
  }
}

/** If the table cannot start like this, it stays a lobby, where its host can put that right. */
export async function startWithBots({ code, token }: Ticket, bots: string[]) {
  try {
    await addBots({ code, token }, bots);
    await request("POST", `tables/${code}/start`, { token });
  } catch (error) {
    toast(messageOf(error));
  }
}

export async function takeSeat(code: string, name: string) {
  const { token } = await request<Ticket>("POST", `tables/${code}/seats`, { body: { name } });
  keepTokens(code, [token]);
}

/** The next table has the same seats and tokens. */
export function carrySeats(from: string, to: string) {
  const { tokens, borrowed } = knownTable(from);
  const own = tokens.filter((token) => !borrowed?.includes(token));
  if (own.length > 0) keepTokens(to, own);
}

export async function rematch(code: string, token: string | undefined, changes?: object) {
  const path = `tables/${code}/rematch`;
  const next = await request<TableCode>("POST", path, { token, body: { changes } });
  carrySeats(code, next.code);
  return next.code;
}

export async function downloadMatch(code: string, game: string, token: string | undefined) {
  const response = await send("GET", `tables/${code}/export`, { token });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = `${game}-${code}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
