import { useState } from "preact/hooks";
import { capitalised, counted, Dialog, Segmented } from "../../ui";
import { memory, remember } from "../device/memory";
import { useTask } from "../hooks";
import type { Game } from "../net/server";
import { createTable, DEFAULT_NAME, startWithBots } from "../net/tables";
import { Form } from "../parts/Form";
import { NameField } from "../parts/NameField";
import { Problem } from "../parts/Notice";
import { OptionsForm, useOffer } from "../parts/OptionsForm";
import { go, paths } from "../route";

export type Company = "alone" | "friends";

interface Props {
  game: Game;
  company: Company;
  /** The options to begin with. */
  preset?: object;
  onClose(): void;
}

/** Alone, the game starts at once. With friends, it opens a lobby. */
export function NewTable({ game, company, preset = {}, onClose }: Props) {
  const offer = useOffer(game);
  const [name, setName] = useState(memory.value.name);
  const [title, setTitle] = useState("");
  const [options, setOptions] = useState(preset);
  const [fault, setFault] = useState<string | null>(null);
  const [chosenBots, setBots] = useState<string[] | null>(null);
  const usualBots = offer.value?.module.soloBots ?? [];
  const bots = chosenBots ?? usualBots;
  const fewest = usualBots.length || 1;
  const most = offer.value?.module.mostBots ?? fewest;
  const task = useTask(options, fault);
  const alone = company === "alone";

  const create = (atOnce: boolean) =>
    task.run(async () => {
      if (fault) throw new Error(fault);
      const ticket = await createTable(
        game.id,
        alone ? name.trim() || DEFAULT_NAME : name,
        options,
        title,
      );
      remember(() => ({ name: name.trim() }));
      if (atOnce) await startWithBots(ticket, bots);
      go(paths.table(ticket.code));
    });

  const start = bots.length > 0 ? `Start against ${counted(bots.length, "bot")}` : "Start solo";
  return (
    <Dialog
      title={game.title}
      class="sh-options-dialog"
      onClose={onClose}
      footer={
        <>
          {alone && bots.length > 0 && (
            <button type="button" class="button" onClick={() => create(false)}>
              Pick seats
            </button>
          )}
          <button type="submit" form="new-table" class="button primary" disabled={!offer.value}>
            {task.busy ? "Setting up…" : alone ? start : "Open the table"}
          </button>
        </>
      }
    >
      <div class="sh-stack">
        <Form id="new-table" onSubmit={() => create(alone)}>
          <NameField value={name} fallback={alone ? DEFAULT_NAME : undefined} onChange={setName} />
          {!alone && (
            <label class="sh-field">
              <span class="ui-label">Table name (optional)</span>
              <input
                type="text"
                value={title}
                placeholder={`Friday ${game.title}`}
                maxLength={40}
                autocomplete="off"
                onInput={(event) => setTitle(event.currentTarget.value)}
              />
            </label>
          )}
        </Form>
        {alone && offer.value && game.bot_levels.length > 0 && (
          <Segmented
            label="Opponents"
            value={bots[0] ?? ""}
            options={[...(usualBots.length > 0 ? [] : [""]), ...game.bot_levels].map((level) => ({
              value: level,
              label: capitalised(level || "none"),
            }))}
            onChange={(level) => setBots(level ? Array(bots.length || fewest).fill(level) : [])}
          />
        )}
        {alone && bots.length > 0 && most > fewest && (
          <Segmented
            label="Number of bots"
            value={bots.length}
            options={Array.from({ length: most - fewest + 1 }, (_, extra) => ({
              value: fewest + extra,
              label: fewest + extra,
            }))}
            onChange={(count) => setBots(Array(count).fill(bots[0]))}
          />
        )}
        <OptionsForm
          game={game}
          offer={offer}
          options={options}
          solo={alone && bots.length === 0}
          onChange={setOptions}
          onFault={setFault}
        />
        <Problem text={task.problem} />
      </div>
    </Dialog>
  );
}
