import { SeatBadge } from "../../../ui";
import { Skyline } from "../board/Skyline";
import { colorOf, nameOf, symbolOf, together } from "../lookup";
import { Picture } from "../parts/Picture";
import { SymbolMark } from "../parts/SymbolMark";
import { isPlayer, listed, useTable } from "../table";
import type { CharacterView } from "../wire";

function Candidate({ character }: { character: CharacterView }) {
  const table = useTable();
  const { view, players } = table;
  const pick = listed(table, "pick").find((action) => action.character === character.id);
  const player = character.seat === null ? undefined : players[character.seat];
  return (
    <button
      type="button"
      class="adv-candidate"
      aria-pressed={player !== undefined && player.seat === table.seat}
      aria-disabled={!pick}
      data-taken={player !== undefined}
      style={{ "--who": player && colorOf(view, character) }}
      onClick={() => pick && table.play(pick)}
    >
      <Picture art={character.art} name={character.name} />
      <span class="adv-candidate-body">
        <strong>{character.name}</strong>
        <span class="adv-eyebrow">{character.role}</span>
        <span class="adv-candidate-text">{character.text}</span>
        {character.cards.map((card) => (
          <span key={card.id} class={`adv-fact ${card.symbol ? "bad" : ""}`}>
            <SymbolMark id={card.symbol} /> {card.name}
            <span class="sr-only">{symbolOf(view, card.symbol)?.name}</span>
          </span>
        ))}
      </span>
      {player && (
        <span class="adv-candidate-player">
          <SeatBadge player={player} /> {player.seat === table.seat ? "You" : player.name}
        </span>
      )}
    </button>
  );
}

function Start() {
  const table = useTable();
  const { view, players, seat, busy, play } = table;
  const begins = listed(table, "begin");
  const [first] = begins;
  if (first && view.free_play) {
    return (
      <button type="button" class="button primary" disabled={busy} onClick={() => play(first)}>
        Begin
      </button>
    );
  }
  if (begins.length > 0) {
    return (
      <>
        <p>Who goes first?</p>
        {begins.map((begin) => (
          <button
            type="button"
            key={begin.character}
            class="button primary"
            disabled={busy}
            onClick={() => play(begin)}
          >
            {nameOf(view, begin.character)} starts
          </button>
        ))}
      </>
    );
  }
  if (players.length === 1 && isPlayer(table)) {
    const mine = view.characters.filter((it) => it.seat === seat).map(({ id }) => id);
    const picks = listed(table, "pick").slice(0, 2 - mine.length);
    const team = [...mine, ...picks.map(({ character }) => character)];
    return (
      <button
        type="button"
        class="button primary"
        disabled={busy}
        onClick={() => play(...picks, { type: "begin", character: team[0] ?? "" })}
      >
        Begin with {together(team.map((id) => nameOf(view, id)))}
      </button>
    );
  }
  if (seat !== null && table.activeSeats.includes(seat)) return <p>Pick the one you will play.</p>;
  const undecided = table.activeSeats.map((it) => players[it]?.name ?? "");
  return <p role="status">Waiting for {together(undecided)}…</p>;
}

/** Before the story: everyone takes a character, and a lone player takes two. */
export function Picking() {
  const table = useTable();
  const { view, players } = table;
  const handicapped = view.characters.some(({ cards }) => cards.some((card) => card.symbol));
  const task = players.length === 1 ? "Choose two characters" : "Choose your character";
  return (
    <div class="adv-picking">
      <Skyline />
      <div class="adv-picking-body">
        <header class="adv-chapter">
          <span class="adv-eyebrow">{view.title}</span>
          <h2>{isPlayer(table) ? task : "The team is gathering"}</h2>
        </header>
        <div class="adv-cast">
          {view.characters.map((character) => (
            <Candidate key={character.id} character={character} />
          ))}
        </div>
      </div>
      <footer>
        {handicapped && (
          <small>A red card raises the {view.words.alarm} at places with its symbol.</small>
        )}
        <Start />
      </footer>
    </div>
  );
}
