import { useState } from "preact/hooks";
import Crown from "~icons/lucide/crown";
import More from "~icons/lucide/ellipsis";
import Close from "~icons/lucide/x";
import type { Player } from "../../games/contract";
import { capitalised, SeatBadge } from "../../ui";
import { free, seatActions } from "./seatActions";
import { heldAt, isOut, type Session } from "./session";
import { useSeatAction } from "./useSeatAction";

interface Props {
  session: Session;
  /** Called after an action whose result is on the board. */
  onDone?(): void;
}

/** Who is at the table. Each row opens to show what this device may do about that seat. */
export function Seats({ session, onDone }: Props) {
  const { table, players, state } = session;
  const { perform, dialogs } = useSeatAction(session);
  // By id, because numbers shift when someone leaves a lobby.
  const [open, setOpen] = useState<string | null>(null);

  return (
    <>
      <ul class="sh-list sh-seats" aria-label="Seats">
        {players.map((player) => {
          const { seat, name } = player;
          const { id = "" } = table.seats[seat] ?? {};
          const actions = seatActions(session, seat);
          const remove = table.status === "lobby" && player.bot && free(session, seat);
          return (
            <li key={id}>
              <Presence player={player} active={state.active_seats.includes(seat)} />
              <div class="sh-seat-text">
                <strong>
                  <bdi>{name}</bdi> {seat === table.host && <Crown />}
                </strong>
                <span class="ui-hint">{describeSeat(session, seat)}</span>
              </div>
              {remove ? (
                <button
                  type="button"
                  class="button quiet icon"
                  aria-label={`Remove ${name}`}
                  onClick={() => perform(remove)}
                >
                  <Close />
                </button>
              ) : (
                actions.length > 0 && (
                  <button
                    type="button"
                    class="button quiet icon"
                    aria-label={`Options for ${name}`}
                    aria-expanded={open === id}
                    onClick={() => setOpen(open === id ? null : id)}
                  >
                    <More />
                  </button>
                )
              )}
              {open === id && (
                <div class="sh-row sh-seat-actions">
                  {actions.map((action, place) => (
                    <button
                      key={place}
                      type="button"
                      class="button"
                      onClick={() => {
                        perform(action);
                        if (action.leadsTo === "board") onDone?.();
                      }}
                    >
                      {action.label}
                    </button>
                  ))}
                </div>
              )}
            </li>
          );
        })}
      </ul>
      {dialogs}
    </>
  );
}

/** A player's badge: ringed while play waits for them, and hollow while they are away. */
export function Presence({ player, active }: { player: Player; active?: boolean }) {
  const away = !player.bot && !player.connected;
  return (
    <span class={`sh-presence ${active ? "active" : ""} ${away ? "away" : ""}`}>
      <SeatBadge player={player} />
    </span>
  );
}

export function Huddle({ players }: { players: Player[] }) {
  return (
    <span class="sh-huddle">
      {players.map((player) => (
        <Presence key={player.seat} player={player} />
      ))}
    </span>
  );
}

export function describeSeat(session: Session, seat: number): string {
  const { table, state } = session;
  const { bot, claimed, connected, holding, borrower } = table.seats[seat] ?? {};
  const own = heldAt(session, seat);
  const here = own?.borrowed ? "borrowed" : session.held.length > 1 ? "on this device" : "you";
  const facts = [
    claimed && (own ? here : connected && borrower === null ? "connected" : "away"),
    !claimed && !bot && (own ? here : "empty seat"),
    bot && (claimed ? "a bot is standing in" : "computer player"),
    !own && borrower != null && `${table.seats[borrower]?.name} is playing for them`,
    seat === table.host && "host",
    isOut(state, seat) && "out of the game",
    holding && "holding the bots",
    table.status === "playing" && state.active_seats.includes(seat) && "to play",
  ];
  return capitalised(facts.filter(Boolean).join(" · "));
}
