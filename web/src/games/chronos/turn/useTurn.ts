import { useState } from "preact/hooks";
import type { Action, Table } from "../model";
import { type Choice, choicesOf, type Intent, type Target, targetsOf } from "./intent";

/** The action that the player is putting together. The map and the dock both work on it. */
export interface Turn {
  /** Whether this screen has a move to make. */
  active: boolean;
  intent: Intent;
  choices: Choice[];
  targets: Target[];
  intend(intent: Intent): void;
  commit(action: Action): void;
}

export interface DockProps {
  table: Table;
  turn: Turn;
  seat: number;
  /** Who the table is waiting for, as a sentence. */
  waiting: string;
}

export function useTurn({ view, actions, seat, seq, busy, act }: Table): Turn {
  // An intent belongs to one position, and lapses with it.
  const [draft, setDraft] = useState<{ seq: number; intent: Intent }>();
  const intent = draft?.seq === seq ? draft.intent : {};
  const choices = seat === null ? [] : choicesOf(view, seat, actions);
  return {
    active: actions.length > 0,
    intent,
    choices,
    targets: targetsOf(view, actions, choices, intent),
    intend: (intent) => setDraft({ seq, intent }),
    commit: (action) => void (busy || act(action)),
  };
}
