import { useState } from "preact/hooks";
import { Dialog, Segmented } from "../../../ui";
import { describe } from "../describe";
import { Sought } from "../parts/Prose";
import { matches, wordsOf } from "../parts/search";
import { Episode } from "../story/Episode";
import { episodesOf, isAside, type Episode as Lines } from "../story/episodes";
import { type Table, useTable } from "../table";

const FILTERS = {
  All: () => true,
  Finds: (lines: Lines) => lines.some(({ event }) => event.type === "card-taken"),
  Pictures: (lines: Lines) => lines.some(({ event }) => event.type === "picture"),
  "Failed tries": (lines: Lines) =>
    lines.some(({ event }) => event.type === "nothing" || (event.type === "acted" && event.failed)),
};
type Filter = keyof typeof FILTERS;

function textOf({ view, players }: Table, lines: Lines): string {
  const parts = lines.flatMap(({ event }) => [
    describe(event, players, view),
    ...(event.type === "acted" ? [event.number, event.location, event.code, ...event.cards] : []),
  ]);
  return parts.join(" ");
}

/** All that the team has read, newest first. */
export function Journal({ search: initial = "", onClose }: { search?: string; onClose(): void }) {
  const table = useTable();
  const [search, setSearch] = useState(initial);
  const [filter, setFilter] = useState<Filter>("All");

  const found = episodesOf(table.log)
    .filter((lines) => FILTERS[filter](lines) && !lines.every(({ event }) => isAside(event)))
    .filter((lines) => matches(textOf(table, lines), search))
    .reverse();

  return (
    <Dialog title="Journal" class="adv-sheet adv-journal" onClose={onClose}>
      <div class="adv-journal-tools">
        <input
          type="search"
          aria-label="Search the journal"
          placeholder="Search for a word or a number"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <Segmented
          label="Show"
          hideLabel
          options={(Object.keys(FILTERS) as Filter[]).map((value) => ({ value, label: value }))}
          value={filter}
          onChange={setFilter}
        />
        <p class="ui-hint" role="status">
          {found.length === 0
            ? "Nothing like that has been read yet."
            : `${found.length} ${found.length === 1 ? "entry" : "entries, newest first"}`}
        </p>
      </div>
      <Sought.Provider value={wordsOf(search)}>
        {found.map((lines) => (
          <Episode key={lines[0].index} lines={lines} />
        ))}
      </Sought.Provider>
    </Dialog>
  );
}
