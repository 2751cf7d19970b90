import { useState } from "preact/hooks";
import { Dialog } from "../../ui";
import { knownTable, rememberOptions } from "../device/memory";
import { useTask } from "../hooks";
import { Problem } from "../parts/Notice";
import { OptionsForm, useOffer } from "../parts/OptionsForm";
import type { Session } from "../table/session";

export function OptionsDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const { code, game, hostToken, call } = session;
  const offer = useOffer(game);
  const [options, setOptions] = useState(knownTable(code).options ?? {});
  const task = useTask();

  const apply = () =>
    task.run(async () => {
      await call(hostToken, "PUT", "/options", { options });
      rememberOptions(code, options);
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
          disabled={!offer.value || task.busy}
          onClick={apply}
        >
          Use these options
        </button>
      }
    >
      <div class="sh-stack">
        <OptionsForm game={game} offer={offer} options={options} onChange={setOptions} />
        <Problem text={task.problem} />
      </div>
    </Dialog>
  );
}
