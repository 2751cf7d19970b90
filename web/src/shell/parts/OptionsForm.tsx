import { loadModule, useLoaded } from "../hooks";
import { request } from "../net/api";
import { kitOf } from "../net/kit";
import type { Game, Module } from "../net/server";
import { Loading, Problem } from "./Notice";

export interface Offer {
  module: Module;
  catalogue: unknown;
}

/** A game's code and catalogue, which its options form needs. */
export const useOffer = (game: Game) =>
  useLoaded(game.id, async (): Promise<Offer> => {
    const [module, catalogue] = await Promise.all([
      loadModule(game),
      request<unknown>("GET", `games/${game.id}`),
    ]);
    return { module, catalogue };
  });

interface Props {
  game: Game;
  offer: ReturnType<typeof useOffer>;
  options: object;
  solo: boolean;
  preview?: unknown;
  onChange(options: object): void;
  onFault(reason: string | null): void;
}

export function OptionsForm({ game, offer, ...form }: Props) {
  if (offer.problem) return <Problem text={offer.problem} />;
  if (!offer.value) return <Loading text="Opening the box…" />;
  const { module, catalogue } = offer.value;
  return <module.Options {...kitOf(game.id)} {...form} catalogue={catalogue} />;
}
