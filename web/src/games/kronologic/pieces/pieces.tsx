/** The small parts of the box: portraits, tiles, medals. */
import type { ComponentChildren } from "preact";
import { picture } from "../art";
import type { Grid, Place } from "../wire";
import { hue, initial, placeNames, useBoard } from "./board";
import { Glyph } from "./Glyph";

/** The inside of a button: a picture for the eye, and a label for screen readers. */
export function Face({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <>
      <span class="sr-only">{label}</span>
      <span class="kr-face" aria-hidden="true">
        {children}
      </span>
    </>
  );
}

export function Portrait({ character }: { character: string }) {
  const board = useBoard();
  return (
    <span class="kr-portrait" style={hue(board.characters, character)} aria-hidden="true">
      <img src={picture("character", character)} alt="" draggable={false} />
      <b translate={false}>{initial(board, character)}</b>
    </span>
  );
}

/** A character's letter, in its colour. */
export function Initial({ character }: { character: string }) {
  const board = useBoard();
  return (
    <span
      class="kr-initial"
      translate={false}
      style={hue(board.characters, character)}
      aria-hidden="true"
    >
      {initial(board, character)}
    </span>
  );
}

function Scene({ place }: { place: string }) {
  const board = useBoard();
  const src = picture("place", place);
  return <img class="kr-scene" style={hue(placeNames(board), place)} src={src} alt="" />;
}

export function Symbols({ place }: { place: Place }) {
  return (
    <span class="kr-symbols" title={place.symbols.join(", ")}>
      {place.symbols.map((symbol) => (
        <Glyph key={symbol} symbol={symbol} />
      ))}
    </span>
  );
}

/** A place's name where there is room for ten letters. A longer one narrows, and keeps its height. */
export function PlaceName({ place }: { place: string }) {
  return (
    <span class="kr-place-name" style={{ "--letters": place.length }}>
      {place}
    </span>
  );
}

/** The face of a place on the big map. */
export function PlaceFace({ place }: { place: Place }) {
  return (
    <>
      <Scene place={place.name} />
      <span class="kr-piece-name">{place.name}</span>
      <Symbols place={place} />
    </>
  );
}

export function Dial({ time }: { time: number | string }) {
  return (
    <span class="kr-dial" aria-hidden="true">
      {time}
    </span>
  );
}

export type Things = Grid["rows_of"];

/** The picture of any one thing that a question or an answer can name. */
export function Emblem({ of, value }: { of: Things; value: string | number }) {
  if (of === "character") return <Portrait character={String(value)} />;
  if (of === "place") return <Scene place={String(value)} />;
  return of === "symbol" ? <Glyph symbol={String(value)} /> : <Dial time={value} />;
}

export type Metal = "gold" | "silver" | "bronze";

/** The medals are magnifying glasses. Their stars tell them apart without colour. */
export function Medal({ metal }: { metal: Metal }) {
  const stars = {
    gold: [
      [20, 13],
      [13.5, 24],
      [26.5, 24],
    ],
    silver: [
      [13.5, 20],
      [26.5, 20],
    ],
    bronze: [[20, 20]],
  }[metal];
  return (
    <svg class={`kr-medal ${metal}`} viewBox="0 0 48 48" role="img" aria-label={`${metal} medal`}>
      <path d="M33 33l11 11" stroke="currentColor" stroke-width="7" stroke-linecap="round" />
      <circle cx="20" cy="20" r="17.5" fill="#24122e" stroke="currentColor" stroke-width="4.5" />
      <path d="M4 15A17 17 0 0 1 15 4" fill="none" stroke="#fff" stroke-linecap="round" />
      {stars.map(([x, y]) => (
        <path
          key={x}
          d={`M${x} ${y}m0-6l1.8 4.2 4.2 1.8-4.2 1.8-1.8 4.2-1.8-4.2-4.2-1.8 4.2-1.8z`}
          fill="currentColor"
        />
      ))}
    </svg>
  );
}
