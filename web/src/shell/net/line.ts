import type { Wire } from "../wire";
import { Poll } from "./poll";
import { type Listener, Socket } from "./socket";

const POLL_AFTER = 2500;
const SOCKET_AGAIN_AFTER = [1000, 3000, 10_000];

/** A socket to a table or, for as long as none gets through, polling. Each starts with a fresh state. */
export class Line {
  #code: string;
  #tokens: string[];
  #listener: Listener;
  #socket: Socket | null = null;
  #poll: Poll | null = null;
  #failures = 0;
  #timer: number | undefined;

  constructor(code: string, tokens: string[], listener: Listener) {
    this.#code = code;
    this.#tokens = tokens;
    this.#listener = listener;
    // Some proxies refuse an upgrade, and some just never answer.
    this.#timer = setTimeout(() => this.#startPolling(), POLL_AFTER);
    this.#trySocket();
  }

  send(frame: Wire["client_frame"]) {
    void (this.#poll ?? this.#socket)?.send(frame);
  }

  /** A poll is its own ping. */
  ping(within: number) {
    if (!this.#poll) this.#socket?.ping(within);
  }

  close() {
    this.#stopPolling();
    this.#socket?.close();
  }

  #trySocket() {
    let heard = false;
    this.#socket = new Socket(this.#code, this.#tokens, {
      onFrame: (frame) => {
        heard = true;
        this.#stopPolling();
        this.#listener.onFrame(frame);
      },
      onLost: () => {
        if (heard) return this.#listener.onLost();
        this.#startPolling();
        const wait = SOCKET_AGAIN_AFTER[this.#failures++] ?? SOCKET_AGAIN_AFTER.at(-1);
        this.#timer = setTimeout(() => this.#trySocket(), wait);
      },
    });
  }

  #startPolling() {
    clearTimeout(this.#timer);
    this.#poll ??= new Poll(this.#code, this.#tokens, this.#listener);
  }

  #stopPolling() {
    clearTimeout(this.#timer);
    this.#poll?.close();
    this.#poll = null;
  }
}
