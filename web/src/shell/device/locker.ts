/**
 * An encrypted copy of this browser's seats and keepsakes, kept by the server. It makes a long
 * personal link short, and brings the seats back after the browser has cleared its storage.
 */
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce, randomBytes } from "@noble/ciphers/utils.js";
import { fromBase64, toBase64 } from "../base64";
import { asApiError, request } from "../net/api";
import { type Memory, memory, ownsAnything } from "./memory";
import { adopt, pack, unpack } from "./personalLink";
import { load, save } from "./storage";

/** A personal link's payload starts with this if it is a locker's secret. It also dates the cipher. */
const PREFIX = "1~";
const SECRET = /^[\w-]{43}$/;
const SAVE_AFTER = 1000;
const RETRY_AFTER = 30_000;

// `crypto.subtle` is missing on a plain-HTTP page.
const cipher = (secret: string) => managedNonce(xchacha20poly1305)(fromBase64(secret));

function ownSecret() {
  const secret = load("locker");
  return typeof secret === "string" && SECRET.test(secret) ? secret : null;
}

let stored: string | undefined;

/** Brings the copy up to date, and gives the payload of a link to it. */
export async function fillLocker(): Promise<string> {
  const secret = ownSecret() ?? toBase64(randomBytes(32));
  const packed = pack(memory.value);
  if (packed !== stored || !ownSecret()) {
    save("locker", secret);
    const sealed = toBase64(cipher(secret).encrypt(fromBase64(packed)));
    await request("PUT", "locker/contents", { body: { secret, sealed } });
    stored = packed;
  }
  return PREFIX + secret;
}

/** With no secret, the server takes the one in its cookie. */
async function open(secret?: string) {
  type Opened = { locker: { secret: string; sealed: string } | null };
  const { locker } = await request<Opened>("POST", "locker/open", { body: { secret } });
  if (!locker) return null;
  try {
    const packed = toBase64(cipher(locker.secret).decrypt(fromBase64(locker.sealed)));
    return { secret: locker.secret, carried: unpack(packed) };
  } catch {
    return null;
  }
}

/** What a personal link of either kind carries. Null if it is cut short, or its locker is gone. */
export async function follow(payload: string): Promise<Memory | null> {
  if (!payload.startsWith(PREFIX)) return unpack(payload);
  const secret = payload.slice(PREFIX.length);
  return (SECRET.test(secret) && (await open(secret))?.carried) || null;
}

/** Takes back what the browser has forgotten, if it has, and keeps the copy fresh from then on. */
export async function startLocker() {
  const found = ownSecret() ? null : await open();
  if (found?.carried) {
    adopt(found.carried);
    save("locker", found.secret);
  }
  memory.subscribe(() => fillIn(SAVE_AFTER));
  fillIn(SAVE_AFTER);
}

let timer: number | undefined;

function fillIn(milliseconds: number) {
  clearTimeout(timer);
  if (!ownSecret() && !ownsAnything(memory.value)) return;
  const retry = (error: unknown) => asApiError(error).passing && fillIn(RETRY_AFTER);
  timer = setTimeout(() => fillLocker().catch(retry), milliseconds);
}
