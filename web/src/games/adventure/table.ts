import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ScreenProps } from "../contract";
import type { CardView, LocationView, Turn, Wire } from "./wire";

export type Action = Wire["action"];
export type JournalEvent = Wire["event"];
export type Log = ScreenProps<Wire>["log"];

/** Where the page takes a phone's layout. */
export const NARROW = "(max-width: 899px)";

/** A dialog over the board. */
export type Sheet =
  | { name: "journal"; search?: string }
  | { name: "hints"; about?: string }
  | { name: "level"; level: string }
  | { name: "card"; card: CardView }
  | { name: "lock"; location: LocationView }
  | { name: "mission" };

export interface Table extends ScreenProps<Wire> {
  /** Sends the steps of one move in order, and stops at a refusal. */
  play(...steps: Action[]): void;
  open(sheet: Sheet | null): void;
  /** In free play, puts this one of the player's characters first in line for what they touch. */
  lead(character: string): void;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  return useContext(TableContext) as Table;
}

/** The listed actions of one type. */
export function listed<Type extends Action["type"]>({ actions }: Table, type: Type) {
  return actions.filter((action): action is Extract<Action, { type: Type }> => {
    return action.type === type;
  });
}

export function isPlayer({ mode, seat }: Table): boolean {
  return mode === "play" && seat !== null;
}

export function isMyTurn(table: Table): boolean {
  return isPlayer(table) && table.view.turn?.seat === table.seat;
}

/** The turns that this player could take now: one at most, unless play is free. */
export function turnsOf(table: Table): Turn[] {
  const { turn, turns } = table.view;
  if (!turn || !isMyTurn(table)) return [];
  return [turn, ...turns.filter((it) => it.seat === turn.seat && it.character !== turn.character)];
}
