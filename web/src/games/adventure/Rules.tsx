import { Ruling } from "../../ui";
import { capital } from "./lookup";
import type { View } from "./wire";

const WORDS = { level: "level", elevator: "elevator", alarm: "alarm", major_alarm: "major alarm" };

export function Rules({ view }: { view: View | null }) {
  const { level, elevator, alarm, major_alarm: major } = view?.words ?? WORDS;
  const limit = view?.alarm?.limit ?? "its limit";
  return (
    <div class="adv-rules">
      <p class="adv-prose">
        You are one team inside one story. Explore places, collect cards and work out what goes with
        what, until you reach an ending. Everyone sees everything, so talk it over. A lone player
        runs two characters.
      </p>

      {view?.free_play !== false && (
        <>
          <h3>Free play</h3>
          <p>
            With free play on, there are no turns. Touch a place and your character goes there; use
            a teammate’s card and it comes to you. Of your own two characters, the one who would go
            unnoticed is sent. To move one yourself, touch their portrait and then a {level}.
          </p>
          <Ruling>
            Free play is ours. Someone who is held stays put, and where you stand still matters.
          </Ruling>
        </>
      )}

      <h3>{view?.free_play ? "Actions" : "Your turn: one action"}</h3>
      <dl>
        <dt>Explore a place</dt>
        <dd>
          Touch its number. A lit number is unexplored, or has changed since you were there. You may
          go back as often as you like.
        </dd>
        <dt>Use a card on a place</dt>
        <dd>Drag it there, or touch the card and then the place.</dd>
        <dt>Combine two cards</dt>
        <dd>
          Drag one onto the other, or touch both. A try that leads nowhere still ends the turn.
        </dd>
      </dl>
      <Ruling>
        Working a lock is a fourth action. A right answer works even if you never found its clues.
        Choices within an entry are free, and so is touching something hidden in a picture.
      </Ruling>

      {!view?.free_play && (
        <>
          <h3>Getting about</h3>
          <p>
            Before the action you may travel to another {level}, changing {elevator} as often as
            needed. Touch that {level} and then a place, and the route is planned for you. The first
            visitor reveals a {level}. Anyone waiting inside travels along. Pass lets your turn go
            by: you wait inside, if anything stops where you are.
          </p>
          <Ruling>
            Calling an {elevator} brings its passengers too. Passing through a {level}, or changing
            there, does not reveal it.
          </Ruling>

          <h3>Sharing cards</h3>
          <p>
            Just before and just after your turn, swap any cards with teammates on your {level}:
            drag a card onto its new owner. A card with a padlock stays with its holder.
          </p>
          <Ruling>
            There is no button to end a turn. You can still swap until the next player moves. If you
            use a card that a teammate could hand you, they do.
          </Ruling>
        </>
      )}

      {view?.alarm !== null && (
        <>
          <h3>{capital(alarm)}</h3>
          <p>
            Places carry symbols, and so do some cards. When you act at a place, the {alarm} rises
            by 1 for each of your cards with its symbol. A red number shows this beforehand. What
            you then do there can raise it further. Reaching {limit} counts as one {major}.
          </p>
          <Ruling>
            After that the {alarm} returns to 0, and the action goes on. A character who cannot move
            may still swap, combine or pass.
          </Ruling>
        </>
      )}

      <h3>Scoring</h3>
      <p>
        Each chapter is scored as it ends, and some cards count at the very end. The score never
        changes the story. Hints cost nothing.
      </p>
      <Ruling>
        All point values are ours. A chapter loses 1 point for each step of {alarm} at its end, and{" "}
        {view?.alarm?.penalty ?? "several"} for each {major}. You are warned before a choice that
        loses points for good.
      </Ruling>

      <h3>By keyboard</h3>
      <p>
        <kbd>Tab</kbd> and the arrow keys move between places and cards, <kbd>Enter</kbd> touches
        one, and <kbd>Esc</kbd> puts a card down. On a lock, the arrow keys turn a dial or move a
        slider.
      </p>
    </div>
  );
}
