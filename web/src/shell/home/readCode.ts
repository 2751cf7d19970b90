import { CODE_LENGTH, parseRoute, type Route } from "../route";

/** Where a pasted link leads, whichever server's address it starts with. */
export function readLink(text: string): Route | null {
  const fragment = text.match(/#\/\S+/)?.[0];
  const route = fragment ? parseRoute(fragment) : null;
  return route && ("code" in route || "payload" in route) ? route : null;
}

/** The letters of a table's code, as typed or out of a pasted invitation. */
export function readCode(text: string): string {
  const link = readLink(text);
  if (link && "code" in link) return link.code;
  const words =
    text
      .normalize("NFKC")
      .toUpperCase()
      .match(/[A-Z]+(['’]S)?/g) ?? [];
  // A code has no vowels, which tells it from the words around it.
  const parts = words.filter((word) => word !== "HTTPS" && !/[AEIOUY]/.test(word));
  const whole = [...parts, parts.join("")].find(({ length }) => length === CODE_LENGTH);
  return whole ?? words.join("").replace(/\W/g, "").slice(0, CODE_LENGTH);
}
