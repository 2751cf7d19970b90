import "@fontsource-variable/cinzel";
import type { GameCard } from "../contract";
import cover from "./art/cover.svg";
import "./theme.css";

const card: GameCard = {
  id: "kronologic",
  order: 1,
  tagline: "Six witnesses, six moments, one truth. Ask sharp questions and deduce it first.",
  facts: ["1–4 players", "30 min", "Deduction"],
  credit: "After Kronologic, by Fabien Gridel and Yoann Levet (Origames and Super Meeple).",
  Cover: () => (
    <img src={cover} alt="" style={{ width: "100%", height: "100%", objectFit: "cover" }} />
  ),
  links: (keepsakes) => [
    { label: "Use with the box", page: "box" },
    ...(keepsakes.keys().length > 0 ? [{ label: "Your record", page: "record" }] : []),
  ],
  load: () => import("./index"),
};

export default card;
