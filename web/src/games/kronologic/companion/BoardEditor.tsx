import type { ComponentChildren } from "preact";
import { Segmented } from "../../../ui";
import { SettingContext } from "../pieces/board";
import { Glyph } from "../pieces/Glyph";
import { Plan } from "../pieces/Plan";
import { PlaceFace } from "../pieces/pieces";
import { boardOf, type Drawing, MOST, passage, typedNames } from "./drawing";

interface Props {
  drawing: Drawing;
  onChange(drawing: Drawing): void;
}

const NO_WORDING = { characters: {}, places: {} };
const LISTS = { characters: "Characters", places: "Places", symbols: "Symbols, if it has any" };

/** Copying a printed map: for each place, tap its neighbours and its symbols. */
export function BoardEditor({ drawing, onChange }: Props) {
  const board = boardOf(drawing);

  function toggle(list: "passages" | "shown", key: string, label: string, face: ComponentChildren) {
    const on = drawing[list].includes(key);
    const next = on ? drawing[list].filter((other) => other !== key) : [...drawing[list], key];
    return (
      <button
        key={key}
        type="button"
        aria-label={label}
        aria-pressed={on}
        onClick={() => onChange({ ...drawing, [list]: next })}
      >
        {face}
      </button>
    );
  }

  const field = (key: "name" | keyof typeof LISTS, label: string) => (
    <label key={key}>
      <span class="ui-label">{label}</span>
      <input
        value={drawing[key]}
        maxLength={key === "name" ? 40 : 340}
        onInput={(event) => onChange({ ...drawing, [key]: event.currentTarget.value })}
      />
      {key !== "name" && typedNames(drawing[key]).length > MOST[key] && (
        <span class="ui-error">Only the first {MOST[key]} fit on a board.</span>
      )}
    </label>
  );

  return (
    <SettingContext.Provider value={{ board, wording: NO_WORDING }}>
      <details>
        <summary>Names and Times</summary>
        <div class="kr-names">
          {field("name", "Board")}
          {Object.entries(LISTS).map(([key, label]) =>
            field(key as keyof typeof LISTS, `${label}, with commas`),
          )}
          <Segmented
            label="Times"
            value={drawing.times}
            options={[2, 3, 4, 5, 6].map((times) => ({ value: times, label: times }))}
            onChange={(times) => onChange({ ...drawing, times })}
          />
        </div>
      </details>
      <p class="kr-dim">Tap each place’s neighbours and symbols. A passage runs both ways.</p>
      <div class="kr-drawing">
        {board.places.map(({ name }, n) => (
          <fieldset key={n} class="kr-panel">
            <legend>{name}</legend>
            <div>
              {board.places.map(
                (other, k) =>
                  k !== n &&
                  toggle("passages", passage(n, k), `${name} to ${other.name}`, other.name),
              )}
            </div>
            <div>
              {board.symbols.map((symbol, k) =>
                toggle(
                  "shown",
                  `${n}-${k}`,
                  `${name} shows ${symbol}`,
                  <>
                    <Glyph symbol={symbol} /> {symbol}
                  </>,
                ),
              )}
            </div>
          </fieldset>
        ))}
      </div>
      <div class="kr-city" aria-hidden="true">
        <Plan>
          {(place) => (
            <div class="kr-piece kr-place">
              <PlaceFace place={place} />
            </div>
          )}
        </Plan>
      </div>
    </SettingContext.Provider>
  );
}
