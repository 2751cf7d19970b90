import { useState } from "preact/hooks";
import Eye from "~icons/lucide/eye";
import TvIcon from "~icons/lucide/tv";
import { listed } from "../../ui";
import { memory, remember } from "../device/memory";
import { useTask, useTitle } from "../hooks";
import { takeSeat } from "../net/tables";
import { Form } from "../parts/Form";
import { NameField } from "../parts/NameField";
import { Problem } from "../parts/Notice";
import { paths } from "../route";
import { Huddle } from "../table/Seats";
import type { Session } from "../table/session";
import { Box, Frame } from "./Frame";

/** What a guest sees after a scan: one field, and one button. */
export function Join({ session, onWatch }: { session: Session; onWatch(): void }) {
  const { code, table, players, game } = session;
  const [name, setName] = useState(memory.value.name);
  const task = useTask();
  const full = players.length >= table.max_seats;
  useTitle(`Join ${game.title}`);

  const join = () =>
    task.run(async () => {
      await takeSeat(code, name);
      remember(() => ({ name: name.trim() }));
    });

  return (
    <Frame session={session} class="narrow">
      <Box session={session}>
        {players.length > 0 && (
          <p class="sh-company">
            <Huddle players={players} />
            {listed(players.map((player) => player.name))} {players.length === 1 ? "is" : "are"} at
            table {code}.
          </p>
        )}
        {full ? (
          <p role="status">
            <strong>Every seat is taken.</strong> You can watch, or wait here for one to come free.
          </p>
        ) : (
          <Form onSubmit={join}>
            <NameField value={name} autofocus={!name} onChange={setName} />
            <Problem text={task.problem} />
            <button type="submit" class="button primary" disabled={task.busy}>
              Take a seat
            </button>
          </Form>
        )}
        <div class="sh-row sh-spread">
          <button type="button" class="button quiet" onClick={onWatch}>
            <Eye /> Just watch
          </button>
          <a class="button quiet" href={paths.tv(code)}>
            <TvIcon /> This is a TV
          </a>
        </div>
      </Box>
    </Frame>
  );
}
