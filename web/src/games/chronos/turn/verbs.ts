import type { ComponentType } from "preact";
import Flag from "~icons/game-icons/flying-flag";
import Gate from "~icons/game-icons/magic-portal";
import Spyglass from "~icons/game-icons/spyglass";
import Vortex from "~icons/game-icons/vortex";
import Steps from "~icons/lucide/footprints";
import Recruit from "~icons/lucide/user-round-plus";
import type { View } from "../wire";
import type { Verb } from "./intent";

interface Wording {
  label: string;
  Icon: ComponentType<{ class?: string }>;
  /** What the action does, in a few words. */
  gist: string;
  /** Asks for a unit. */
  ask: string;
  /** Why it is not on offer. */
  obstacle(view: View, seat: number): string;
}

export const WORDING: Record<Verb, Wording> = {
  move: {
    label: "Move",
    Icon: Steps,
    gist: "Walk a unit over the bridges.",
    ask: "Pick the unit that walks.",
    obstacle: () => "No unit of yours has anywhere to go. Recruit one.",
  },
  control: {
    label: "Control",
    Icon: Flag,
    gist: "Roll to take an era and its points.",
    ask: "Pick the unit that tries to take its era.",
    obstacle: () => "First move a unit to an era that it can take.",
  },
  recruit: {
    label: "Recruit",
    Icon: Recruit,
    gist: "Bring a unit in from your reserve.",
    ask: "Pick a unit from your reserve.",
    obstacle: () => "All your units are on the map already.",
  },
  explore: {
    label: "Explore",
    Icon: Spyglass,
    gist: "Spend a unit to find a new tile.",
    ask: "Pick the unit to spend on finding a new tile.",
    obstacle: (view) =>
      view.pool_size === 0
        ? "The pool has no tiles left."
        : "It takes a unit outside your House to find a new tile.",
  },
  "create-portal": {
    label: "Open portal",
    Icon: Vortex,
    gist: "Spend a unit on a shortcut to an era.",
    ask: "Pick the unit to spend on a shortcut from your House.",
    obstacle: (view, seat) =>
      `It takes a unit ${view.setup.portal === "anywhere" ? "on the map" : "outside your House"}${view.players[seat]?.portal ? ", and an era where your portal is not" : ""}.`,
  },
  "use-portal": {
    label: "Use portal",
    Icon: Gate,
    gist: "Jump from your House to your portal.",
    ask: "Pick the unit that jumps from your House.",
    obstacle: (view, seat) =>
      view.players[seat]?.portal
        ? "It takes a unit in your House."
        : "Open a portal first. Units then jump to it from your House.",
  },
};
