import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ScreenProps } from "../../contract";
import { lit, litEvidence, type Spotlight } from "../sheet/spotlight";
import type { Hint, Line, Sheet, SheetCheck, Suggestion, View, Wire } from "../wire";

export type Advice =
  | { kind: "hint"; hint: Hint; explained: boolean; skip: number; line?: Line }
  | { kind: "pencilled" }
  | { kind: "suggest"; suggestion: Suggestion }
  | { kind: "check"; check: SheetCheck }
  | { kind: "waiting" }
  | { kind: "failed"; message: string };

export type Help = ReturnType<typeof useHelp>;

/** Asks the server for help, one piece of advice at a time. */
export function useHelp(screen: ScreenProps<Wire>, sheet: Sheet) {
  const { view, query } = screen;
  const [advice, setAdvice] = useState<Advice | null>(null);
  const requests = useRef(0);

  function dismiss() {
    requests.current += 1;
    setAdvice(null);
  }

  // The player's next card makes any advice stale. A rival's does not interrupt the reading.
  const own = view.clues.filter(({ asked_by }) => asked_by.includes(view.seat ?? -1));
  const asked = view.investigators[view.seat ?? -1]?.questions;
  useLayoutEffect(dismiss, [asked, JSON.stringify([view.given, own.map(({ card }) => card)])]);

  async function request(fetch: () => Promise<Advice>) {
    const mine = ++requests.current;
    setAdvice({ kind: "waiting" });
    if (view.hints === "locked" && !(await screen.act({ type: "use-hints" }))) return dismiss();
    const reply = await fetch().catch(({ message }): Advice => ({ kind: "failed", message }));
    if (mine === requests.current) setAdvice(reply);
  }

  /** A hint first says only where to look, unless it is asked for with its explanation. */
  const hint = ({ skip = 0, explained = false } = {}) =>
    request(async () => {
      const hint = await query("hint", { sheet, skip });
      return { kind: "hint", hint, explained: explained || hint.steps.length === 1, skip };
    });

  // The next hint must see the notes of the last, which reach `sheet` only with the next render.
  useLayoutEffect(() => {
    if (advice?.kind === "pencilled") void hint({ explained: true });
  }, [advice]);

  return {
    advice,
    suggested: advice?.kind === "suggest" ? advice.suggestion.question : null,
    dismiss,
    hint,
    suggest: () =>
      request(async () => ({ kind: "suggest", suggestion: await query("suggest", {}) })),
    /** Puts the question that a hint recommends on the desk. */
    adopt: (suggestion: Suggestion) => setAdvice({ kind: "suggest", suggestion }),
    check: () => request(async () => ({ kind: "check", check: await query("check", { sheet }) })),
    explain: () => advice?.kind === "hint" && setAdvice({ ...advice, explained: true }),
    /** Narrows the lights to one line of the hint, or widens them again. */
    point: (line?: Line) => advice?.kind === "hint" && setAdvice({ ...advice, line }),
    next: () => setAdvice({ kind: "pencilled" }),
  };
}

export function spotlightOf(view: View, advice: Advice | null): Spotlight | null {
  if (advice?.kind === "check") {
    const { mistakes, unproved } = advice.check;
    const faults = mistakes.flatMap(({ evidence, marks, tallies, ticks }) => [
      ...litEvidence(view, evidence),
      ...lit("wrong", [...marks, ...tallies], ticks),
    ]);
    const leaps = lit("unproved", [...unproved.marks, ...unproved.tallies], unproved.ticks);
    const [first] = mistakes;
    return {
      lights: new Map([...leaps, ...faults]),
      time: first?.marks[0]?.time,
      grid: first?.ticks[0]?.grid,
    };
  }
  if (advice?.kind !== "hint") return null;
  const { hint, explained, line } = advice;
  if (line) return { lights: new Map(lit("clue", line.cells, line.ticks)), ...line.focus };
  if (!explained) return { lights: new Map(), ...hint.focus };
  const lights = [
    ...litEvidence(view, hint.evidence),
    ...lit(
      "clue",
      hint.cells,
      hint.lines.flatMap(({ ticks }) => ticks),
    ),
    ...lit(hint.kind === "mistake" ? "wrong" : "found", hint.marks, hint.ticks),
  ];
  const offered = hint.kind === "mistake" ? [] : hint.marks;
  return { lights: new Map(lights), offered, ...hint.focus };
}
