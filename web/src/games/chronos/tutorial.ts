import type { GameModule } from "../contract";
import type { ChronosEvent, Table } from "./model";
import type { Wire } from "./wire";
import { actorOf } from "./words";

/** It takes three eras, so no bot can win before round 6. The last tip is up by round 5. */
const TARGET = 15;

const did =
  (...types: ChronosEvent["type"][]) =>
  ({ log, seat }: Table) =>
    log.some(({ event }) => types.includes(event.type) && actorOf(event) === seat);

const offered = (type: Wire["action"]["type"]) => (table: Table) =>
  table.actions.some((action) => action.type === type);

const playing = ({ view }: Table) => view.round > 0;

/** A player need not do as a tip says, so by this round it makes way for the next. */
const orRound = (round: number, done: (table: Table) => boolean) => (table: Table) =>
  done(table) || table.view.round >= round;

const actedSinceRolling = ({ log, seat }: Table) => {
  const own = log.filter(({ event }) => actorOf(event) === seat);
  return own.slice(0, -1).some(({ event }) => event.type === "control-rolled");
};

export const tutorial: GameModule<Wire>["tutorial"] = {
  options: { target: TARGET, hints: true },
  bots: ["easy", "easy"],
  lessons: [
    {
      title: "Conquer history",
      text: `You lay out a map of eras, then send units to take them. Each era is worth the points on its gold seal. The first to ${TARGET} wins this short game.`,
      target: "race",
    },
    {
      title: "Lay the map",
      text: "The number in a tile's dark circle is its place in time. It must touch an era one step earlier or later, or a TimeWarp. Touch a lit space, or swap if none fits.",
      target: "hand",
      when: (table) => table.actions.length > 0,
      until: (table) => did("tile-placed")(table) || table.view.phase !== "tiles",
    },
    {
      title: "Build your House",
      text: "Units start in your House and walk over the bridges. Build it beside rich eras, away from your rivals.",
      when: (table) => offered("place-house")(table) || did("house-placed")(table),
      until: did("house-placed"),
    },
    {
      title: "Pick a crew",
      text: "Your Leader comes anyway. Agents can take eras. Explorers cannot, but they travel far. The crew on offer is a good start.",
      target: "crew",
      when: (table) => offered("choose-crew")(table) || playing(table),
      until: did("crew-chosen"),
    },
    {
      title: "Send out your Leader",
      text: "You get one action a round, in an order set by dice. Touch the unit with the crown, then a lit era. Each shows your odds of taking it.",
      target: "forces",
      when: playing,
      until: orRound(3, did("moved", "portal-used")),
    },
    {
      title: "Take the era",
      text: "With a Leader or Agent on an unclaimed era, touch Control. The die plus its influence must beat the red shield. Success ousts any rivals there.",
      target: "control",
      when: offered("pass"),
      until: orRound(4, did("control-rolled")),
    },
    {
      title: "Bring them back",
      text: "Win or lose, a roll sends your units there to your reserve. Touch one to recruit it into your House.",
      target: "forces",
      until: orRound(5, actedSinceRolling),
    },
    {
      title: "Reach further",
      text: "Open portal spends a unit to link your House to any era, and Use portal jumps there. Explore spends a unit to add a tile. The bulb gives a hint.",
      target: "verbs",
    },
  ],
};
