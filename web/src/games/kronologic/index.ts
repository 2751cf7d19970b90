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
import "./companion/companion.css";
import "./record/record.css";
import "./print/print.css";
import "./screen/screen.css";
import "./screen/compact.css";
import "./screen/sideways.css";
import "./screen/large-text.css";
import type { GameModule } from "../contract";
import { Companion } from "./companion/Companion";
import { Rules } from "./guide/Rules";
import { tutorial } from "./guide/tutorial";
import { Options } from "./options/Options";
import { Print } from "./print/Print";
import { Record } from "./record/Record";
import { Screen } from "./screen/Screen";
import type { Wire } from "./wire";
import { describe } from "./words";

const game: GameModule<Wire> = {
  Screen,
  Options,
  Rules,
  describe,
  pages: {
    box: { title: "With the box", Page: Companion },
    record: { title: "Your record", Page: Record },
    print: { title: "Print and play", Page: Print },
  },
  soloBots: [],
  mostBots: 3,
  tutorial,
};

export default game;
