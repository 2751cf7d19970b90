import { load, save } from "../device/storage";
import { toast } from "../parts/Toasts";
import { Store } from "../store";
import type { Notes } from "../wire";
import { asApiError, request, requestId } from "./api";

const SAVE_AFTER = 300;
const RETRY_AFTER = 2000;
const GIVE_UP_AFTER = 10_000;

/** Changes that the server may not have yet. */
interface Draft extends Notes {
  /** What they were made to. A draft from browser storage 1 has none, and so only adds. */
  base?: Notes["document"];
  /** The edit on its way. It is sent again, just as it was, until the server answers. */
  sent?: Notes & { id: string };
}

/**
 * One seat's private notes: null until they have loaded. The server merges each edit with those of
 * other devices. Until it has, a draft waits in the browser, so that no reload or outage loses a mark.
 */
export class Notebook extends Store<Notes | null> {
  static #open = new Map<string, Notebook>();

  /** A notebook outlives the screen, so that it finishes saving after the device is passed on. */
  static of(code: string, seat: number, token: string): Notebook {
    const key = `notes.${code}.${seat}`;
    const notebook = Notebook.#open.get(key) ?? new Notebook(key, `tables/${code}/notes`);
    Notebook.#open.set(key, notebook);
    notebook.#token = token;
    return notebook;
  }

  #key: string;
  #path: string;
  #token = "";
  #draft: Draft | null;
  #syncing = false;
  #again = false;
  #timer: number | undefined;

  private constructor(key: string, path: string) {
    const draft = load(key) as Draft | null;
    super(draft && { document: draft.document });
    this.#key = key;
    this.#path = path;
    this.#draft = draft;
  }

  write(document: Notes["document"]) {
    this.#keep({ ...(this.#draft ?? { base: this.value?.document }), document });
    this.value = { document };
    this.#syncIn(SAVE_AFTER);
  }

  /** Sends the draft if there is one, and takes in what another device may have written. */
  async sync() {
    // What is on its way now may be older than the news that prompted this call.
    this.#again = this.#syncing;
    if (this.#syncing) return;
    this.#syncing = true;
    try {
      const stored = await (this.#draft ? this.#push(this.#draft) : this.#request("GET"));
      if (!this.#draft && JSON.stringify(stored) !== JSON.stringify(this.value))
        this.value = stored;
      if (this.#draft || this.#again) this.#syncIn(SAVE_AFTER);
    } catch (error) {
      const { passing, code, message } = asApiError(error);
      const seatGone = code === "bad-token" || code === "no-such-table";
      if (passing || (!this.value && !seatGone)) this.#syncIn(RETRY_AFTER);
      else if (this.#draft) {
        // A refused edit was not stored, so the next one can take its place.
        this.#keep({ ...this.#draft, sent: undefined });
        toast(`Your notes are only on this device. ${message}`);
      }
    } finally {
      this.#syncing = false;
    }
  }

  async #push(draft: Draft) {
    const sent = draft.sent ?? { id: requestId(), document: draft.document };
    this.#keep({ ...draft, sent });
    const stored = await this.#request("PATCH", { ...sent, base: draft.base ?? null });
    const { document } = this.#draft ?? sent;
    const done = JSON.stringify(document) === JSON.stringify(sent.document);
    this.#keep(done ? null : { base: sent.document, document });
    return stored;
  }

  #keep(draft: Draft | null) {
    this.#draft = draft;
    save(this.#key, draft);
  }

  #request(method: "GET" | "PATCH", body?: object) {
    const signal = AbortSignal.timeout(GIVE_UP_AFTER);
    return request<Notes>(method, this.#path, { token: this.#token, body, signal });
  }

  #syncIn(milliseconds: number) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.sync(), milliseconds);
  }
}
