/** Making tables and taking seats, and remembering the tokens that they give. */
import { spendTap } from "../../ui";
import { keepTokens, knownTable, rememberTable } from "../device/memory";
import { load, save } from "../device/storage";
import { toast } from "../parts/Toasts";
import type { TableCode, Ticket } from "../wire";
import { asApiError, download, type Method, messageOf, request, requestId } from "./api";

/** For someone who plays alone, and has not troubled to give a name. */
export const DEFAULT_NAME = "Player";

const RESEND_AFTER = [500, 1500, 3000];

/** A request to a route under a table. An `id` makes it safe to resend, so then it is. */
export async function callTable<Reply = void>(
  code: string,
  token: string | undefined,
  method: Method,
  path: string,
  body?: object,
): Promise<Reply> {
  if (method !== "GET" && !path.startsWith("/queries/")) spendTap();
  const ask = () => request<Reply>(method, `tables/${code}${path}`, { token, body });
  for (const wait of body && "id" in body ? RESEND_AFTER : []) {
    try {
      return await ask();
    } catch (error) {
      if (!asApiError(error).passing) throw error;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
  return ask();
}

export async function createTable(
  game: string,
  name: string,
  options: object,
  title?: string,
): Promise<Ticket> {
  const ticket = await request<Ticket>("POST", "tables", { body: { game, name, options, title } });
  keepTokens(ticket.code, [ticket.token]);
  return ticket;
}

export async function addBots({ code, token }: Omit<Ticket, "seat">, levels: string[]) {
  for (const level of levels) {
    await callTable(code, token, "POST", "/bots", { level, id: requestId() });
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

/** A request for a seat that the server has not answered. It outlasts a reload. */
export const unansweredClaim = (code: string) =>
  load(`claim.${code}`) as { id: string; name: string } | null;

/** However often it is tried, one claim gets one seat, so a lost reply leaves no ghost. */
export async function takeSeat(code: string, name: string) {
  const earlier = unansweredClaim(code);
  const claim = { id: earlier?.id ?? requestId(), name };
  save(`claim.${code}`, claim);
  try {
    const { token, seat } = await callTable<Ticket>(code, undefined, "POST", "/seats", claim);
    keepTokens(code, [token]);
    save(`claim.${code}`, null);
    if (earlier) await callTable(code, token, "PUT", `/seats/${seat}/name`, { name });
  } catch (error) {
    if (!asApiError(error).passing) save(`claim.${code}`, null);
    throw error;
  }
}

/** The next table has the same seats and tokens. */
export function carrySeats(from: string, to: string) {
  const { tokens, borrowed } = knownTable(from);
  const own = tokens.filter((token) => !borrowed?.includes(token));
  if (own.length === 0) return;
  keepTokens(to, own);
  // If it turns out to have no seat for them, they watch.
  rememberTable(to, () => ({ watching: true }));
}

export async function rematch(code: string, token: string | undefined, changes?: object) {
  const path = `tables/${code}/rematch`;
  const next = await request<TableCode>("POST", path, { token, body: { changes } });
  carrySeats(code, next.code);
  return next.code;
}

export const downloadMatch = (code: string, game: string, token: string | undefined) =>
  download(`tables/${code}/export`, `${game}-${code}.json`, token);
