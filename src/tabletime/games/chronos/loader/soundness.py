"""Whether a setup can be played. Each fault names the field at fault, for a file's line number."""

from collections.abc import Iterator, Sequence

from tabletime.core import Chance
from tabletime.files import Fault, fold, suggestion
from tabletime.games.chronos.model.setup import (
    MAX_PLAYERS,
    MOST_ERAS,
    MOST_UNIT_TYPES,
    TIMEWARP,
    Setup,
)
from tabletime.games.chronos.rules.control import can_be_taken
from tabletime.games.chronos.rules.opening import hand_size, lay_by_chance

MOST_TILES = 120
MOST_UNITS = 16

# A mix passes if about one deal in three works, so that a match all but never runs out of deals.
_GOOD_DEALS, _BAD_DEALS = 8, 16


def faults(setup: Setup) -> Iterator[Fault]:
    yield from _clashes("eras", [era.name for era in setup.eras])
    yield from _clashes("units", [unit.name for unit in setup.units])
    yield from _pool_faults(setup)
    yield from _roster_faults(setup)
    yield from _unit_faults(setup)
    yield from _crew_faults(setup)


def cautions(setup: Setup) -> Iterator[str]:
    """What is playable, but probably not meant."""
    eras = [era for era in setup.eras if era.copies]
    if hopeless := [era.name for era in eras if not can_be_taken(setup, era)]:
        yield f"no unit can take {', '.join(hopeless)}"
    total = sum(era.vp * era.copies for era in eras)
    if max(setup.targets) > total:
        yield f"the target of {max(setup.targets)} is above the {total} points in the pool"


def deals_well(setup: Setup, players: int, chance: Chance) -> bool:
    """Whether trial deals of a faultless setup lead to a starting map often enough."""
    size, good, bad = setup.tiles_per_player * players, 0, 0
    while good < _GOOD_DEALS and bad < _BAD_DEALS:
        pool = chance.shuffled(setup.tiles)
        grid, _ = lay_by_chance(setup, pool, size, chance)
        opens = any(tile != TIMEWARP for tile in pool[: hand_size(setup, players)])
        if opens and len(grid.tiles) == size and len(grid.house_sites()) >= players:
            good += 1
        else:
            bad += 1
    return good == _GOOD_DEALS


def _clashes(field: str, names: Sequence[str]) -> Iterator[Fault]:
    first: dict[str, int] = {}
    for index, name in enumerate(names):
        where, earlier = (field, index, "name"), first.setdefault(fold(name), index)
        if earlier != index:
            message, fix = f'The name "{name}" is used twice.', "Rename one of them."
            yield Fault(where, "duplicate-name", message, fix, (field, earlier, "name"))
        elif field == "eras" and fold(name).replace(" ", "") == fold(TIMEWARP):
            message = f'An era cannot be called "{name}".'
            yield Fault(where, "reserved-name", message, 'Set "timewarps" to add TimeWarps.')


def _pool_faults(setup: Setup) -> Iterator[Fault]:
    tiles, needed = len(setup.tiles), setup.tiles_per_player * MAX_PLAYERS
    if tiles < needed:
        message = (
            f"The pool has {tiles} tiles, and the map for {MAX_PLAYERS} players needs {needed}."
        )
        yield Fault(("eras",), "small-pool", message, 'Add tiles, or lower "tiles_per_player".')
    if len(setup.eras) > MOST_ERAS:
        message = f"There are {len(setup.eras)} eras, and the limit is {MOST_ERAS}."
        yield Fault(("eras",), "large-pool", message, 'Name some under "without".')
    if tiles > MOST_TILES:
        message = f"The pool has {tiles} tiles, and the limit is {MOST_TILES}."
        yield Fault(("eras",), "large-pool", message, 'Lower some "copies".')
    if not any(era.vp and era.copies for era in setup.eras):
        message = "No era in the pool is worth a point."
        yield Fault(("eras",), "no-points", message, 'Give one some "vp" and "copies".')


def _roster_faults(setup: Setup) -> Iterator[Fault]:
    if len(setup.units) > MOST_UNIT_TYPES:
        message = f"There are {len(setup.units)} types of unit, and the limit is {MOST_UNIT_TYPES}."
        yield Fault(("units",), "large-roster", message, 'Name some under "without".')
    prizes = [era for era in setup.eras if era.vp and era.copies]
    if not any(unit.controls for unit in setup.units):
        message = "No unit can attempt control."
        yield Fault(("units",), "no-control", message, 'Give one "controls: true".')
    elif prizes and not any(can_be_taken(setup, era) for era in prizes):
        message = "No unit has the influence to take an era that is worth points."
        yield Fault(("units",), "no-control", message, 'Raise "influence", or lower "re".')
    if not any(unit.movement for unit in setup.units):
        yield Fault(("units",), "no-movement", "No unit can move.", 'Give one some "movement".')
    if (total := sum(unit.count for unit in setup.units)) > MOST_UNITS:
        message = f"Each player has {total} units, and the limit is {MOST_UNITS}."
        yield Fault(("units",), "large-roster", message, 'Lower some "count".')


def _unit_faults(setup: Setup) -> Iterator[Fault]:
    for index, unit in enumerate(setup.units):
        if unit.joins_leader and not any(other.leader for other in setup.units):
            message = f'"{unit.name}" joins a leader, but there is none.'
            where = "units", index, "joins_leader"
            yield Fault(where, "no-leader", message, 'Give a unit "leader: true".')
        if unit.influence and not unit.controls:
            message = f'"{unit.name}" has influence, but may not attempt control.'
            fix = 'Add "controls: true", or take out its "influence".'
            yield Fault(("units", index, "influence"), "idle-influence", message, fix)


def _crew_faults(setup: Setup) -> Iterator[Fault]:
    spare = {unit.name: unit.count for unit in setup.units if not unit.leader}
    if isinstance(setup.crew, int):
        if setup.crew > (most := sum(spare.values())):
            message = f"The crew is {setup.crew} units, and a player has {most} besides leaders."
            yield Fault(("crew",), "large-crew", message, f'Set "crew" to {most} or less.')
        return
    for index, name in enumerate(setup.crew):
        where = "crew", index
        if name not in setup.unit:
            message = f'The crew has "{name}", which is not a unit.'
            yield Fault(where, "unknown-unit", message, suggestion(name, spare))
        elif name not in spare:
            message = f'"{name}" is a leader, and starts in the House anyway.'
            yield Fault(where, "leader-in-crew", message, "Take it out of the crew.")
        elif setup.crew[:index].count(name) == spare[name]:
            message = f'The crew has more of "{name}" than the {spare[name]} that a player owns.'
            yield Fault(where, "large-crew", message, 'Take one out, or raise its "count".')
