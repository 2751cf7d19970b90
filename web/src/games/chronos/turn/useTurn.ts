import { useState } from "preact/hooks";
import type { Action, Table } from "../model";
import { type Choice, choicesOf, type Intent, matching, type Target, targetsOf } from "./intent";

/** The action that the player is putting together. The map and the dock both work on it. */
export interface Turn {
  /** Whether this screen has a move to make. */
  active: boolean;
  intent: Intent;
  choices: Choice[];
  targets: Target[];
  /** Whether dice follow this turn at once, so that it cannot be undone. */
  final: boolean;
  /** An intent that leaves only one way to recruit or jump is played at once, unless `final`. */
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
  const final = view.phase === "play" && view.order.at(-1) === seat;
  const commit = (action: Action) => void (busy || act(action));

  function intend(next: Intent) {
    const plain = next.pick && (next.verb === "recruit" || next.verb === "use-portal");
    const [only, other] = plain && !final && !busy ? matching(choices, next) : [];
    if (only && !other) commit(only.action);
    else setDraft({ seq, intent: next });
  }

  const targets = targetsOf(view, actions, choices, intent);
  return { active: actions.length > 0, intent, choices, targets, final, intend, commit };
}
