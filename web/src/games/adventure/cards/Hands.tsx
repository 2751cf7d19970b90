import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import Pile from "~icons/lucide/files";
import { useElementSize } from "../../../ui";
import { cardOf, colorOf, levelName, statusOf, triedWith } from "../lookup";
import { Details } from "../parts/Details";
import { Portrait } from "../parts/Portrait";
import { TriedMark, triedLabel } from "../parts/TriedMark";
import { isMyTurn, isPlayer, listed, useTable } from "../table";
import type { Pointer } from "../turn/useSelection";
import type { CardView, CharacterView } from "../wire";
import { CardFace } from "./CardFace";
import { rowsFor, spanOf } from "./tray";

function Card({ card, pointer }: { card: CardView; pointer: Pointer }) {
  const { view } = useTable();
  const tried = triedWith(view, pointer.inHand, card.id);

  return (
    <button
      type="button"
      class="adv-card"
      aria-description={card.text}
      data-lifted={pointer.drag?.card === card.id}
      data-burden={card.bound}
      {...pointer.bind({ kind: "card", id: card.id })}
      onPointerDown={(event) => pointer.grab(card.id, event)}
    >
      <CardFace card={card} />
      <TriedMark tried={tried} />
      <Details of={[triedLabel(tried)]} />
    </button>
  );
}

interface HandProps {
  character: CharacterView;
  pointer: Pointer;
  rows: number;
}

function Hand({ character, pointer, rows }: HandProps) {
  const table = useTable();
  const { view, players } = table;
  const status = statusOf(character);
  const place = status?.name ?? levelName(view, character.level);
  const player = players.length > 1 && players[character.seat ?? 0]?.name;
  const welcomes = listed(table, "give").some(
    ({ card, to }) => card === pointer.inHand && to === character.id,
  );
  return (
    <section
      class="adv-hand"
      aria-label={`${character.name}’s cards`}
      data-active={view.turn?.character === character.id}
      data-drop={`character:${character.id}`}
      style={{ "--who": colorOf(view, character), "--span": spanOf(character.cards.length, rows) }}
    >
      <button
        type="button"
        class="adv-owner"
        data-welcomes={welcomes}
        {...pointer.bind({ kind: "character", id: character.id })}
      >
        <Portrait character={character} />
        <strong>{character.name}</strong>
        <small data-stuck={status !== undefined}>{welcomes ? "Give" : place}</small>
        {player && <span class="sr-only">played by {player}</span>}
      </button>
      {character.cards.map((card) => (
        <Card key={card.id} card={card} pointer={pointer} />
      ))}
    </section>
  );
}

/** Everyone's cards, face up, and a pile for those that lie on the table. */
export function Hands({ pointer, covered }: { pointer: Pointer; covered: boolean }) {
  const table = useTable();
  const { view, open } = table;
  const tray = useRef<HTMLDivElement>(null);
  const [measure, { width }] = useElementSize();
  useLayoutEffect(() => measure(tray.current), []);
  const sizes = view.characters.map(({ cards }) => cards.length);
  const rows = rowsFor(
    view.table.length > 0 ? [...sizes, 0] : sizes,
    tray.current && width
      ? width / Number.parseFloat(getComputedStyle(tray.current).fontSize)
      : Number.POSITIVE_INFINITY,
  );
  // A player who is waiting keeps their own cards in sight, to plan with.
  const foremost =
    isPlayer(table) && !isMyTurn(table)
      ? view.characters.find(({ seat }) => seat === table.seat)?.id
      : view.turn?.character;
  const [scrolls, setScrolls] = useState(false);
  useEffect(() => {
    if (tray.current) setScrolls(tray.current.scrollHeight > tray.current.clientHeight);
  });
  useEffect(() => {
    const owner = tray.current?.querySelector<HTMLElement>(`[data-drop="character:${foremost}"]`);
    if (owner && !pointer.inHand) tray.current?.scrollTo({ top: owner.offsetTop - 8 });
  }, [foremost]);
  useEffect(() => {
    // The dock grows to describe a touched card, and would otherwise hide it.
    if (pointer.drag) return;
    tray.current
      ?.querySelector(`[data-drop="card:${pointer.inHand}"]`)
      ?.scrollIntoView({ block: "nearest" });
  }, [pointer.inHand]);

  return (
    <div
      class="adv-hands"
      ref={tray}
      data-scrolls={scrolls}
      data-rows={rows}
      data-lesson={covered ? undefined : "cards"}
    >
      {view.characters.map((character) => (
        <Hand key={character.id} character={character} pointer={pointer} rows={rows} />
      ))}
      {view.table.length > 0 && (
        <div class="adv-hand">
          <button type="button" class="adv-owner" onClick={() => open({ name: "mission" })}>
            <span class="adv-portrait">
              <Pile />
            </span>
            <strong>Team</strong>
            <small>
              {view.table.length} {view.table.length === 1 ? "card" : "cards"}
            </small>
          </button>
        </div>
      )}
    </div>
  );
}

/** The card that follows the pointer. */
export function DraggedCard({ pointer: { drag } }: { pointer: Pointer }) {
  const card = cardOf(useTable().view, drag?.card ?? null);
  if (!drag || !card) return null;
  return (
    <div class="adv-card adv-dragged" style={{ left: `${drag.x}px`, top: `${drag.y}px` }}>
      <CardFace card={card} />
    </div>
  );
}
