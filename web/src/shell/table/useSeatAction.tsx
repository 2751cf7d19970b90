import { useState } from "preact/hooks";
import { Dialog } from "../../ui";
import { useTask } from "../hooks";
import { messageOf } from "../net/api";
import { Confirm } from "../parts/Confirm";
import { CopyLink, Qr } from "../parts/Share";
import { toast } from "../parts/Toasts";
import { paths } from "../route";
import type { Ticket } from "../wire";
import { Rename } from "./Rename";
import { type SeatAction, takeOff } from "./seatActions";
import { heldAt, type Session } from "./session";

/** Carries an action out. `dialogs` holds the question before it, and any link that comes of it. */
export function useSeatAction(session: Session) {
  const { table } = session;
  const task = useTask();
  const [asking, setAsking] = useState<SeatAction | null>(null);
  const [link, setLink] = useState<{ id?: string; path: string } | null>(null);
  const [renaming, setRenaming] = useState<string>();

  async function run(action: SeatAction) {
    const reply = await action.run();
    if (action.leadsTo === "name") setRenaming(action.seatId);
    if (action.leadsTo === "link") {
      setLink({ id: action.seatId, path: paths.seat(table.code, (reply as Ticket).token) });
    }
  }

  function perform(action: SeatAction) {
    if (action.warning) setAsking(action);
    else task.run(() => run(action).catch((error) => toast(messageOf(error))));
  }

  // A dialog about a seat goes when its seat does.
  const numberOf = (id?: string) => table.seats.findIndex((seat) => seat.id === id);
  const linked = table.seats[numberOf(link?.id)];
  const moved = takeOff(session, numberOf(link?.id));
  const named = table.seats[numberOf(renaming)];
  const namer = heldAt(session, numberOf(renaming))?.token;

  return {
    perform,
    dialogs: (
      <>
        {asking?.warning && numberOf(asking.seatId) >= 0 && (
          <Confirm
            question={{ ...asking.warning, run: () => run(asking) }}
            onClose={() => setAsking(null)}
          />
        )}
        {link && linked && !asking && (
          <Dialog title={`${linked.name}’s seat`} onClose={() => setLink(null)}>
            <div class="sh-stack">
              <p>Whoever opens this link plays this seat, so show it to nobody else.</p>
              <Qr path={link.path} />
              <CopyLink path={link.path} label="Link to this seat" />
              {moved && (
                <button
                  type="button"
                  class="button"
                  onClick={() => moved.run().then(() => setLink(null))}
                >
                  It works: take {linked.name} off this device
                </button>
              )}
            </div>
          </Dialog>
        )}
        {named && namer && (
          <Rename
            session={session}
            seat={named}
            token={namer}
            onClose={() => setRenaming(undefined)}
          />
        )}
      </>
    ),
  };
}
