import "@fontsource-variable/oswald";
import type { GameModule } from "../contract";
import { Screen } from "./Screen";
import { Options } from "./sheets/Options";
import { Rules } from "./sheets/Rules";
import { tutorial } from "./tutorial";
import type { Wire } from "./wire";
import { describe } from "./words";
import "./art/art.css";
import "./screen.css";
import "./map/map.css";
import "./panels/panels.css";
import "./panels/moments.css";
import "./turn/dock.css";
import "./turn/forecast.css";
import "./sheets/sheets.css";
import "./panels/wide.css";
import "./turn/wide.css";

export default {
  Screen,
  Options,
  Rules,
  describe,
  needsCurtain: (view) => view.phase === "tiles",
  soloBots: ["medium", "medium"],
  mostBots: 4,
  tutorial,
} satisfies GameModule<Wire>;
