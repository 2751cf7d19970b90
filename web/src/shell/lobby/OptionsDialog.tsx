import { useState } from "preact/hooks";
import { Dialog } from "../../ui";
import { useLoaded, useTask } from "../hooks";
import { Problem } from "../parts/Notice";
import { OptionsForm, useOffer } from "../parts/OptionsForm";
import type { Session } from "../table/session";
import { useCover } from "../table/useCover";
import type { TableOptions } from "../wire";

export function OptionsDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const { code, game, hostToken, call } = session;
  const offer = useOffer(game);
  const stored = useLoaded(code, () => call<TableOptions>(hostToken, "GET", "/options"));
  const cover = useCover(session);
  const [changed, setOptions] = useState<object>();
  const options = changed ?? stored.value?.options;
  const [fault, setFault] = useState<string | null>(null);
  const task = useTask(options, fault);

  const apply = () =>
    task.run(async () => {
      if (fault) throw new Error(fault);
      await call(hostToken, "PUT", "/options", { options });
      onClose();
    });

  return (
    <Dialog
      title="Options"
      class="sh-options-dialog"
      onClose={onClose}
      footer={
        <button
          type="button"
          class="button primary"
          disabled={!offer.value || !options || task.busy}
          onClick={apply}
        >
          Use these options
        </button>
      }
    >
      <div class="sh-stack">
        {options && (
          <OptionsForm
            game={game}
            offer={offer}
            options={options}
            solo={session.players.length === 1}
            preview={cover?.preview}
            onChange={setOptions}
            onFault={setFault}
          />
        )}
        <Problem text={stored.problem ?? task.problem} />
      </div>
    </Dialog>
  );
}
