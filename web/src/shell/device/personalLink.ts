/** A personal link carries a browser's seats and keepsakes to another, in its fragment alone. */
import { packJson, unpackJson } from "../base64";
import { FORMAT, knownTable, type Memory, readMemory, remember } from "./memory";

/** The tables at which this browser has a seat of its own. */
export const ownSeats = ({ tables }: Memory) =>
  tables
    .filter(({ gone }) => !gone)
    .map(({ code, tokens, borrowed }) => ({
      code,
      tokens: tokens.filter((token) => !borrowed?.includes(token)),
    }))
    .filter(({ tokens }) => tokens.length > 0);

/** What is the player's own, as the payload of a link. */
export function pack(memory: Memory): string {
  const { name, keepsakes } = memory;
  return packJson({ format: FORMAT, name, tables: ownSeats(memory), keepsakes });
}

/** Null if the link was cut short, or is not one of ours. */
export function unpack(payload: string): Memory | null {
  const data: Partial<Memory> | null = unpackJson(payload);
  return data?.format === FORMAT ? readMemory(data) : null;
}

/** Adds to what this browser has, and overwrites none of it. */
export function adopt(carried: Memory) {
  remember((old) => {
    const known = new Set(old.tables.map(({ code }) => code));
    return {
      name: old.name || carried.name,
      keepsakes: { ...carried.keepsakes, ...old.keepsakes },
      tables: [
        ...carried.tables
          .filter(({ code }) => !known.has(code))
          .map(({ code, tokens }) => ({ code, tokens })),
        ...old.tables.map((table) => ({
          ...table,
          tokens: [...new Set([...table.tokens, ...knownTable(table.code, carried).tokens])],
        })),
      ],
    };
  });
}
