"""How good a position is for one player, in points, given the races that rivals are running."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import exp
from statistics import fmean
from typing import NamedTuple

from tabletime.core import Seat
from tabletime.games.chronos.model.setup import Cell
from tabletime.games.chronos.rules.state import Forces, State
from tabletime.games.chronos.strategy.plans import (
    Plan,
    find_worth,
    open_eras,
    plans,
    scouting,
    with_odds,
    worth,
)

PATIENCE = 0.78
"""What is left of a point that comes one turn later."""
RIVALRY = 0.3
"""What a rival's point costs us."""
VICTORY = 12.0
"""Added to the points that reach the target."""
SECOND_PLAN = 0.3
"""The weight of a plan for another era, to fall back on."""
READINESS = 0.4
"""The weight of being able to pounce on the next era that anyone finds."""
OWN_FIND = 0.9
"""The weight of being able to find one."""
SPARE_UNIT = 0.06
"""A unit on the map, as a share of an average era."""
FOCUS = 1.5
"""How surely a rival follows their best plan."""


class Threat(NamedTuple):
    """A rival's attempt on an era, in so many rounds from this one."""

    rounds: int
    chance: float


Threats = dict[Cell, list[Threat]]


@cache
def _waning(count: int) -> float:
    """So many things, each of use a turn later than the last."""
    return sum(PATIENCE**n for n in range(count))


class Appraiser:
    """Compares the positions that one of `seat`'s actions can lead to."""

    def __init__(self, state: State, seat: Seat) -> None:
        self._seat = seat
        self._rivals = [rival for rival in state.order if rival != seat]
        self._before, self._target = state, state.target
        self._plans: dict[tuple[Seat, Forces], list[Plan]] = {}
        self._races: dict[tuple[Cell, ...], tuple[Threats, float]] = {}
        setup = state.grid.setup
        self._mean_era = fmean(w for era in setup.eras for w in [worth(setup, era)] * era.copies)
        self._strongest = max((u for u in setup.units if u.controls), key=lambda u: u.influence)
        self._mean_find = find_worth(state)

    def value(self, state: State) -> float:
        """For the position just after `seat` has acted."""
        own = state.scores[self._seat]
        if own >= self._target:
            return self._target + VICTORY + 2 * self._mean_era
        threats, theirs = self.rivals_in(state)
        return own + self._prospects(state, threats) + self._spares(state) - RIVALRY * theirs

    def _same_map(self, state: State) -> bool:
        """Most actions change only our own forces, and much of the work then carries over."""
        return state.grid is self._before.grid and state.claims is self._before.claims

    def rivals_in(self, state: State) -> tuple[Threats, float]:
        """What the rivals threaten, and the points that they have or stand to gain."""
        races = self._races if self._same_map(state) else {}
        in_the_way = tuple(
            sorted(at for _, at in state.forces[self._seat].pieces if at in state.grid.eras)
        )
        if in_the_way not in races:
            threats: Threats = defaultdict(list)
            theirs = sum(state.scores[r] + self._forecast(state, r, threats) for r in self._rivals)
            races[in_the_way] = threats, theirs
        return races[in_the_way]

    def _forecast(self, state: State, rival: Seat, threats: Threats) -> float:
        """Note the eras that a rival is likely to try for, and return what they stand to gain."""
        best: dict[Cell, tuple[float, float, int]] = {}
        for plan, chance in self._plans_of(state, rival):
            appeal = chance * state.grid.eras[plan.target].vp - plan.turns
            if plan.target not in best or appeal > best[plan.target][0]:
                best[plan.target] = appeal, chance, plan.turns
        if not best:
            return 0
        top = max(appeal for appeal, _, _ in best.values())
        weights = [exp(FOCUS * (appeal - top)) for appeal, _, _ in best.values()]
        gain, total, head_start = 0.0, sum(weights), rival in state.queue
        for weight, (target, (_, chance, turns)) in zip(weights, best.items(), strict=True):
            threat = Threat(turns - head_start, chance * weight / total)
            threats[target].append(threat)
            gain += threat.chance * self._prize(state, rival, target) * PATIENCE**threat.rounds
        return gain

    def chances(self, state: State, threats: Threats) -> Iterator[tuple[float, Plan, float]]:
        """What each plan of ours is worth now, the plan, and the odds of its roll."""
        for plan, odds in self._plans_of(state, self._seat):
            gain = odds * self._prize(state, self._seat, plan.target)
            for rounds, chance in threats.get(plan.target, ()):
                # Within one round, initiative is an even toss.
                if rounds <= plan.turns:
                    gain *= 1 - (chance if rounds < plan.turns else chance / 2)
            # The unit that pays for a portal has to be replaced one day.
            yield gain * PATIENCE ** (plan.turns + plan.needs_portal / 2), plan, odds

    def _prospects(self, state: State, threats: Threats) -> float:
        by_target: dict[Cell, float] = {}
        for gain, plan, _ in self.chances(state, threats):
            if gain > by_target.get(plan.target, 0):
                by_target[plan.target] = gain

        pounce: float = self._mean_find * PATIENCE ** self._turns_to_anywhere(state)
        scout = scouting(state.grid, self._seat, state.forces[self._seat])
        find = OWN_FIND * pounce * PATIENCE ** (scout[0] - 1) if scout else 0
        values: list[float] = [*by_target.values(), find, 0]
        first, second, *_ = sorted(values, reverse=True)
        return first + SECOND_PLAN * second + READINESS * pounce

    def _turns_to_anywhere(self, state: State) -> float:
        """Roughly how long the strongest unit needs to attempt an era that is not yet laid."""
        forces, unit = state.forces[self._seat], self._strongest.name
        at_home = (unit, state.grid.house_of[self._seat]) in forces.pieces
        wait = 0 if at_home else 1 if unit in forces.reserve else 1.5
        has_payer = any(name != unit for name, _ in forces.pieces)
        return 3 + wait + (not has_payer)

    def _spares(self, state: State) -> float:
        units = len(state.forces[self._seat].pieces)
        return SPARE_UNIT * self._mean_era * _waning(units)

    def _prize(self, state: State, seat: Seat, target: Cell) -> float:
        points, needed = state.grid.eras[target].vp, self._target - state.scores[seat]
        if points >= needed:
            return needed + VICTORY
        return points * (1 + RIVALRY) if target in state.claims else points

    def _plans_of(self, state: State, seat: Seat) -> list[tuple[Plan, float]]:
        forces, kept = state.forces[seat], self._plans if self._same_map(state) else {}
        found = kept.get((seat, forces))
        if found is None:
            found = kept[seat, forces] = plans(state.grid, seat, forces, open_eras(state, seat))
        return with_odds(state, seat, found)
