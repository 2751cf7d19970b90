import { Dialog } from "../../../ui";
import type { TableInfo } from "../../wire";

/** For someone who came after the start, or whose browser has forgotten their seat. */
export function WaysIn({ table, onClose }: { table: TableInfo; onClose(): void }) {
  const host = table.seats.find((_, seat) => seat === table.host)?.name ?? "the host";
  const spare = table.seats.find(({ claimed }) => !claimed);
  return (
    <Dialog title="This game has started" onClose={onClose}>
      <div class="sh-stack">
        <p>
          <strong>Just arrived?</strong>{" "}
          {spare
            ? `You can take over from ${spare.name}. Ask ${host} to open Players, and choose “Invite someone to this seat”.`
            : "Every seat is taken. Stay here, and you can join when the group sets up its next game."}
        </p>
        <p>
          <strong>Lost your seat?</strong> Ask {host} to open Players, and choose “New link to this
          seat” under your name.
        </p>
      </div>
    </Dialog>
  );
}
