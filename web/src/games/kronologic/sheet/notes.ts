import type { View } from "../wire";
import type { Reading } from "./reading";
import type { Spotlight } from "./spotlight";
import type { SheetEditor } from "./useSheet";

/** What every part of the note sheet is drawn from. */
export interface Notes {
  view: View;
  reading: Reading;
  editor: SheetEditor;
  spotlight: Spotlight;
  /** False for spectators, and in a replay. */
  writable: boolean;
}
