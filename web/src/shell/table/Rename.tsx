import { useState } from "preact/hooks";
import { Dialog } from "../../ui";
import { memory, remember } from "../device/memory";
import { useTask } from "../hooks";
import { Form } from "../parts/Form";
import { NameField } from "../parts/NameField";
import { Problem } from "../parts/Notice";
import type { SeatInfo } from "../wire";
import type { Session } from "./session";

interface Props {
  session: Session;
  seat: SeatInfo;
  token: string;
  onClose(): void;
}

export function Rename({ session, seat, token, onClose }: Props) {
  const [name, setName] = useState(seat.unnamed ? memory.value.name : seat.name);
  const task = useTask(name);
  const save = () =>
    task.run(async () => {
      await session.call(token, "PUT", `/seats/${seat.id}/name`, { name });
      if (!session.shared) remember(() => ({ name: name.trim() }));
      onClose();
    });
  return (
    <Dialog title="Change name" onClose={onClose}>
      <Form onSubmit={save}>
        <NameField value={name} autofocus onChange={setName} />
        <Problem text={task.problem} />
        <button type="submit" class="button primary" disabled={task.busy}>
          Use this name
        </button>
      </Form>
    </Dialog>
  );
}
