import type { GameCard } from "../contract";
import { Cover } from "./art/Cover";
import "./theme.css";

export default {
  id: "chronos",
  order: 2,
  tagline: "Lay out history tile by tile, then race your rivals to rule it.",
  facts: ["3–5 players or bots", "30 min", "Strategy and dice"],
  credit: "Chronos is by Gottardo Zancani (Warp Spawn).",
  Cover,
  load: () => import("./index"),
} satisfies GameCard;
