import { useState } from "preact/hooks";
import { counted, Dialog } from "../../ui";
import { statusOf, titleOf } from "../home/TableRow";
import { download, request } from "../net/api";
import { Confirm, type Question } from "../parts/Confirm";
import { CopyLink, Qr } from "../parts/Share";
import { attempt } from "../parts/Toasts";
import { paths } from "../route";
import type { TableState, TableSummary, Ticket } from "../wire";

interface Props {
  table: TableSummary;
  token: string;
  onClose(): void;
}

/** What the server's owner can do about one table. */
export function Manage({ table, token, onClose }: Props) {
  const { code, game, status, players, moves } = table;
  const [question, setQuestion] = useState<Question | null>(null);
  const [link, setLink] = useState<{ name: string; path: string } | null>(null);
  const path = `owner/tables/${code}`;
  const title = `${titleOf(table)} (${code})`;
  const saveMatch = () => download(`${path}/export`, `${game}-${code}.json`, token);

  const recover = (name: string): Question => ({
    title: `Make a new link for ${name}?`,
    text: "The device that holds this seat now is shut out, and whoever opens the link sees all that the seat knows.",
    verb: "Make the link",
    async run() {
      // A seat's number can shift in a lobby, and its id cannot.
      const { seats } = (await request<TableState>("GET", `tables/${code}`)).table;
      const seat = seats.find((one) => one.name === name)?.id;
      if (!seat) throw new Error(`${name} is no longer at this table.`);
      const ticket = await request<Ticket>("POST", `${path}/recover`, { token, body: { seat } });
      setLink({ name, path: paths.seat(code, ticket.token) });
    },
  });
  const exporting: Question = {
    title: "Export a game in progress?",
    text: "The file holds every secret of the game, so don’t open it if you are playing.",
    verb: "Export",
    run: saveMatch,
  };
  const ending: Question = {
    title: `End ${title}?`,
    text: "Nobody wins, and it cannot be taken up again.",
    verb: "End the game",
    run: () => request("POST", `${path}/end`, { token }).then(onClose),
  };
  const deleting: Question = {
    title: `Delete ${title}?`,
    text: "Its moves, notes and chat are removed for good, and it leaves the standings.",
    verb: "Delete",
    run: () => request("DELETE", path, { token }).then(onClose),
  };

  if (link) {
    return (
      <Dialog title={`${link.name}’s new link`} onClose={onClose}>
        <div class="sh-stack">
          <p>It is shown only this once. Give it to {link.name} alone.</p>
          <Qr path={link.path} />
          <CopyLink path={link.path} label="Link to this seat" />
        </div>
      </Dialog>
    );
  }
  if (question) return <Confirm question={question} onClose={() => setQuestion(null)} />;
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="sh-stack">
        <p class="sh-dim">
          {statusOf(table)} · {counted(moves, "move")}
        </p>
        <fieldset>
          <legend class="ui-label">Recover a lost seat</legend>
          <div class="sh-row">
            {players.map((name) => (
              <button
                key={name}
                type="button"
                class="button"
                onClick={() => setQuestion(recover(name))}
              >
                {name}
              </button>
            ))}
          </div>
        </fieldset>
        <div class="sh-row sh-spread">
          {status !== "lobby" && (
            <button
              type="button"
              class="button"
              onClick={() => (status === "playing" ? setQuestion(exporting) : attempt(saveMatch()))}
            >
              Export
            </button>
          )}
          {status === "playing" && (
            <button type="button" class="button danger" onClick={() => setQuestion(ending)}>
              End
            </button>
          )}
          <button type="button" class="button danger" onClick={() => setQuestion(deleting)}>
            Delete
          </button>
        </div>
      </div>
    </Dialog>
  );
}
