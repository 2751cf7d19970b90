import type { ComponentChildren } from "preact";
import Bulb from "~icons/lucide/lightbulb";
import Book from "~icons/lucide/notebook-pen";
import {
  cardOf,
  characterOf,
  levelMark,
  levelName,
  levelOf,
  locationOf,
  newsOn,
  shownId,
} from "../lookup";
import { Picture } from "../parts/Picture";
import { Portrait } from "../parts/Portrait";
import { isPlayer, type Table, useTable } from "../table";
import type { Selection } from "./useSelection";

const MARKS = { unexplored: "Unexplored", changed: "Changed", explored: "Explored" };

interface Description {
  picture: ComponentChildren;
  title: string;
  aside?: string;
  text?: string;
}

function description(table: Table, { card: held, subject }: Selection): Description | undefined {
  const { view } = table;
  const { kind, id } = subject;
  const card = kind === "card" && cardOf(view, id);
  if (card) {
    const picture = (
      <button type="button" class="adv-thumb" onClick={() => table.open({ name: "card", card })}>
        <Picture art={card.art} name={card.name} />
        <span class="sr-only">Enlarge {card.name}</span>
      </button>
    );
    return { picture, title: card.name, aside: shownId(id), text: card.text };
  }
  const location = kind === "location" && locationOf(view, id);
  if (location) {
    const tool = cardOf(view, held);
    return {
      picture: <span class={`adv-plate ${location.mark}`}>{id}</span>,
      title: tool ? `${tool.name} + ${location.name}` : location.name,
      aside: tool ? undefined : MARKS[location.mark],
    };
  }
  const character = kind === "character" && characterOf(view, id);
  if (character) {
    const { name, role, text, seat } = character;
    const player = table.players.length > 1 && `played by ${table.players[seat ?? 0]?.name}`;
    const aside = [role, player].filter(Boolean).join(", ");
    return { picture: <Portrait character={character} />, title: name, aside, text };
  }
  const level = levelOf(view, id);
  if (!level) return undefined;
  const news = newsOn(level);
  return {
    picture: <span class="adv-plate explored">{levelMark(view, id)}</span>,
    title: levelName(view, id),
    aside: !level.scene ? "Unseen" : news ? `${news} to explore` : "All explored",
  };
}

interface Props {
  selection: Selection;
  /** Whether to offer its journal entries and hints. */
  tools: boolean;
  children: ComponentChildren;
}

/** What the touched thing is. */
export function Summary({ selection, tools, children }: Props) {
  const table = useTable();
  const { kind, id } = selection.subject;
  const about = description(table, selection);
  const topical = tools && (kind === "card" || kind === "location");
  const read = kind === "location" && locationOf(table.view, id)?.mark === "explored";
  return (
    <div class="adv-summary">
      {about?.picture}
      <div>
        <div class="adv-summary-head">
          <h2>
            {about?.title} {about?.aside && <small>{about.aside}</small>}
          </h2>
          {topical && read && (
            <button type="button" onClick={() => table.open({ name: "journal", search: id })}>
              <Book /> Reread
            </button>
          )}
          {topical && isPlayer(table) && (
            <button type="button" onClick={() => table.open({ name: "hints", about: id })}>
              <Bulb /> Hint
            </button>
          )}
        </div>
        {about?.text && <p class="adv-summary-text">{about.text}</p>}
        {children}
      </div>
    </div>
  );
}
