import "@fontsource-variable/source-serif-4";
import "@fontsource-variable/source-serif-4/wght-italic.css";
import "./styles/index.css";
import type { GameModule } from "../contract";
import { describe } from "./describe";
import { FIRST_STORY, LESSONS } from "./lessons";
import { Options } from "./Options";
import { Rules } from "./Rules";
import { Screen } from "./Screen";
import type { Wire } from "./wire";
import { withWorkshop } from "./workshop/withWorkshop";

export default {
  Screen: withWorkshop(Screen),
  Options,
  Rules,
  describe,
  soloBots: [],
  // A short story of its own, so that learning the game spoils nothing of the main one.
  tutorial: { options: { adventure: FIRST_STORY.name }, bots: [], lessons: LESSONS },
} satisfies GameModule<Wire>;
