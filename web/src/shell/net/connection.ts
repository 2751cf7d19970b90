import { keepNamesAt } from "../device/names";
import { load, save } from "../device/storage";
import { toast } from "../parts/Toasts";
import { Store } from "../store";
import type { ActFrame, Fault, LogEntry, StateFrame } from "../wire";
import { requestId } from "./api";
import { Line } from "./line";
import type { ServerFrame } from "./socket";

/** A table as the server last told it. Nothing here is ever a guess made by the page. */
export interface Snapshot {
  state: StateFrame;
  log: LogEntry[];
  /** The token that it was sent for. */
  token: string | undefined;
  /** When the timer runs out, by `Date.now()`. */
  deadline: number | null;
}

export interface Live {
  link: "connecting" | "online" | "offline";
  snapshot: Snapshot | null;
  /** Whether a move is waiting for the server's answer. */
  sending: boolean;
  /** What the server said about a trouble that should pass. */
  trouble: string | null;
  /** Why trying again with these tokens is no use. */
  closed: Fault | null;
}

interface PendingMove {
  frame: ActFrame;
  settle(refusal: Fault | null): void;
}

const FINAL = ["no-such-table", "bad-token", "damaged-table"];
const RETRY_AFTER = [250, 500, 1000, 2000, 3000];
const RESEND_AFTER = 2000;
const AWAKE_WITHIN = 2000;
const ABANDONED = { code: "abandoned", message: "Your last move may not have been saved." };
const MOVE_FORMAT = "tabletime-move/1";

/** Follows one table: it reconnects by itself, and resends a move until the server answers it. */
export class Connection extends Store<Live> {
  #code: string;
  #tokens: string[] = [];
  #line: Line | null = null;
  #pending: PendingMove | null = null;
  #failures = 0;
  #retry: number | undefined;
  #stopped = new AbortController();

  constructor(code: string) {
    super({ link: "connecting", snapshot: null, sending: false, trouble: null, closed: null });
    this.#code = code;
    const { signal } = this.#stopped;
    for (const event of ["online", "offline", "pageshow", "visibilitychange"]) {
      addEventListener(event, () => this.wake(), { signal });
    }
  }

  /** Shows the seat of the first token. The others only count as present. */
  open(tokens: string[]) {
    if (tokens[0] !== this.#tokens[0]) this.#settle(ABANDONED);
    this.#tokens = tokens;
    this.#update({ link: "connecting", closed: null });
    if (!this.#pending) this.#resumeMove();
    this.#dial();
  }

  /** Checks the link now, as a phone that has slept must. */
  wake() {
    if (this.#line) this.#line.ping(AWAKE_WITHIN);
    else if (!this.value.closed) this.#dial();
  }

  /** Resolves to null once the move is stored, or else to the reason why it is not. */
  act(action: ActFrame["action"], seq: number): Promise<Fault | null> {
    return new Promise((settle) => {
      const frame: ActFrame = { type: "act", id: requestId(), action, seq };
      save(this.#moveKey, { format: MOVE_FORMAT, token: this.#tokens[0], frame });
      this.#await({ frame, settle });
      if (this.value.link === "online") this.#sendPending();
    });
  }

  stop() {
    this.#stopped.abort();
    this.#hangUp();
    this.#settle(ABANDONED);
  }

  get #moveKey() {
    return `move.${this.#code}`;
  }

  /** Takes up a move that a reload cut off. The server refuses it if it has been overtaken. */
  #resumeMove() {
    const kept = load(this.#moveKey) as { format: string; token?: string; frame: ActFrame } | null;
    if (kept?.format !== MOVE_FORMAT || kept.token !== this.#tokens[0]) return;
    this.#await({
      frame: kept.frame,
      settle: (refusal) => refusal && toast(`About your last move: ${refusal.message}`),
    });
  }

  #await(move: PendingMove) {
    this.#pending = move;
    this.#update({ sending: true });
  }

  #dial() {
    this.#hangUp();
    this.#line = new Line(this.#code, this.#tokens, {
      onFrame: (frame) => this.#receive(frame),
      onLost: () => this.#redialSoon(),
    });
  }

  #hangUp() {
    clearTimeout(this.#retry);
    this.#line?.close();
    this.#line = null;
  }

  #redialSoon() {
    this.#hangUp();
    this.#update({ link: "offline" });
    const wait = RETRY_AFTER[Math.min(this.#failures++, RETRY_AFTER.length - 1)] as number;
    // The jitter keeps a restarted server from meeting all its players in the same instant.
    this.#retry = setTimeout(() => this.#dial(), wait * (0.75 + Math.random() / 2));
  }

  #receive(frame: ServerFrame) {
    const answersMove = "id" in frame && frame.id === this.#pending?.frame.id;
    if (frame.type === "state") this.#takeState(frame);
    else if (frame.type === "accepted" && answersMove) this.#settle(null);
    else if (frame.type === "refused" && (answersMove || frame.error.code === "bad-request")) {
      this.#takeRefusal(frame.error);
    } else if (frame.type === "closed") {
      if (FINAL.includes(frame.error.code)) {
        this.#hangUp();
        this.#settle(frame.error);
        this.#update({ closed: frame.error });
      } else this.#update({ trouble: frame.error.message });
    }
  }

  #takeState(state: StateFrame) {
    const mended = this.value.link !== "online";
    const before = state.fresh ? [] : (this.value.snapshot?.log ?? []);
    const snapshot = {
      state,
      log: state.log.length > 0 ? [...before, ...state.log] : before,
      token: this.#tokens[0],
      deadline: state.seconds_left === null ? null : Date.now() + state.seconds_left * 1000,
    };
    this.#failures = 0;
    keepNamesAt(state.table);
    this.#update({ link: "online", snapshot, trouble: mended ? null : this.value.trouble });
    // Its id is unchanged, so the server applies it once, whether or not it arrived before.
    if (mended || state.fresh) this.#sendPending();
  }

  #takeRefusal(fault: Fault) {
    if (fault.code !== "unavailable") return this.#settle(fault);
    this.#update({ trouble: fault.message });
    this.#retry = setTimeout(() => this.#sendPending(), RESEND_AFTER);
  }

  #sendPending() {
    if (this.#pending) this.#line?.send(this.#pending.frame);
  }

  #settle(refusal: Fault | null) {
    const pending = this.#pending;
    if (!pending) return;
    this.#pending = null;
    // One that was left behind is taken up again when its seat is next shown.
    if (refusal !== ABANDONED) save(this.#moveKey, null);
    this.#update({ sending: false, trouble: null });
    pending.settle(refusal);
  }

  #update(change: Partial<Live>) {
    this.value = { ...this.value, ...change };
  }
}
