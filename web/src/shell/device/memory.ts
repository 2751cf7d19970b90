/** What this browser remembers: a name, seats and keepsakes. There are no accounts. */
import type { Keepsakes } from "../../games/contract";
import { isToken } from "../route";
import { Store } from "../store";
import { load, save } from "./storage";

export interface KnownTable {
  code: string;
  /** One for each seat on this device. None if the table is only watched. */
  tokens: string[];
  /** Those of `tokens` that are on loan from someone absent. */
  borrowed?: string[];
  /** The token whose seat was on screen last. */
  shown?: string;
  /** Whether this device chose to watch the lobby, and not to take a seat. */
  watching?: boolean;
  /** Where the game stood when its page was last put away. */
  left?: { seq: number; at: number };
  /** The last line of its chat that was read. */
  chatRead?: number;
  /** The next tip, at a guided table. */
  lesson?: number;
  /** The server did not know it when last asked. Its tokens stay, as another database might. */
  gone?: boolean;
}

export interface Memory {
  format: typeof FORMAT;
  name: string;
  sound: boolean;
  /** The latest first. */
  tables: KnownTable[];
  keepsakes: Record<string, string>;
}

export const FORMAT = "tabletime-browser/1";
const KEY = "memory";

/** Keeps what is well formed, as storage and links can both be damaged. */
export function readMemory(data: unknown): Memory {
  const { name, sound, tables, keepsakes } = (data ?? {}) as Partial<Memory>;
  const kept = Object.entries(keepsakes ?? {}).filter(([, value]) => typeof value === "string");
  return {
    format: FORMAT,
    name: typeof name === "string" ? name : "",
    sound: sound === true,
    tables: (Array.isArray(tables) ? tables : [])
      .filter((table) => /^[A-Z]{5}$/.test(table?.code) && Array.isArray(table.tokens))
      .map((table) => ({ ...table, tokens: table.tokens.filter(isToken) })),
    keepsakes: Object.fromEntries(kept),
  };
}

export const memory = new Store(readMemory(load(KEY)));

addEventListener("storage", () => {
  memory.value = readMemory(load(KEY));
});

/** Starts from what is stored now, so that two tabs do not undo each other's changes. */
export function remember(change: (old: Memory) => Partial<Memory>) {
  const old = readMemory(load(KEY));
  const next = { ...old, ...change(old) };
  save(KEY, next);
  memory.value = next;
}

export const ownsAnything = ({ tables, keepsakes }: Memory) =>
  tables.some(({ tokens }) => tokens.length > 0) || Object.keys(keepsakes).length > 0;

export const knownTable = (code: string, { tables } = memory.value): KnownTable =>
  tables.find((table) => table.code === code) ?? { code, tokens: [] };

export function rememberTable(code: string, change: (old: KnownTable) => Partial<KnownTable>) {
  remember((old) => {
    const table = knownTable(code, old);
    const next = { ...table, ...change(table) };
    return {
      tables: old.tables.includes(table)
        ? old.tables.map((other) => (other === table ? next : other))
        : [next, ...old.tables],
    };
  });
}

export function moveToFront(code: string) {
  remember((old) => ({
    tables: [
      { ...knownTable(code, old), gone: false },
      ...old.tables.filter((table) => table.code !== code),
    ],
  }));
}

export function forgetTable(code: string) {
  remember(({ tables }) => ({ tables: tables.filter((table) => table.code !== code) }));
}

export function keepTokens(code: string, added: string[]) {
  rememberTable(code, ({ tokens }) => ({ tokens: [...new Set([...tokens, ...added])] }));
}

export function dropToken(code: string, token: string) {
  if (!knownTable(code).tokens.includes(token)) return;
  rememberTable(code, ({ tokens }) => ({ tokens: tokens.filter((other) => other !== token) }));
}

export const keepsakesOf = (game: string): Keepsakes => ({
  get: (key) => memory.value.keepsakes[`${game}/${key}`],
  keys: () =>
    Object.keys(memory.value.keepsakes)
      .filter((key) => key.startsWith(`${game}/`))
      .map((key) => key.slice(game.length + 1)),
  set(key, value) {
    if (memory.value.keepsakes[`${game}/${key}`] === value) return;
    remember(({ keepsakes }) => ({ keepsakes: { ...keepsakes, [`${game}/${key}`]: value } }));
  },
});
