/** What this browser remembers of the cases that can be played twice: campaign, dailies and files. */
import { useEffect } from "preact/hooks";
import type { Keepsakes, ScreenProps } from "../../contract";
import { placeNames } from "../pieces/board";
import type { Metal } from "../pieces/pieces";
import type { Options, View, Wire } from "../wire";

export type Progress = Metal | "solved" | "tried";

/** A case that is the same for everyone. */
type Fixed = Partial<Pick<Options, "campaign" | "daily">>;

export const CAMPAIGN_LENGTH = 15;

function keepsakeKey({ campaign, daily }: Fixed): string | null {
  if (campaign) return `case-${campaign}`;
  return daily ? `daily-${daily}` : null;
}

/** A file can be renamed, so its case is known by its paths, and only once they are revealed. */
function keyOfCase({ origin, briefing, board, solution }: View): string | null {
  if (origin.kind !== "file" || !solution) return keepsakeKey(origin);
  const steps = board.characters.flatMap((character) => solution.paths[character] ?? []);
  return `file-${briefing.id}-${steps.map((place) => placeNames(board).indexOf(place)).join("")}`;
}

/** A keepsake reads "gold ABCDE": how far the player got, and the table of their first attempt. */
function recall(keepsakes: Keepsakes, key: string | null) {
  const [progress, table] = (key && keepsakes.get(key)?.split(" ")) || [];
  return { table, progress: progress as Progress | undefined };
}

export const progressOf = (keepsakes: Keepsakes, fixed: Fixed) =>
  recall(keepsakes, keepsakeKey(fixed)).progress;

/** The options that choose this case, or a fresh one if `fixed` is empty. */
export function choose(keepsakes: Keepsakes, fixed: Fixed): Partial<Options> {
  const practice = progressOf(keepsakes, fixed) !== undefined;
  return { campaign: null, daily: null, case: null, guided: false, ...fixed, practice };
}

export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** K12. The server takes the page's word, so a table opened from stale options is caught here. */
export function isFirstAttempt({ view, keepsakes, code, mode, seat }: ScreenProps<Wire>): boolean {
  const { table = code } = recall(keepsakes, keyOfCase(view));
  return !view.practice && (mode !== "play" || seat === null || table === code);
}

/** An attempt counts from its first question or answer: a case that was only opened is still new. */
export function useProgress(screen: ScreenProps<Wire>) {
  const { view, keepsakes, code, mode, seat } = screen;
  const status = mode === "play" && seat !== null ? view.investigators[seat]?.status : undefined;
  const begun = view.clues.length > 0 || view.solution !== null;
  const key = keyOfCase(view);

  useEffect(() => {
    const { table = code, progress = "tried" } = recall(keepsakes, key);
    if (!key || !status || !begun || progress !== "tried") return;
    const medal = isFirstAttempt(screen) ? view.medal : null;
    keepsakes.set(key, `${status === "won" ? (medal ?? "solved") : "tried"} ${table}`);
  }, [key, status, begun]);
}
