import { useState } from "preact/hooks";
import Dices from "~icons/lucide/dices";
import Sliders from "~icons/lucide/sliders-horizontal";
import { useTitle } from "../hooks";
import { Confirm } from "../parts/Confirm";
import { Invite } from "../table/Invite";
import { deleteTable } from "../table/questions";
import { Seats } from "../table/Seats";
import { SwitchGame } from "../table/SwitchGame";
import type { Session } from "../table/session";
import { TurnClock } from "../table/TurnClock";
import { AddSeats } from "./AddSeats";
import { Box, Frame } from "./Frame";
import { OptionsDialog } from "./OptionsDialog";
import { Start } from "./Start";

export function Lobby({ session, onJoin }: { session: Session; onJoin(): void }) {
  const { code, table, game, hostToken, players } = session;
  const [dialog, setDialog] = useState<"options" | "game" | "delete" | null>(null);
  const close = () => setDialog(null);
  useTitle(`${code} · ${game.title}`);

  // On a phone, the host needs this first, and a guest wants first to see who is here.
  const invite = (
    <section class="sh-panel sh-stack sh-lobby-invite">
      <h2>Invite your friends</h2>
      <Invite code={code} />
    </section>
  );

  return (
    <Frame session={session}>
      <Box session={session}>
        {table.notice && <p class="sh-problem ui-error">{table.notice}</p>}
        {hostToken && (
          <div class="sh-row sh-spread">
            <button type="button" class="button" onClick={() => setDialog("options")}>
              <Sliders /> Change options
            </button>
            <button type="button" class="button" onClick={() => setDialog("game")}>
              <Dices /> Another game
            </button>
            <button type="button" class="button quiet" onClick={() => setDialog("delete")}>
              Delete table
            </button>
          </div>
        )}
      </Box>
      {hostToken && invite}
      <section class="sh-panel sh-lobby-seats">
        <h2>
          At the table{" "}
          <span class="sh-dim" aria-live="polite">
            {players.length} of {table.max_seats} seats
          </span>
        </h2>
        <Seats session={session} />
        {players.length < table.max_seats && <AddSeats session={session} onJoin={onJoin} />}
        <TurnClock session={session} />
      </section>
      {!hostToken && invite}
      <Start session={session} />
      {dialog === "options" && <OptionsDialog session={session} onClose={close} />}
      {dialog === "game" && <SwitchGame session={session} onClose={close} />}
      {dialog === "delete" && <Confirm question={deleteTable(session)} onClose={close} />}
    </Frame>
  );
}
