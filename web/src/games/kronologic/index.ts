import "@fontsource-variable/josefin-sans";
import "@fontsource-variable/oswald";
import "@fontsource-variable/space-grotesk";
import "./pieces/pieces.css";
import "./asking/desk.css";
import "./asking/pairing.css";
import "./asking/reader.css";
import "./asking/clues.css";
import "./sheet/maps.css";
import "./sheet/sheet.css";
import "./sheet/pens.css";
import "./help/help.css";
import "./answer/banner.css";
import "./answer/answer.css";
import "./ending/ending.css";
import "./ending/paths.css";
import "./ending/review.css";
import "./options/options.css";
import "./guide/rules.css";
import "./screen/screen.css";
import "./screen/compact.css";
import "./screen/sideways.css";
import type { GameModule } from "../contract";
import { Rules } from "./guide/Rules";
import { tutorial } from "./guide/tutorial";
import { Options } from "./options/Options";
import { Screen } from "./screen/Screen";
import type { Wire } from "./wire";
import { describe } from "./words";

const game: GameModule<Wire> = {
  Screen,
  Options,
  Rules,
  describe,
  soloBots: [],
  mostBots: 3,
  tutorial,
};

export default game;
