import { useState } from "preact/hooks";
import { Dialog } from "../../ui";
import { Confirm } from "../parts/Confirm";
import { CopyLink, Qr } from "../parts/Share";
import { attempt } from "../parts/Toasts";
import { paths } from "../route";
import type { Ticket } from "../wire";
import type { SeatAction } from "./seatActions";
import type { Session } from "./session";

/** Carries an action out. `dialogs` holds the question before it, and any link that comes of it. */
export function useSeatAction({ table }: Session) {
  const [asking, setAsking] = useState<SeatAction | null>(null);
  const [ticket, setTicket] = useState<Ticket | null>(null);
  const run = async (action: SeatAction) => {
    const reply = await action.run();
    if (action.givesLink) setTicket(reply as Ticket);
  };
  const path = ticket && paths.seat(ticket.code, ticket.token);

  return {
    perform: (action: SeatAction) => (action.warning ? setAsking(action) : attempt(run(action))),
    dialogs: (
      <>
        {asking?.warning && (
          <Confirm
            question={{ ...asking.warning, run: () => run(asking) }}
            onClose={() => setAsking(null)}
          />
        )}
        {ticket && path && !asking && (
          <Dialog
            title={`${table.seats[ticket.seat]?.name}’s seat`}
            onClose={() => setTicket(null)}
          >
            <div class="sh-stack">
              <p>Whoever opens this link plays this seat, so show it to nobody else.</p>
              <Qr path={path} />
              <CopyLink path={path} label="Link to this seat" />
            </div>
          </Dialog>
        )}
      </>
    ),
  };
}
