import { toBase64 } from "../base64";
import type { Fault } from "../wire";
import { askPassword, knownPassword } from "./password";

/** A file's faults come as a compiler gives them: `a.yaml:3: error[unknown-key]: ...`. */
const inPlainWords = (message: string) =>
  message.replace(
    /^(.*?)(?::(\d+))?: (?:error|warning)\[[\w-]+\]: /gm,
    (_, file, line) => `${file}${line ? `, line ${line}` : ""}: `,
  );

/** A refusal by the server, or with the code "offline", no answer from it. */
export class ApiError extends Error implements Fault {
  code: string;

  constructor({ code, message }: Fault) {
    super(inPlainWords(message));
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

/** If the server wants its password, this asks the player for it, and tries again. */
export async function send(method: Method, path: string, extras: Extras = {}): Promise<Response> {
  for (let again = false; ; again = true) {
    try {
      return await sendOnce(method, path, extras);
    } catch (error) {
      if (codeOf(error) !== "password-needed") throw error;
      if (!(await askPassword(again))) throw error;
    }
  }
}

async function sendOnce(method: Method, path: string, { token, body, signal }: Extras) {
  const password = knownPassword();
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (password && body) headers.set("Tabletime-Password", encodeURIComponent(password));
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

/** Saves a reply as a file. A plain link could not carry the token. */
export async function download(path: string, name: string, token: string | undefined) {
  const response = await send("GET", path, { token });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** For code that tries again. Any other error is a bug, which no retry mends, so it is thrown on. */
export function asApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  throw error;
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

export const codeOf = (error: unknown) => (error instanceof ApiError ? error.code : null);

/** Lets the server tell a resent request from a new one. Plain HTTP has no `crypto.randomUUID`. */
export const requestId = () => toBase64(crypto.getRandomValues(new Uint8Array(18)));
