import type { Fault } from "../wire";

/** A refusal by the server, or with the code "offline", no answer from it. */
export class ApiError extends Error implements Fault {
  code: string;

  constructor({ code, message }: Fault) {
    super(message);
    this.code = code;
  }

  /** Whether the same request may well work later. */
  get passing(): boolean {
    return this.code === "offline" || this.code === "unavailable";
  }
}

export type Method = "GET" | "POST" | "PUT" | "DELETE";

interface Extras {
  token?: string;
  body?: unknown;
  signal?: AbortSignal;
}

const OFFLINE = {
  code: "offline",
  message: "The server does not answer. Check your connection, and that Tabletime is running.",
};

export async function send(method: Method, path: string, { token, body, signal }: Extras = {}) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body !== undefined) headers.set("Content-Type", "application/json");
  const init = { method, headers, signal, body: JSON.stringify(body), cache: "no-store" } as const;
  const response = await fetch(`api/${path}`, init).catch(() => null);
  if (response?.ok) return response;
  // A proxy whose server is down answers with a page of its own.
  const refusal = await response?.json().catch(() => null);
  throw new ApiError(refusal?.error?.message ? refusal.error : OFFLINE);
}

export async function request<Reply = void>(method: Method, path: string, extras?: Extras) {
  const response = await send(method, path, extras);
  const text = await response.text().catch(() => Promise.reject(new ApiError(OFFLINE)));
  return (text ? JSON.parse(text) : undefined) as Reply;
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

export const codeOf = (error: unknown) => (error instanceof ApiError ? error.code : null);
