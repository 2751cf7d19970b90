import { counted, Ruling } from "../../../ui";
import { Pawn } from "../art/Pawn";
import { BadgeIcon, TileFace } from "../art/tiles";
import type { Verb } from "../turn/intent";
import { WORDING } from "../turn/verbs";
import type { Setup, UnitType, VariantEntry, View } from "../wire";
import { byPlayers, eraFigures, unitFigures, unitList } from "../words";

/** What a lobby has chosen. */
export interface Preview {
  setup: Setup;
  variant: VariantEntry;
}

const PORTALS: Record<Setup["portal"], string> = {
  anywhere:
    "Any unit on the map can pay, even one in your House, and the portal can go on any era.",
  field: "The unit that pays must be outside your House. The portal can go on any era.",
  here: "The portal opens on the era of the unit that pays.",
};

/** It gives the figures of the table or its lobby, and away from both those of the standard game. */
export function Rules({ view, preview }: { view: View | null; preview?: unknown }) {
  const setup = view?.setup ?? (preview as Preview | undefined)?.setup;
  const targets = view ? [view.target] : setup?.targets;
  const crew = setup?.crew ?? 3;
  return (
    <div class="ch-rules">
      <p class="ch-lead">
        Lay out a map of eras, then send your units to take them. The first player with{" "}
        <strong>{targets ? goal(targets) : "enough points"}</strong> wins.
      </p>
      {!setup && (
        <p class="ui-hint">
          These are the standard rules. At a table, this sheet shows its own target, units, tiles
          and house rules.
        </p>
      )}
      <ul class="ch-figures">
        <li>
          <BadgeIcon kind="tl" value={3} />
          <span>
            <strong>Timeline (TL).</strong> Where the era falls in history. A bridge joins touching
            eras that are one step apart.
          </span>
        </li>
        <li>
          <BadgeIcon kind="vp" value={3} />
          <span>
            <strong>Points (VP).</strong> What it scores for the player who controls it.
          </span>
        </li>
        <li>
          <BadgeIcon kind="re" value={4} />
          <span>
            <strong>Resistance (RE).</strong> How hard it is to take.
          </span>
        </li>
      </ul>

      {setup && <Units setup={setup} />}

      <h3>Setting up</h3>
      <ol>
        <li>
          From secret hands, take turns to lay tiles until the map has{" "}
          {view ? view.map_size : `${setup?.tiles_per_player ?? 3} for each player`}. An era goes
          beside one that is a single step away in time, or beside a TimeWarp. With no tile that
          fits, you may trade one for a new tile that everyone sees, or pass. If the new tile fits,
          lay it
          {setup?.may_keep_draw === false ? "." : " or pass."}
        </li>
        <li>
          Last player first, build your House beside an era and away from other Houses. Only your
          own units may enter it. Nobody enters a TimeWarp.
        </li>
        <li>
          Your leader starts there, with{" "}
          {typeof crew === "number"
            ? `${counted(crew, "unit")} of your choice`
            : unitList(crew) || "nobody else"}
          .
        </li>
      </ol>
      <Ruling>
        Tiles touch by edges, not corners. A TimeWarp fits beside any tile but a House. Hands shrink
        if the pool is small. After a lap in which nobody lays a tile, you must swap. A setup that
        gets stuck is dealt again.
      </Ruling>

      <h3>A round</h3>
      <p>Everyone rolls two dice. From the highest down, each player takes one of six actions.</p>
      <Ruling>
        Tied players roll again. You may pass. An action without a roll can be undone until somebody
        else acts, unless it ends the round. A unit that leaves the map, for any reason, goes to
        your reserve.
      </Ruling>

      <Heading verb="move" />
      <p>
        Walk one unit over bridges, as far as its movement allows. A unit that jumps may also cross
        to any touching era, and pays the gap in time.
      </p>
      <Ruling>
        A jump costs at least 1, and so does a step into or out of your House. Units share tiles
        freely and never block the way.
      </Ruling>

      <Heading verb="control" />
      <p>
        A unit with influence tries to take the unclaimed era under it. Roll the ten-sided die and
        add the influence. You succeed if that beats the resistance plus 1 for each enemy unit
        there. Your units on the era leave whatever you roll. Enemies leave only if you succeed.
      </p>
      <Ruling>
        The die's 0 counts as {setup?.die === "0-9" ? "nothing" : "10"} here. More units of your own
        add nothing. Every enemy unit counts, even one without influence.{" "}
        {setup?.change_control
          ? "At this table you may also attack a rival's era, at 2 more resistance. Its points move to you, and it is then yours for good."
          : "An era stays with its owner, unless the table turns on change of control."}
      </Ruling>

      <Heading verb="recruit" />
      <p>
        Put a unit from your reserve into your House. Some units, such as Explorers, may join your
        leader instead.
      </p>

      <Heading verb="explore" />
      <p>
        Spend a unit that is outside your House, and roll. On a 0, one time in ten, you find
        nothing. Any other roll earns a new tile. It goes beside that unit's era if it fits there,
        or else anywhere it fits.
      </p>
      <Ruling>
        You pick the site. A tile that fits nowhere leaves the game. With an empty pool, nobody can
        explore.
      </Ruling>

      <Heading verb="create-portal" />
      <p>Spend a unit to put your portal on an era.</p>
      <Ruling>{PORTALS[setup?.portal ?? "anywhere"]} Opening it again moves it.</Ruling>

      <Heading verb="use-portal" />
      <p>Send one unit from your House to your portal.</p>
      <Ruling>A portal is yours alone, works one way, and never wears out.</Ruling>

      <h3>The end</h3>
      <p>The first player to reach the target wins.</p>
      <Ruling>
        They win at once, even in mid-round. Play stops too once every era has been found and
        claimed, or after round {setup?.round_cap ?? 100}. Then most points win, and a tie goes to
        whoever got there first. A player who resigns loses their units and portal and cannot win;
        their eras stay.
      </Ruling>

      {setup && <h3>The tiles: {setup.variant}</h3>}
      {setup && <Tiles setup={setup} />}

      <h3>Touch and keys</h3>
      <p>
        Touch an era on your turn to see each unit's odds there. Drag to pan the map, and pinch or
        scroll to zoom. On the map, the arrow keys move between squares, Enter chooses, N goes to
        the next lit square and Escape cancels. U goes to your units, and 1 to 6 pick an action.
        Plus and minus zoom, and 0 fits the map.
      </p>
      <p class="ui-hint">
        Chronos is by Gottardo Zancani. This adaptation is unofficial, and the marked rulings are
        ours.
      </p>
    </div>
  );
}

const goal = (targets: number[]) =>
  new Set(targets).size === 1
    ? counted(targets[0] ?? 0, "point")
    : `${byPlayers(targets)} points (with 3 / 4 / 5 players)`;

function Heading({ verb }: { verb: Verb }) {
  const { Icon, label } = WORDING[verb];
  return (
    <h4>
      <Icon /> {label}
    </h4>
  );
}

const traits = (unit: UnitType) =>
  `${unitFigures(unit)}${unit.leader ? ", leads" : ""}${unit.joins_leader ? ", can be recruited beside a leader" : ""}`;

export function Units({ setup }: { setup: Setup }) {
  return (
    <ul class="ch-figures">
      {setup.units.map((unit) => (
        <li key={unit.name}>
          <Pawn setup={setup} seat={0} unit={unit.name} />
          <span>
            <strong>
              {unit.name} ×{unit.count}:
            </strong>{" "}
            {traits(unit)}. {unit.text}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Tiles({ setup }: { setup: Setup }) {
  return (
    <>
      <ul class="ch-gallery">
        {setup.eras.map((era) => (
          <li key={era.name}>
            <TileFace setup={setup} tile={era.name} />
            <span class="sr-only">
              {era.name}: {eraFigures(era)}.
            </span>
            {counted(era.copies, "tile")}
          </li>
        ))}
      </ul>
      {setup.eras.map(
        ({ name, text }) =>
          text && (
            <p key={name}>
              <strong>{name}:</strong> {text}
            </p>
          ),
      )}
      <p>The pool also has {counted(setup.timewarps, "TimeWarp")}.</p>
    </>
  );
}
