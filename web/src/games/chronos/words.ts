/** The sentences of the log, and the phrases that the screen and screen readers share. */
import { capitalised, counted, listed, nameOf } from "../../ui";
import type { Player } from "../contract";
import {
  type Cell,
  type ChronosEvent,
  eraNamed,
  houseAt,
  oddsAt,
  stacksAt,
  type Table,
  tally,
  tileAt,
  youAt,
} from "./model";
import type { Ended, Era, Redealt, UnitType, View } from "./wire";

/** A player's name, except to that player. */
export const labelOf = (players: Player[], seat: number, you: number | null) =>
  seat === you ? "You" : nameOf(players, seat);

/** A variant's names have no known plural, so several units read "Agent ×2". */
export const unitList = (units: readonly string[]) =>
  listed(tally(units).map(([unit, count]) => (count > 1 ? `${unit}\u00a0×${count}` : unit)));

export const placeName = (view: View, at: Cell) => tileAt(view, at)?.tile ?? "the House";

/** One target, or those for 3, 4 and 5 players. */
export const byPlayers = (targets: number[]) =>
  new Set(targets).size === 1 ? String(targets[0]) : targets.join(" / ");

export const eraFigures = (era: Era) =>
  `timeline ${era.tl}, ${counted(era.vp, "point")}, resistance ${era.re}`;

export function unitFigures(unit: UnitType): string {
  const influence = unit.controls ? `influence\u00a0${unit.influence}` : "cannot control";
  return `${influence}, moves\u00a0${unit.movement}${unit.jumps ? ", jumps" : ""}`;
}

/** All that stands on a square: a title, then the details. */
export function squareFacts(table: Table, at: Cell): [string, ...string[]] {
  const { view, players } = table;
  const you = youAt(table);
  const [tile, house] = [tileAt(view, at), houseAt(view, at)];
  const era = eraNamed(view.setup, tile?.tile);
  const stacks = stacksAt(view, at);
  const presence = view.players.flatMap(({ portal }, seat) => {
    const things = stacks
      .filter((stack) => stack.seat === seat)
      .flatMap(({ unit, count }) => Array<string>(count).fill(unit));
    if (String(portal) === String(at)) things.push("portal");
    return things.length > 0 ? [`${labelOf(players, seat, you)}: ${unitList(things)}`] : [];
  });
  if (house !== null)
    return [house === you ? "Your House" : `House of ${nameOf(players, house)}`, ...presence];
  if (!tile) return ["Empty space"];
  if (!era) return [tile.tile, "No unit can enter. Any tile may be laid beside it"];
  const owner =
    tile.owner === null
      ? "Unclaimed"
      : `Held by ${tile.owner === you ? "you" : nameOf(players, tile.owner)}`;
  return [
    `${era.name}: ${eraFigures(era)}`,
    tile.locked ? `${owner} for good` : owner,
    ...presence,
    ...(era.text ? [era.text] : []),
  ];
}

/** On the player's own turn: the odds that each kind of unit would have of taking this era. */
export function oddsByUnit(table: Table, at: Cell): string[] {
  const { view } = table;
  if (view.turn !== youAt(table)) return [];
  return view.setup.units.flatMap(({ name }) => {
    const odds = oddsAt(view, name, at);
    return odds === undefined ? [] : [`${name}\u00a0${odds}%`];
  });
}

const REDEALS: Record<Redealt["cause"], string> = {
  "no-opening-era": "The first player holds no era",
  "nothing-fits": "No tile fits the map",
  "no-house-site": "There is no room for every House",
};

const ENDINGS: Record<Exclude<Ended["reason"], "target">, string> = {
  exhausted: "No era is left to claim.",
  "round-cap": "The last round is over.",
  resigned: "Everyone else resigned.",
  unplayable: "These tiles would not form a map.",
};

/** What stopped play, and how a tie was broken. */
export function whyItEnded(ending: Ended, players: Player[], view: View, you: number | null) {
  const { reason, winners, tied } = ending;
  if (reason === "target") return `The target of ${view.target} was reached.`;
  const [winner] = winners;
  if (winners.length > 1) return `${ENDINGS[reason]} Nobody scored.`;
  if (winner === undefined || tied.length === 0) return ENDINGS[reason];
  const name = (seat: number) => (seat === you ? "you" : nameOf(players, seat));
  const level = `${capitalised(listed([winner, ...tied].map(name)))} are tied`;
  return `${ENDINGS[reason]} ${level}, and ${name(winner)} reached that score first.`;
}

export function verdict(winners: number[], players: Player[], you: number | null): string {
  if (winners.length === 0) return "Nobody wins";
  const youFirst = winners.toSorted((a, b) => Number(b === you) - Number(a === you));
  const names = listed(youFirst.map((seat) => labelOf(players, seat, you)));
  if (winners.length > 1) return `${names} share the win`;
  return winners[0] === you ? "You win" : `${names} wins`;
}

/** The seat that an event is about, if it is about one. */
export function actorOf(event: ChronosEvent): number | null {
  if (event.type === "control-rolled") return event.attempt.seat;
  return "seat" in event ? event.seat : null;
}

export function describe(
  event: ChronosEvent,
  players: Player[],
  view: View,
  you: number | null,
): string {
  const name = (seat: number) => (seat === you ? "you" : nameOf(players, seat));
  const whose = (seat: number) => (seat === you ? "your" : `${name(seat)}'s`);
  const actor = actorOf(event) ?? 0;
  const who = labelOf(players, actor, you);
  const does = (verb: string, ending = "s") => (actor === you ? verb : verb + ending);
  // Whether a variant's name takes "a" or "an" is anyone's guess.
  const one = (unit: string) => `${actor === you ? "your" : "their"} ${unit}`;
  switch (event.type) {
    case "dealt":
      return `Each player is dealt ${counted(event.hand_size, "tile")}.`;
    case "redealt":
      return `${REDEALS[event.cause]}, so setup starts again.`;
    case "order-rolled":
      return `${event.round ? `Round ${event.round}` : "Setup order"}: ${event.order.map(name).join(", ")}.`;
    case "map-laid":
      return `A map of ${counted(event.tiles, "tile")} is laid out.`;
    case "tile-placed":
      return `${who} ${does("lay")} ${event.tile}.`;
    case "swapped":
      return `${who} ${does("draw")} ${event.drawn}, which ${event.fits ? "fits" : "does not fit"}.`;
    case "house-placed":
      return `${who} ${does("build")} a House.`;
    case "crew-chosen":
      return `${who} ${does("pick")} a crew: ${unitList(event.units) || "nobody else"}.`;
    case "moved":
      return `${who} ${does("move")} ${one(event.unit)} to ${placeName(view, event.path.at(-1) as Cell)}.`;
    case "recruited":
      return `${who} ${does("recruit")} ${one(event.unit)} in ${placeName(view, event.at)}.`;
    case "control-rolled": {
      const { vp, needed, rival } = event.attempt;
      if (!event.success)
        return `${who} ${does("fail")} to take ${event.era}: rolled ${event.roll}, needed ${needed}.`;
      const from = rival === null ? "" : ` from ${name(rival)}`;
      const ousted = listed(event.ousted.map(({ seat, unit }) => `${whose(seat)} ${unit}`));
      return `${who} ${does("roll")} ${event.roll} and ${does("take")} ${event.era}${from}: +${vp}${ousted && `, ousting ${ousted}`}.`;
    }
    case "explored":
      if (event.found === null)
        return `${who} ${does("explore")}, ${does("roll")} 0 and ${does("find")} nothing.`;
      return `${who} ${does("explore")} and ${does("find")} ${event.found}${event.discarded ? ", which fits nowhere" : ""}.`;
    case "portal-created":
      return `${who} ${does("trade")} ${one(event.unit)} for a portal on ${placeName(view, event.to)}.`;
    case "portal-used":
      return `${who} ${does("send")} ${one(event.unit)} by portal to ${placeName(view, event.to)}.`;
    case "passed":
      return `${who} ${does("pass", "es")}.`;
    case "resigned":
      return `${who} ${does("resign")}.`;
    case "ended":
      return `${whyItEnded(event, players, view, you)} ${verdict(event.winners, players, you)}.`;
  }
}
