import Keys from "~icons/lucide/grid-3x3";
import Close from "~icons/lucide/x";
import { characterOf, statusOf, turnLabel } from "../lookup";
import { Portrait } from "../parts/Portrait";
import { isMyTurn, isPlayer, listed, type Table, useTable } from "../table";
import type { CharacterView } from "../wire";
import { Facts } from "./Facts";
import { IdleOffers } from "./IdleOffers";
import { explores, type Offer } from "./plan";
import { Summary } from "./Summary";
import type { Pointer } from "./useSelection";

function advice(table: Table, actor: CharacterView): string {
  const { view } = table;
  const status = statusOf(actor);
  const player = table.players[actor.seat ?? 0];
  if (!isMyTurn(table)) {
    const stuck = view.characters.find((it) => it.seat === table.seat && statusOf(it));
    if (stuck) return `${stuck.name}: ${statusOf(stuck)?.name}. ${statusOf(stuck)?.text}`;
    const doing = view.choice ? "is choosing" : "is playing";
    if (isPlayer(table) && !player?.connected) return `${player?.name} is away.`;
    return `${player?.name} ${doing}.${isPlayer(table) ? " Look around meanwhile." : ""}`;
  }
  if (view.choice) return "The story waits for your choice.";
  if (status) return `${status.name}. ${status.text}`;
  if (view.free_play) return `Touch any place, on any ${view.words.level}, whenever you like.`;
  if (view.phase === "arrived") return "You have arrived. Explore a place, or use a card.";
  if (actor.elevator && listed(table, "wait").length === 0) {
    return `Explore, use a card, or pick another ${view.words.level}. To pass again, ride somewhere and end the turn.`;
  }
  if (!view.turn?.routes.length) return "Explore a place, or use a card.";
  return `Explore a place, use a card, or pick another ${view.words.level}.`;
}

/** Whether the dock has more to say than whose turn it is, and that they may pass. */
export function isPressing(table: Table, pointer: Pointer): boolean {
  const actor = characterOf(table.view, table.view.turn?.character);
  const stuck = isMyTurn(table) && actor && statusOf(actor);
  return Boolean(pointer.shown || stuck || listed(table, "step-out").length);
}

/** Whose turn it is, or what the touched thing is and what can be done with it. */
export function Dock({ pointer }: { pointer: Pointer }) {
  const table = useTable();
  const { shown, plan, preview } = pointer;
  const actor = characterOf(table.view, table.view.turn?.character);
  const button = (offer: Offer, primary: boolean, next: boolean) => (
    <button
      type="button"
      key={offer.label}
      class={`button ${primary ? "primary" : ""}`}
      data-next={next || undefined}
      disabled={table.busy}
      onClick={() => pointer.accept(offer)}
    >
      {offer.label}
    </button>
  );

  if (!shown || !plan) {
    const mine = isMyTurn(table);
    return (
      <section class="adv-dock idle" data-mine={mine} aria-label="This turn">
        {actor && (
          <div class="adv-summary" key={actor.id}>
            <Portrait character={actor} />
            <div>
              <h2>
                {mine && !table.view.free_play
                  ? `Your turn, ${actor.name}`
                  : turnLabel(table.view, actor)}
              </h2>
              <p>{advice(table, actor)}</p>
            </div>
          </div>
        )}
        {!actor && <p>There are no turns. Anyone may act at any time.</p>}
        <IdleOffers pointer={pointer} />
      </section>
    );
  }

  const { lock } = plan;
  const decisive = shown.card !== null || shown.subject.kind === "location";
  const leads = (offer: Offer) =>
    !["board", "give"].includes(offer.steps.at(-1)?.type ?? "") && !(shown.card && explores(offer));
  return (
    <section class="adv-dock" data-dragging={pointer.drag !== null} aria-label="Your plan">
      <Summary selection={shown} tools={!preview}>
        <Facts plan={plan} selection={shown} />
      </Summary>
      {!preview && (
        <>
          <div class="adv-offers">
            {plan.offers.map((offer, index) =>
              button(offer, index === 0 && leads(offer) && !lock, index === 0 && decisive),
            )}
            {lock && (
              <button
                type="button"
                class="button primary"
                onClick={() => {
                  pointer.clear();
                  table.open({ name: "lock", location: lock });
                }}
              >
                <Keys /> {lock.lock ? lock.keypad : "Enter code"}
              </button>
            )}
          </div>
          <button
            type="button"
            class="button quiet icon adv-cancel"
            aria-label="Cancel"
            onClick={pointer.clear}
          >
            <Close />
          </button>
        </>
      )}
    </section>
  );
}
