import { load, save } from "../device/storage";
import { toast } from "../parts/Toasts";
import { Store } from "../store";
import type { Notes } from "../wire";
import { ApiError, messageOf, request } from "./api";

const SAVE_AFTER = 500;
const RETRY_AFTER = 2000;
const GIVE_UP_AFTER = 10_000;

/**
 * One seat's private notes: null until they have loaded. Each change is kept in the browser as
 * a draft until the server has it, so that neither a reload nor an outage loses a mark.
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
  #unsaved: boolean;
  #syncing = false;
  #timer: number | undefined;

  private constructor(key: string, path: string) {
    super(load(key) as Notes | null);
    this.#key = key;
    this.#path = path;
    this.#unsaved = this.value !== null;
  }

  write(document: Notes["document"]) {
    this.#unsaved = true;
    this.value = { document };
    save(this.#key, this.value);
    this.#syncIn(SAVE_AFTER);
  }

  /** Sends the draft if there is one, and otherwise fetches what another device may have written. */
  async sync() {
    if (this.#syncing) return;
    this.#syncing = true;
    try {
      await (this.#unsaved ? this.#push() : this.#pull());
      if (this.#unsaved) this.#syncIn(SAVE_AFTER);
    } catch (error) {
      const passing = error instanceof ApiError && error.passing;
      if (passing || !this.value) this.#syncIn(RETRY_AFTER);
      else if (this.#unsaved) toast(`Your notes are only on this device. ${messageOf(error)}`);
    } finally {
      this.#syncing = false;
    }
  }

  async #push() {
    const sent = this.value;
    await request("PUT", this.#path, { ...this.#extras(), body: sent });
    if (this.value !== sent) return;
    this.#unsaved = false;
    save(this.#key, null);
  }

  async #pull() {
    const stored = await request<Notes>("GET", this.#path, this.#extras());
    const changed = JSON.stringify(stored) !== JSON.stringify(this.value);
    if (changed && !this.#unsaved) this.value = stored;
  }

  #extras() {
    return { token: this.#token, signal: AbortSignal.timeout(GIVE_UP_AFTER) };
  }

  #syncIn(milliseconds: number) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.sync(), milliseconds);
  }
}
