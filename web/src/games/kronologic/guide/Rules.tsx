import { capitalised, Ruling } from "../../../ui";
import { Reveal } from "../asking/Reader";
import { placeNames, SettingContext } from "../pieces/board";
import { Symbols } from "../pieces/pieces";
import { question } from "../questions";
import type { View } from "../wire";

export function Rules({ view }: { view: View | null }) {
  const byPlace = view?.board.questioned === "place";
  return (
    <SettingContext.Provider value={view}>
      <div class="kr-rules">
        <h3>The idea</h3>
        <p>
          The characters move around a map over six Times. From one Time to the next, each takes one
          passage to a neighbouring place
          {view?.briefing.may_stay ? " or, in this scenario, stays" : ", and nobody stays put"}. You
          know a few positions at the start. Ask questions until you can solve the scenario's
          mystery.
        </p>

        {view && <Case view={view} />}

        <h3>Your turn: one question</h3>
        <ul>
          {byPlace ? (
            <li>
              <b>Place + Time.</b> Everyone hears how many were there. You alone see one of them.
            </li>
          ) : (
            <li>
              <b>Character + Time.</b> Everyone hears how many stood in that character's place,
              counting the character. You alone see one symbol of the place.
            </li>
          )}
          <li>
            <b>Character + place.</b> Everyone hears the number of visits. You alone see the Time of
            one of them.
          </li>
        </ul>
        {view && <Example view={view} />}
        <p>
          A card says the same to whoever asks, so you can repeat a rival's question to see its
          private part. When that part would tell you nothing new, the card shows a <b>replay</b>{" "}
          and you ask again.
        </p>
        <Ruling>
          The first player is drawn at random. A replay card can be asked for only once. Where a
          private part could show several facts, one was drawn at random when the case was made.
        </Ruling>

        <h3>Solving</h3>
        <p>
          Announce an answer whenever you like, even out of turn. All who are right win together. If
          you are wrong, you are out and see the solution, while the others play on without it.
        </p>
        <Ruling>
          After an announcement, each of the others locks in an answer or declines, before any
          answer is judged. The host can set a timer for this, or skip someone who is away. Bots act
          only on their own turn, and you can hold them while you take notes.
        </Ruling>

        <h3>Playing alone</h3>
        <p>
          Every question counts, replays too, and a wrong answer loses. The fewer you ask, the
          better your medal.
          {view?.medals &&
            ` Here, gold is up to ${view.medals.gold} and silver up to ${view.medals.silver}.`}
        </p>
        <Ruling>
          Only a first attempt earns a medal. A campaign or daily case earns one against rivals too,
          by the questions that you asked yourself. The result says if you took hints, or if your
          clues had not yet proved your answer. The medal limits outside the box’s three scenarios
          are ours.
        </Ruling>

        <h3>Your note sheet</h3>
        <ul>
          <li>
            Square marks come from clues, and round ones are yours. Nobody else sees your sheet.
          </li>
          <li>
            A full mark means here, an outline means maybe, and a struck letter means not here.
          </li>
          <li>
            A dashed place is one step from where the chosen character was just before or after.
          </li>
          <li>In the tables, tap a cell again and again to go through its marks or numbers.</li>
          <li>
            Keys: <kbd>1</kbd>–<kbd>6</kbd> choose a character, <kbd>H</kbd> <kbd>M</kbd>{" "}
            <kbd>N</kbd> choose a mark, the arrows move, <kbd>Enter</kbd> marks and <kbd>Ctrl</kbd>+
            <kbd>Z</kbd> undoes. A right click marks not here.
          </li>
        </ul>
        <p class="kr-dim">
          An unofficial adaptation of Kronologic, by Fabien Gridel and Yoann Levet. The cases,
          stories and pictures are our own.
        </p>
      </div>
    </SettingContext.Provider>
  );
}

function Case({ view: { briefing, board } }: { view: View }) {
  return (
    <>
      <h3>{briefing.title}</h3>
      <p class="kr-dim">{briefing.story}</p>
      {briefing.ours ? <Ruling>{briefing.rule}</Ruling> : <p>{briefing.rule}</p>}
      <p>
        <b>{briefing.goal}</b>
      </p>
      <details>
        <summary>Passages{board.symbols.length > 0 && " and symbols"}</summary>
        <ul>
          {board.places.map((place) => (
            <li key={place.name}>
              <b>{place.name}</b> <Symbols place={place} /> {place.symbols.join(", ")} →{" "}
              {place.adjacent.join(", ")}
            </li>
          ))}
        </ul>
      </details>
      {board.id === "babylon" && (
        <Ruling>
          Babylon's passages and symbols are ours, drawn to fit the rulebook's examples.
        </Ruling>
      )}
    </>
  );
}

function Example({ view: { board, wording } }: { view: View }) {
  const [character = "", place = ""] = [board.characters[0], placeNames(board).at(-1)];
  const who = capitalised(wording.characters[character] ?? "");
  const card = {
    question: question({ character, place }),
    count: 2,
    replay: false,
    private: board.times,
  };
  const shared_text = `${who} was ${wording.places[place]} twice.`;
  const private_text = `${who} was there at Time ${board.times}.`;
  return (
    <figure class="kr-reader">
      <figcaption class="kr-dim">A made-up example, and no clue to this case</figcaption>
      <Reveal card={{ ...card, shared_text, private_text, asked_by: [] }} asker={null} />
    </figure>
  );
}
