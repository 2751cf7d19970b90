"""Taking an era: the odds, and the roll (C24-C26, C36)."""

from collections.abc import Iterator
from functools import cache, lru_cache

from tabletime.core import Chance, Seat
from tabletime.games.chronos.model.setup import Cell, Die, Era, Setup, Unit
from tabletime.games.chronos.rules.state import Claim, Log, State, put
from tabletime.games.chronos.wire.events import ControlRolled, Ousted
from tabletime.games.chronos.wire.view import Attempt, Prospect

DIE_FACES = 10
RIVAL_RESISTANCE = 2
_LOWEST_FACE = {"1-10": 1, "0-9": 0}


def winning_faces(setup: Setup, influence: int, opposition: int) -> int:
    """How many of the die's ten faces win, against resistance and enemies together."""
    return _winning_faces(setup.die, influence - opposition)


@cache
def _winning_faces(die: Die, lead: int) -> int:
    return max(0, min(DIE_FACES, _LOWEST_FACE[die] + DIE_FACES - 1 + lead))


def can_be_taken(setup: Setup, era: Era) -> bool:
    """Whether any unit stands a chance there. Only a variant's eras can fail this."""
    return any(winning_faces(setup, u.influence, era.re) for u in setup.units if u.controls)


def is_open(state: State, seat: Seat, cell: Cell) -> bool:
    """Whether this player may try for the tile."""
    claim = state.claims.get(cell)
    if claim is None:
        return cell in state.grid.eras
    return state.grid.setup.change_control and claim.owner != seat and not claim.locked


def attempts(state: State) -> Iterator[Attempt]:
    units = state.grid.setup.unit
    for seat in sorted(state.order):
        for unit, at in dict.fromkeys(state.forces[seat].pieces):
            if units[unit].controls and is_open(state, seat, at):
                yield weigh(state, seat, unit, at)


def prospects(state: State, seat: Seat) -> Iterator[Prospect]:
    setup, enemies = state.grid.setup, _enemy_cells(state, seat)
    influences = tuple([unit.influence if unit.controls else None for unit in setup.units])
    for at in state.grid.eras:
        if is_open(state, seat, at):
            yield _prospect(at, _resistance(state, at) + enemies.count(at), setup.die, influences)


@lru_cache(maxsize=8192)
def _prospect(at: Cell, opposition: int, die: Die, influences: tuple[int | None, ...]) -> Prospect:
    faces = (0 if own is None else _winning_faces(die, own - opposition) for own in influences)
    return Prospect(at, tuple(10 * count for count in faces))


def _resistance(state: State, at: Cell) -> int:
    return state.grid.eras[at].re + (RIVAL_RESISTANCE if at in state.claims else 0)


def _enemy_cells(state: State, seat: Seat) -> list[Cell]:
    forces = state.forces
    return [cell for each in state.order if each != seat for _, cell in forces[each].pieces]


def weigh(state: State, seat: Seat, unit: Unit, at: Cell) -> Attempt:
    setup, era, claim = state.grid.setup, state.grid.eras[at], state.claims.get(at)
    influence = setup.unit[unit].influence
    resistance, enemies = _resistance(state, at), _enemy_cells(state, seat).count(at)
    return Attempt(
        seat=seat,
        unit=unit,
        at=at,
        vp=era.vp,
        influence=influence,
        resistance=resistance,
        enemies=enemies,
        needed=resistance + enemies - influence + 1,
        percent=10 * winning_faces(setup, influence, resistance + enemies),
        losses=state.forces[seat].units_at(at),
        rival=claim.owner if claim else None,
    )


def try_control(state: State, seat: Seat, unit: Unit, at: Cell, chance: Chance, log: Log) -> State:
    attempt = weigh(state, seat, unit, at)
    roll = _LOWEST_FACE[state.grid.setup.die] + chance.below(DIE_FACES)
    success = roll >= attempt.needed
    ousted: tuple[Ousted, ...] = ()
    if success:
        ousted = tuple(
            Ousted(enemy, lost)
            for enemy in state.order
            if enemy != seat
            for lost in state.forces[enemy].units_at(at)
        )
        state = _take(state, attempt)
    else:
        state = state.with_forces(seat, state.forces[seat].leave(at))
    era = state.grid.tiles[at]
    log.append(ControlRolled(attempt, era, roll, success, ousted, state.round, state.scores))
    return state


def _take(state: State, attempt: Attempt) -> State:
    seat, rival = attempt.seat, attempt.rival
    scores = put(state.scores, seat, state.scores[seat] + attempt.vp)
    if rival is not None:
        scores = put(scores, rival, scores[rival] - attempt.vp)
    return state._replace(
        forces=tuple(forces.leave(attempt.at) for forces in state.forces),
        claims={**state.claims, attempt.at: Claim(seat, locked=rival is not None)},
        scores=scores,
        gains=(*state.gains, (seat, scores[seat])),
    )
