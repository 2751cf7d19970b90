import { nameOf } from "../../../ui";
import { oddsAt, ofType, type Table, unitNamed } from "../model";
import type { View } from "../wire";
import { actorOf, placeName, unitList } from "../words";
import type { Choice } from "./intent";

/** The player's units that rivals have sent off the map since that player last acted. */
function ousted({ log, seat }: Table): string[] {
  const events = log.map(({ event }) => event);
  const since = events.slice(events.findLastIndex((event) => actorOf(event) === seat) + 1);
  return ofType(since, "control-rolled")
    .flatMap((roll) => roll.ousted)
    .filter((loss) => loss.seat === seat)
    .map(({ unit }) => unit);
}

/** The tries for control that would end the game, likeliest first. */
const winning = ({ attempts, players, target }: View) =>
  attempts
    .filter(({ seat, vp, percent }) => percent > 0 && (players[seat]?.score ?? 0) + vp >= target)
    .sort((a, b) => b.percent - a.percent);

/** One line on how to get on, for a player who has not yet chosen a unit or an action. */
export function advice(table: Table, choices: Choice[]): string {
  const { view, seat, players } = table;
  const inReach = choices.some(
    ({ verb, unit, to }) =>
      (verb === "move" || verb === "use-portal") && to && oddsAt(view, unit, to),
  );
  const lost = ousted(table);
  const wins = winning(view);
  const win = wins.find((attempt) => attempt.seat === seat) ?? wins[0];

  if (win) {
    const who = win.seat === seat ? "You" : nameOf(players, win.seat);
    return `${who} can win by taking ${placeName(view, win.at)}: ${win.percent}%.`;
  }
  if (view.attempts.some((attempt) => attempt.seat === seat && attempt.percent > 0))
    return "Touch Control to try for an era.";
  if (lost.length > 0) return `Ousted to your reserve: ${unitList(lost)}. Recruit, or play on.`;
  if (!choices.some((choice) => choice.at)) return "Touch a unit in your reserve to recruit it.";
  if (view.prospects.length === 0 && view.pool_size > 0) {
    const afield = choices.some(({ verb }) => verb === "explore");
    return `Every era is taken. ${afield ? "Explore" : "Send a unit out to explore"} for a new one.`;
  }
  if (inReach) return "Touch one of your units, or pick an action.";
  if (!choices.some(({ at, unit }) => at && unitNamed(view.setup, unit)?.controls))
    return "Recruit a unit that can take eras. You have none on the map.";
  return "No unit of yours is a move from an era that it can take. Walk on, or try a portal.";
}
