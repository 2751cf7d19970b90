/** What this browser remembers of the cases that it has played. The server decides every medal. */
import { useEffect } from "preact/hooks";
import type { Keepsakes, ScreenProps } from "../../contract";
import { placeNames } from "../pieces/board";
import type { Metal } from "../pieces/pieces";
import type { Closing, Options, Wire } from "../wire";

/** "open" is begun and not finished. "tried" is finished and not solved. */
export type Progress = Metal | "solved" | "tried" | "open";

/** A case that is the same for everyone. */
export type Fixed = Partial<Pick<Options, "campaign" | "daily">>;

export const CAMPAIGN_LENGTH = 15;

/** All that is kept of a revealed case, until its entry has been worked out. */
const SEEN = "seen";
const TURN_MS = 3000;

function keepsakeKey({ campaign, daily }: Fixed): string | null {
  if (campaign) return `case-${campaign}`;
  return daily ? `daily-${daily}` : null;
}

/** A keepsake reads "gold ABCDE": how far the player got, and at which table. */
export function attemptAt(keepsakes: Keepsakes, fixed: Fixed) {
  const key = keepsakeKey(fixed);
  const [progress, table] = (key && keepsakes.get(key)?.split(" ")) || [];
  return { table, progress: progress as Progress | undefined };
}

export const isSolved = (keepsakes: Keepsakes, fixed: Fixed) =>
  ![undefined, "tried", "open"].includes(attemptAt(keepsakes, fixed).progress);

/** The options that choose this case, or a fresh one if `fixed` is empty. */
export function choose(keepsakes: Keepsakes, fixed: Fixed): Partial<Options> {
  const practice = attemptAt(keepsakes, fixed).progress !== undefined;
  const others = { campaign: null, daily: null, case: null, challenge: null, guided: false };
  return { ...others, ...fixed, practice };
}

/** The player's own clock, to the minute. */
export function localTime(date = new Date()): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export const today = () => localTime().slice(0, 10);

/** An attempt counts from its first question or answer: a case that was only opened is still new. */
export function useProgress(screen: ScreenProps<Wire>, closing: Closing | undefined) {
  const { view, keepsakes, code, mode, seat, ended, busy } = screen;
  const status = mode === "play" && seat !== null ? view.investigators[seat]?.status : undefined;
  const inPlay = status === "playing" && view.phase !== "over" && !ended;
  const begun = view.clues.length > 0 || !inPlay;
  const key = keepsakeKey(view.origin);
  const { table = code } = attemptAt(keepsakes, view.origin);

  useEffect(() => {
    if (!key || !status || !begun || isSolved(keepsakes, view.origin)) return;
    // Once any table has shown the solution, no other can be the first attempt.
    if (!inPlay)
      keepsakes.set(key, `${status === "won" ? (view.medal ?? "solved") : "tried"} ${code}`);
    else if (table === code) keepsakes.set(key, `open ${code}`);
  }, [key, status, begun, inPlay]);

  // A file can be renamed, so its case is known by its paths, and only once they are revealed.
  const { solution, board, briefing, origin } = view;
  useEffect(() => {
    if (!status || !solution || origin.kind !== "file") return;
    const steps = board.characters.flatMap((character) => solution.paths[character] ?? []);
    const digits = steps.map((place) => placeNames(board).indexOf(place)).join("");
    keepsakes.set(`file-${briefing.id}-${digits}`, SEEN);
  }, [solution === null]);

  // K12. A link, or a form that stayed open in another tab, can start a tried case as a new one.
  const mustOwnUp = inPlay && view.medal_in_reach !== null && table !== code && !busy;
  useEffect(() => {
    if (mustOwnUp) void screen.act({ type: "practice" });
  }, [mustOwnUp]);

  // The entry takes seconds to work out, and is kept even if the player has moved on by then.
  useEffect(() => {
    if (!closing || !status || (keepsakes.get(closing.keepsake) ?? SEEN) !== SEEN) return;
    keepsakes.set(closing.keepsake, SEEN);
    const ask = () =>
      screen.query("entry", { now: localTime() }).then(
        ({ entry }) => keepsakes.set(closing.keepsake, entry),
        // It is asked for again when this table is next opened.
        () => {},
      );
    // Players behind one router share a few queries at a time, so the seats take turns.
    setTimeout(ask, (seat ?? 0) * TURN_MS);
  }, [closing?.keepsake]);
}
