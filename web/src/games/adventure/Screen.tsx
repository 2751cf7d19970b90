import { useRef, useState } from "preact/hooks";
import type { ScreenProps } from "../contract";
import { PlayArea } from "./board/PlayArea";
import { Sheets } from "./sheets/Sheets";
import { useReading } from "./story/useReading";
import { type Action, type Sheet, type Table, TableContext } from "./table";
import { Ending } from "./team/Ending";
import { Picking } from "./team/Picking";
import type { View, Wire } from "./wire";

/** In free play it is always the turn of a player's leading character, and never a watcher's. */
function seenBy({ view, seat, mode }: ScreenProps<Wire>, leader: string | null): View {
  if (!view.free_play || view.choice) return view;
  const mine = view.turns.filter((turn) => mode === "play" && turn.seat === seat);
  return { ...view, turn: mine.find(({ character }) => character === leader) ?? mine[0] ?? null };
}

export function Screen(props: ScreenProps<Wire>) {
  const { phase } = props.view;
  const over = phase === "over" || props.ended;
  // A teammate's move can end the story behind an open sheet, which then goes.
  const [opened, setOpened] = useState({ over, sheet: null as Sheet | null });
  const open = (sheet: Sheet | null) => setOpened({ over, sheet });
  const [playing, setPlaying] = useState(false);
  const [leader, lead] = useState<string | null>(null);
  const reading = useReading(props);
  const latest = useRef(props);
  latest.current = props;

  async function play(...steps: Action[]) {
    reading.moveOn();
    setPlaying(true);
    for (const step of steps) {
      if (step.type === "act") lead(step.character);
      if (!(await latest.current.act(step))) break;
    }
    setPlaying(false);
  }

  const view = seenBy(props, leader);
  const table: Table = { ...props, view, busy: props.busy || playing, play, open, lead };
  return (
    <TableContext.Provider value={table}>
      <div class="adv" data-mode={props.mode} aria-busy={table.busy}>
        {over ? <Ending /> : phase === "picking" ? <Picking /> : <PlayArea reading={reading} />}
        <Sheets sheet={opened.over === over ? opened.sheet : null} />
      </div>
    </TableContext.Provider>
  );
}
