import type { GameCard } from "../contract";
import "@fontsource-variable/oswald";
import "./styles/theme.css";
import { Cover } from "./Cover";

export default {
  id: "adventure",
  order: 3,
  tagline: "One night, one grey tower, one miracle drug. Steal it together, and leave no trace.",
  facts: ["1–4 players", "Co-operative", "3 chapters"],
  credit:
    "After Adventure Games: Monochrome Inc., by Matthew Dunstan, Phil Walker-Harding and Michael Sieber-Baskal (Kosmos).",
  tableTitle: (labels) => labels[0],
  Cover,
  load: () => import("./index"),
} satisfies GameCard;
