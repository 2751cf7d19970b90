/** A personal link carries a browser's seats and keepsakes to another, in its fragment alone. */
import { FORMAT, keepTokens, type Memory, readMemory, remember } from "./memory";

/** The tables at which this browser has a seat of its own. */
export const ownSeats = ({ tables }: Memory) =>
  tables
    .filter(({ gone }) => !gone)
    .map(({ code, tokens, borrowed }) => ({
      code,
      tokens: tokens.filter((token) => !borrowed?.includes(token)),
    }))
    .filter(({ tokens }) => tokens.length > 0);

export function pack({ name, tables, keepsakes }: Memory): string {
  const json = JSON.stringify({ format: FORMAT, name, tables, keepsakes });
  const bytes = Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Null if the link was cut short, or is not one of ours. */
export function unpack(payload: string): Memory | null {
  try {
    const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const data = JSON.parse(new TextDecoder().decode(bytes));
    return data.format === FORMAT ? readMemory(data) : null;
  } catch {
    return null;
  }
}

/** Adds to what this browser has, and overwrites none of it. */
export function adopt(carried: Memory) {
  for (const { code, tokens } of [...carried.tables].reverse()) keepTokens(code, tokens);
  remember(({ name, keepsakes }) => ({
    name: name || carried.name,
    keepsakes: { ...carried.keepsakes, ...keepsakes },
  }));
}
