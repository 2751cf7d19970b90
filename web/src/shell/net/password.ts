/** A server can want a password for opening tables and uploading. The page asks for it once. */
import { load, save } from "../device/storage";
import { Store } from "../store";

interface Asking {
  /** Whether the last one typed was wrong. */
  again: boolean;
  /** Null gives up. */
  answer(password: string | null): void;
}

export const asking = new Store<Asking | null>(null);

export const knownPassword = () => String(load("password") ?? "");

let question: Promise<boolean> | null = null;

/** False if the player gives up. Requests that are refused together share one question. */
export function askPassword(again: boolean): Promise<boolean> {
  question ??= new Promise((resolve) => {
    asking.value = {
      again,
      answer(password) {
        question = null;
        asking.value = null;
        save("password", password);
        resolve(password !== null);
      },
    };
  });
  return question;
}
