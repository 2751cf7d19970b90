/** Addresses live in the fragment: no server or proxy sees them, and any path can host the page. */
import { packJson, unpackJson } from "./base64";
import { Store } from "./store";

export type Route =
  | { page: "home" | "unknown" }
  | { page: "table" | "tv" | "replay"; code: string }
  | { page: "seat"; code: string; token: string }
  | { page: "owner"; token?: string }
  | { page: "personal"; payload: string }
  | { page: "game"; game: string; name: string; rest: string }
  | { page: "new"; game: string; options: object };

export const CODE_LENGTH = 5;

/** A chat app can take this for a part of the link. A browser escapes quotes and CJK stops. */
const PUNCTUATION_AFTER =
  /([.,;:!?*'")\]}>»’”…。）]|%(2[279]|3E|5D|C2%BB|(E[23]%80|EF%BC)%[\dA-F]{2}))+$/i;

export function parseRoute(fragment: string): Route {
  const path = fragment.replace(/^#?\/?/, "").replace(PUNCTUATION_AFTER, "");
  const [first, second, third, ...rest] = path.split("/");
  if (!first) return { page: "home" };
  if (first === "me" && second) return { page: "personal", payload: second };
  if (first === "owner") return { page: "owner", token: isToken(second) ? second : undefined };
  if (first === "g" && second && third) {
    return { page: "game", game: second, name: third, rest: rest.join("/") };
  }
  const options = first === "new" && third && unpackJson(third);
  if (second && options) return { page: "new", game: second, options };
  if (first === "t" && second && /^[a-z]{5}$/i.test(second)) {
    const code = second.toUpperCase();
    const [token] = rest;
    if (!third) return { page: "table", code };
    if (third === "tv" || third === "replay") return { page: third, code };
    if (third === "seat" && isToken(token)) return { page: "seat", code, token };
  }
  return { page: "unknown" };
}

/** Anything else could not travel in a header. */
export const isToken = (text: unknown): text is string =>
  typeof text === "string" && /^[\w.~-]{1,200}$/.test(text);

export const paths = {
  home: "#/",
  owner: "#/owner",
  table: (code: string) => `#/t/${code}`,
  tv: (code: string) => `#/t/${code}/tv`,
  replay: (code: string) => `#/t/${code}/replay`,
  seat: (code: string, token: string) => `#/t/${code}/seat/${token}`,
  personal: (payload: string) => `#/me/${payload}`,
  gamePage: (game: string, name: string, rest?: string) =>
    `#/g/${game}/${name}${rest ? `/${rest}` : ""}`,
  newTable: (game: string, options: object) => `#/new/${game}/${packJson(options)}`,
};

export const route = new Store(parseRoute(location.hash));

addEventListener("hashchange", () => {
  route.value = parseRoute(location.hash);
  scrollTo(0, 0);
});

export function go(path: string) {
  location.hash = path;
}

/** Goes there and leaves no trace in the history, as an address that holds a token must. */
export function redirect(path: string) {
  location.replace(path);
}
