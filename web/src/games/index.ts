import type { GameCard } from "./contract";

const found = import.meta.glob<GameCard>("./*/card.tsx", { eager: true, import: "default" });

export const CARDS: GameCard[] = Object.values(found).sort((a, b) => a.order - b.order);
