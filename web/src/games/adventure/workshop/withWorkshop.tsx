import type { ComponentType } from "preact";
import { useRef, useState } from "preact/hooks";
import Undo from "~icons/lucide/undo-2";
import Wrench from "~icons/lucide/wrench";
import type { ScreenProps } from "../../contract";
import type { Wire } from "../wire";
import { Panel } from "./Panel";
import "./workshop.css";

type Props = ScreenProps<Wire>;

/** Under `serve --watch`, the host gets a writer's bar above the game. */
export function withWorkshop(Screen: ComponentType<Props>) {
  return function Workshop(props: Props) {
    const [open, setOpen] = useState(false);
    const { view, seq, rewind } = props;
    // What the screen remembers of moves that were dropped must go with them.
    const seen = useRef({ seq, rewinds: 0 });
    seen.current = { seq, rewinds: seen.current.rewinds + Number(seq < seen.current.seq) };

    if (view.edition === null) return <Screen {...props} />;
    const assetUrl = (name: string) => `${props.assetUrl(name)}?edition=${view.edition}`;
    return (
      <div class="adv-workshop">
        {rewind && (
          <div class="adv-workshop-bar">
            <span>Move {seq}</span>
            <button
              type="button"
              class="button quiet"
              disabled={seq === 0}
              onClick={() => rewind(seq - 1)}
            >
              <Undo /> Step back
            </button>
            <button type="button" class="button quiet" onClick={() => setOpen(true)}>
              <Wrench /> Writer’s panel
            </button>
          </div>
        )}
        <div class="adv-workshop-game">
          <Screen key={seen.current.rewinds} {...props} assetUrl={assetUrl} />
        </div>
        {open && rewind && <Panel {...props} rewind={rewind} onClose={() => setOpen(false)} />}
      </div>
    );
  };
}
