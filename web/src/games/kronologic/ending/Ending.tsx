import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Segmented } from "../../../ui";
import type { ScreenProps } from "../../contract";
import type { Solution, Verdict, Wire } from "../wire";
import { Paths } from "./Paths";
import { Result } from "./Result";
import { Review } from "./Review";

interface Props {
  screen: ScreenProps<Wire>;
  solution: Solution;
  verdicts?: Verdict[];
  /** The note sheet, as it was left. */
  children: ComponentChildren;
}

/** The end of the case, or of one player's part in it. */
export function Ending({ screen, solution, verdicts, children }: Props) {
  const [tab, setTab] = useState("story");
  const root = useRef<HTMLDivElement>(null);
  const tv = screen.mode === "tv";
  const tabs = [
    { value: "story", label: "The truth" },
    ...(screen.outcome || screen.ended ? [{ value: "review", label: "Review" }] : []),
    { value: "sheet", label: "Notes" },
  ];

  // Whatever had the focus went with the table.
  useLayoutEffect(() => {
    if (screen.mode === "play") root.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div class="kr-ending" tabIndex={-1} ref={root}>
      <Result screen={screen} solution={solution} verdicts={verdicts} />
      <div class="kr-aftermath">
        {!tv && (
          <Segmented label="Look back at" hideLabel options={tabs} value={tab} onChange={setTab} />
        )}
        {tab === "story" && <Paths view={screen.view} solution={solution} loop={tv} />}
        {tab === "review" && <Review screen={screen} />}
        {tab === "sheet" && children}
      </div>
    </div>
  );
}
