import Check from "~icons/lucide/check";
import { counted, seatColor } from "../../../ui";
import { SixSided } from "../art/dice";
import { SeatMark } from "../art/marks";
import { ofType, type Table, youAt } from "../model";
import type { View } from "../wire";
import { labelOf } from "../words";

function stage(view: View): string {
  if (view.phase === "tiles") return `Map: ${view.tiles.length} of ${view.map_size} tiles`;
  if (view.phase === "houses") return "Houses";
  if (view.phase === "crews") return "Crews";
  const closing = view.setup.round_cap - view.round < 20;
  return `Round ${view.round}${closing ? ` of ${view.setup.round_cap}` : ""}`;
}

/** A name that is cut short keeps its last number, which is all that tells bots apart: "Hard 2". */
function Name({ text }: { text: string }) {
  const number = / \d{1,2}$/.exec(text);
  const stem = text.slice(0, number?.index);
  const bot = / bot$/.exec(stem);
  return (
    <span class="ch-name" translate={text === "You"}>
      <span>
        {stem.slice(0, bot?.index)}
        {bot && <span class="ch-spare">{bot[0]}</span>}
      </span>
      {number?.[0]}
    </span>
  );
}

/** The players in this round's order, with their initiative dice and their way to the target. */
export function Race({ table }: { table: Table }) {
  const { view, players, activeSeats, log } = table;
  const over = view.phase === "over";
  const ranked = over ? view.standings : view.order;
  const order = [...new Set([...ranked, ...view.players.keys()])];
  const throws = ofType(
    log.map(({ event }) => event),
    "order-rolled",
  ).at(-1)?.throws;
  const now = view.turn === null ? 0 : order.indexOf(view.turn);

  return (
    <section class="ch-race" aria-label="Turn order and points">
      <header>
        <h2>{stage(view)}</h2>
        <span>Tile pool {view.pool_size}</span>
        <span class="ch-goal">First to {view.target}</span>
      </header>
      {/* Rows keep their place in the list and slide on screen, so a new order can be followed. */}
      <ul data-lesson="race" style={{ "--players": order.length }}>
        {view.players.map(({ score, resigned, reserve, hand_size }, seat) => {
          const place = order.indexOf(seat);
          const active = activeSeats.includes(seat);
          const dice = over || resigned ? undefined : throws?.[seat]?.[0];
          const eras = view.tiles.filter(({ owner }) => owner === seat).length;
          const holding = over
            ? counted(eras, "era")
            : view.phase === "tiles"
              ? `${hand_size} in hand`
              : `${reserve.length} in reserve`;
          return (
            <li
              key={seat}
              class={resigned ? "resigned" : undefined}
              aria-current={active}
              style={{ "--place": place, "--seat": seatColor(seat) }}
            >
              <SeatMark seat={seat} />
              <Name text={labelOf(players, seat, youAt(table))} />
              <span class="sr-only">
                {counted(score, "point")}, place {place + 1} in{" "}
                {over ? "the standings" : "turn order"}.
              </span>
              <b key={score} aria-hidden="true">
                {score}
              </b>
              <span class="ch-initiative" key={`round ${view.round}`}>
                {dice?.map((face, index) => (
                  <SixSided key={index} face={face} />
                ))}
              </span>
              <span class="ch-detail">
                <span>{resigned ? "Resigned" : holding}</span>
                {view.phase === "play" && place < now && <Check />}
              </span>
              <span class="ch-track">
                <span style={{ width: `${Math.min(100, (100 * score) / view.target)}%` }} />
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
