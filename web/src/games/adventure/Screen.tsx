import { useEffect, useRef, useState } from "preact/hooks";
import type { ScreenProps } from "../contract";
import { PlayArea } from "./board/PlayArea";
import { Sheets } from "./sheets/Sheets";
import { useReading } from "./story/useReading";
import { type Action, type Sheet, type Table, TableContext } from "./table";
import { Ending } from "./team/Ending";
import { Picking } from "./team/Picking";
import type { Wire } from "./wire";

export function Screen(props: ScreenProps<Wire>) {
  const [sheet, open] = useState<Sheet | null>(null);
  const [playing, setPlaying] = useState(false);
  const reading = useReading(props);
  const latest = useRef(props);
  latest.current = props;

  async function play(...steps: Action[]) {
    reading.moveOn();
    setPlaying(true);
    for (const step of steps) {
      if (!(await latest.current.act(step))) break;
    }
    setPlaying(false);
  }

  const table: Table = { ...props, busy: props.busy || playing, play, open };
  const { phase } = props.view;
  // A teammate's move can end the story behind an open sheet.
  useEffect(() => open(null), [phase === "over"]);
  return (
    <TableContext.Provider value={table}>
      <div class="adv" data-mode={props.mode} aria-busy={table.busy}>
        {phase === "picking" && <Picking />}
        {phase === "over" && <Ending />}
        {phase !== "picking" && phase !== "over" && <PlayArea reading={reading} />}
        <Sheets sheet={sheet} />
      </div>
    </TableContext.Provider>
  );
}
