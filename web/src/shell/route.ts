/** Addresses live in the fragment: no server or proxy sees them, and any path can host the page. */
import { Store } from "./store";

export type Route =
  | { page: "home" | "unknown" }
  | { page: "table" | "tv" | "replay"; code: string }
  | { page: "seat"; code: string; token: string }
  | { page: "personal"; payload: string };

export const CODE_LENGTH = 5;

export function parseRoute(fragment: string): Route {
  const [first, second, third, token] = fragment.replace(/^#?\/?/, "").split("/");
  if (!first) return { page: "home" };
  if (first === "me" && second) return { page: "personal", payload: second };
  if (first === "t" && second && /^[a-z]{5}$/i.test(second)) {
    const code = second.toUpperCase();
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
  table: (code: string) => `#/t/${code}`,
  tv: (code: string) => `#/t/${code}/tv`,
  replay: (code: string) => `#/t/${code}/replay`,
  seat: (code: string, token: string) => `#/t/${code}/seat/${token}`,
  personal: (payload: string) => `#/me/${payload}`,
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
