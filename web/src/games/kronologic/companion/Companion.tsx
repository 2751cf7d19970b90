import { useState } from "preact/hooks";
import type { Ask, PageProps, ScreenProps } from "../../contract";
import { SettingContext } from "../pieces/board";
import { Layout } from "../screen/Layout";
import { usePlay } from "../screen/usePlay";
import { BLANK } from "../sheet/useSheet";
import type { Box, View, Wire } from "../wire";
import { CardEntry } from "./CardEntry";
import { Setup } from "./Setup";
import { type Kept, useBox } from "./useBox";

/** The game's own screen, for a case that is played with cardboard. */
export function Companion(page: PageProps<Wire>) {
  const { kept, keep, view, setView, problem } = useBox(page);
  const [settingUp, setSettingUp] = useState(false);
  const { box } = kept;

  if (!box || settingUp) {
    const begin = (change: Partial<Kept>, next: View) => {
      keep(change);
      setView(next);
      setSettingUp(false);
    };
    return <Setup page={page} kept={kept} keep={keep} onBegin={begin} />;
  }
  const onSetup = () => setSettingUp(true);
  return (
    <div class="kr" data-board={view?.board.id} data-mode="play">
      {problem && (
        <p class="kr-banner quiet" role="alert">
          {problem} What you entered is kept, and will show when the server answers.
          {!view && (
            <button type="button" class="button" onClick={onSetup}>
              Change the case
            </button>
          )}
        </p>
      )}
      {view && (
        <Table
          screen={screenOf(page, box, view, kept, keep)}
          box={box}
          onBox={(next) => keep({ box: next })}
          onSetup={onSetup}
        />
      )}
    </div>
  );
}

interface TableProps {
  screen: ScreenProps<Wire>;
  box: Box;
  onBox(box: Box): void;
  onSetup(): void;
}

function Table({ screen, ...entry }: TableProps) {
  const play = usePlay(screen);
  return (
    <SettingContext.Provider value={screen.view}>
      <Layout play={play} cardEntry={<CardEntry play={play} {...entry} />} />
    </SettingContext.Provider>
  );
}

/** What the shell would give a lone player's screen. Help goes to the twin query that needs no table. */
function screenOf(
  page: PageProps<Wire>,
  box: Box,
  view: View,
  kept: Kept,
  keep: (change: Partial<Kept>) => void,
): ScreenProps<Wire> {
  const query = (name: string, params: object) =>
    page.queryGame(`box-${name}` as "box-hint", { box, sheet: BLANK, skip: 0, ...params });
  return {
    ...page,
    code: "",
    view,
    actions: [],
    seat: 0,
    players: [{ seat: 0, name: "You", bot: null, connected: true }],
    activeSeats: [0],
    seq: 0,
    log: [],
    outcome: null,
    ended: false,
    mode: "play",
    busy: false,
    act: async () => false,
    query: query as Ask<Wire>,
    document: kept.sheet,
    saveDocument: (sheet) => keep({ sheet }),
    assetUrl: (name) => name,
    playAgain() {},
  };
}
