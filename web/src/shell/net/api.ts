import { toBase64 } from "../base64";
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

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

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
  try {
    return (await response.json()) as Reply;
  } catch {
    // The reply broke off, or a network's login page answered in the server's place.
    throw new ApiError(OFFLINE);
  }
}

/** For code that tries again. Any other error is a bug, which no retry mends, so it is thrown on. */
export function asApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  throw error;
}

/** A file's faults come as a compiler gives them: `a.yaml:3: error[unknown-key]: ...`. */
const inPlainWords = (message: string) =>
  message.replace(
    /^(.*?)(?::(\d+))?: (?:error|warning)\[[\w-]+\]: /gm,
    (_, file, line) => `${file}${line ? `, line ${line}` : ""}: `,
  );

export const messageOf = (error: unknown) =>
  inPlainWords(error instanceof Error ? error.message : String(error));

export const codeOf = (error: unknown) => (error instanceof ApiError ? error.code : null);

/** Lets the server tell a resent request from a new one. Plain HTTP has no `crypto.randomUUID`. */
export const requestId = () => toBase64(crypto.getRandomValues(new Uint8Array(18)));
