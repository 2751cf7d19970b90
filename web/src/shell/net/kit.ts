import type { GameWire, Kit } from "../../games/contract";
import { keepsakesOf } from "../device/memory";
import { paths } from "../route";
import { request } from "./api";
import { shareUrl } from "./server";

export const kitOf = (game: string): Kit<GameWire> => ({
  queryGame: (name, params) =>
    request("POST", `games/${game}/queries/${name}`, { body: params ?? {} }),
  keepsakes: keepsakesOf(game),
  links: {
    page: (name, rest) => shareUrl(paths.gamePage(game, name, rest)),
    table: (code) => shareUrl(paths.table(code)),
    newTable: (options) => shareUrl(paths.newTable(game, options)),
  },
});
