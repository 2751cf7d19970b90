import type { StateFrame, Wire } from "../wire";
import { asApiError, request } from "./api";
import type { Listener } from "./socket";

/** The server holds a poll for 3 s. */
const ANSWER_WITHIN = 8000;

/** Does a socket's work over plain HTTP: it long-polls for states, and posts moves. */
export class Poll {
  #path: string;
  #tokens: string[];
  #listener: Listener;
  #closed = false;
  #seq = -1;
  /** A receipt waits for the state that its move led to, as it does on a socket. */
  #receipt: { type: "accepted"; id: string; seq: number } | null = null;

  constructor(code: string, tokens: string[], listener: Listener) {
    this.#path = `tables/${code}`;
    this.#tokens = tokens;
    this.#listener = listener;
    void this.#follow();
  }

  async send(frame: Wire["client_frame"]) {
    if (frame.type !== "act") return;
    const { type: _, ...move } = frame;
    try {
      const { seq } = await this.#post<{ seq: number }>("actions", move);
      this.#receipt = { type: "accepted", id: move.id, seq };
    } catch (error) {
      const fault = asApiError(error);
      if (this.#closed) return;
      if (fault.code === "offline" || fault.code === "too-many-requests") this.#lose();
      else this.#listener.onFrame({ type: "refused", id: move.id, error: fault });
    }
    this.#handOverReceipt();
  }

  close() {
    this.#closed = true;
  }

  async #follow() {
    let mark: string | undefined;
    while (!this.#closed) {
      const body = { mark, tokens: this.#tokens.slice(1) };
      const reply = await this.#post<StateFrame & { mark: string }>("poll", body).catch(asApiError);
      if (this.#closed) return;
      if (reply instanceof Error) {
        if (reply.code !== "offline") this.#listener.onFrame({ type: "closed", error: reply });
        return this.#lose();
      }
      // A timer can be set back while all else stays the same.
      if (reply.mark !== mark || reply.seconds_left !== null) this.#listener.onFrame(reply);
      mark = reply.mark;
      this.#seq = reply.seq;
      this.#handOverReceipt();
    }
  }

  #post<Reply>(route: string, body: object) {
    const extras = { token: this.#tokens[0], body, signal: AbortSignal.timeout(ANSWER_WITHIN) };
    return request<Reply>("POST", `${this.#path}/${route}`, extras);
  }

  #handOverReceipt() {
    const receipt = this.#receipt;
    if (!receipt || receipt.seq > this.#seq || this.#closed) return;
    this.#receipt = null;
    this.#listener.onFrame(receipt);
  }

  #lose() {
    if (this.#closed) return;
    this.close();
    this.#listener.onLost();
  }
}
