import { Pawn } from "../art/Pawn";
import { Backdrop } from "../art/tiles";
import { eraNamed, tally, tileAt } from "../model";
import { placeName } from "../words";
import { type Pick, picksFor, samePick, withPick } from "./intent";
import type { DockProps } from "./useTurn";

/** All the player's units, on the map and in reserve. A touch here is a touch on the piece. */
export function Forces({ table: { view }, turn, seat }: DockProps) {
  const { pieces = [], reserve = [] } = view.players[seat] ?? {};
  const { intent, choices } = turn;
  const able = picksFor(choices, intent.verb);
  const groups: [string, Pick[]][] = [
    ["On the map", pieces],
    ["Reserve", reserve.map((unit) => ({ unit, at: null }))],
  ];
  return (
    <div class="ch-forces" data-lesson="forces">
      {groups.map(([title, picks]) => (
        <fieldset key={title}>
          <legend>{title}</legend>
          {picks.length === 0 && <small>None</small>}
          {tally(picks).map(([pick, count]) => {
            const place = pick.at ? placeName(view, pick.at) : "reserve";
            const era = pick.at && eraNamed(view.setup, tileAt(view, pick.at)?.tile);
            return (
              <button
                key={`${pick.unit} ${pick.at}`}
                type="button"
                class={
                  !intent.verb
                    ? undefined
                    : able.some((other) => samePick(other, pick))
                      ? "able"
                      : "barred"
                }
                aria-pressed={samePick(intent.pick, pick)}
                aria-disabled={!turn.active}
                onClick={() => turn.active && turn.intend(withPick(choices, intent, pick))}
              >
                {era && <Backdrop era={era} />}
                <Pawn setup={view.setup} seat={seat} unit={pick.unit} count={count} />
                <span>
                  {pick.unit}
                  <span class="sr-only">{`${count > 1 ? ` ×${count}` : ""} in ${place}`}</span>
                </span>
                {pick.at && (
                  <span class="ch-place" aria-hidden="true">
                    {era?.name ?? "House"}
                  </span>
                )}
              </button>
            );
          })}
        </fieldset>
      ))}
    </div>
  );
}
