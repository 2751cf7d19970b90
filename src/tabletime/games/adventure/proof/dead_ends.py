"""Looks for a real path into a dead end, steered by the pooled game, and then shortens it."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from tabletime.games.adventure.model.actions import Action
from tabletime.games.adventure.proof import logistics
from tabletime.games.adventure.proof.budget import Budget
from tabletime.games.adventure.proof.dead_states import DeadStates
from tabletime.games.adventure.proof.exact import Search
from tabletime.games.adventure.proof.logic import Var, pooled
from tabletime.games.adventure.proof.logistics import Errand
from tabletime.games.adventure.proof.space import Space, States
from tabletime.games.adventure.proof.strategy import helpful_cards
from tabletime.games.adventure.rules import offers
from tabletime.games.adventure.rules.state import State
from tabletime.games.adventure.rules.turns import after

_DETOURS = 0.5
_SPARE_STEPS = 15


class DeadEnd(NamedTuple):
    team: tuple[str, ...]
    path: tuple[Action, ...]
    """After its last action, no ending can be reached."""


class _Stage(NamedTuple):
    errand: Errand
    answers: tuple[Action, ...]


class _Outcome(NamedTuple):
    stage: _Stage
    state: State
    path: tuple[Action, ...]


class DeadEndFinder:
    def __init__(self, space: Space, reachable: States, budget: Budget) -> None:
        self._space = space
        self._budget = budget
        self._dead = DeadStates(space, reachable)
        self._search = Search(space.game.adventure, budget)
        self._rng = Random(0)
        self._rings = self._rings_round(self._dead.dead, reachable)
        if not self._rings:
            self._rings = self._rings_round(self._dead.doubtful, reachable)

    def _rings_round(self, goal: States, reachable: States) -> list[States]:
        """The states within 0, 1, 2... transitions of the goal."""
        space, rings = self._space, [self._space.nothing]
        while goal != rings[-1]:
            rings.append(goal)
            entering = (space.may_enter(t, goal) for t in space.transitions if t.is_real)
            goal |= reachable & space.any_of(entering)
        return rings[1:]

    def _distance(self, state: State) -> int:
        true = pooled(state)
        within = (n for n, ring in enumerate(self._rings) if self._space.holds_at(ring, true))
        return next(within, len(self._rings))

    def find(self, walks: int) -> DeadEnd | None:
        starts = {team: referee.state for team, referee in self._space.game.openings.items()}
        teams = [team for team in starts if self._distance(starts[team]) < len(self._rings)]
        teams.sort(key=lambda team: (self._distance(starts[team]), len(team)))
        for walk in range(walks if teams else 0):
            team = teams[0] if walk % 2 == 0 else self._rng.choice(teams)
            stages = self._walk(starts[team], detours=_DETOURS if walk else 0)
            if stages is not None and (path := self._shortened(starts[team], stages)) is not None:
                return DeadEnd(team, path)
        return None

    def _walk(self, state: State, detours: float) -> list[_Stage] | None:
        stages: list[_Stage] = []
        for _ in range(3 * self._distance(state) + _SPARE_STEPS):
            if self._dead.includes(state):
                return stages
            outcome = self._step(state, wander=self._rng.random() < detours)
            if outcome is None:
                break
            stages.append(outcome.stage)
            state = outcome.state
        return None

    def _step(self, state: State, *, wander: bool) -> _Outcome | None:
        """An errand that gets closer. Failing that, or to `wander`, any that keeps the trail."""
        space, true, distance = self._space, pooled(state), self._distance(state)
        errands = [
            Errand(transition, (figure.character,), helpful_cards(transition))
            for figure in (*state.team[state.turn :], *state.team[: state.turn])
            for transition in space.transitions
            if transition.is_forcible
            and space.holds_at(space.possible(transition), true | {Var("actor", figure.character)})
        ]
        if distance and not wander:
            nearer = self._rings[distance - 1]
            for errand in errands:
                if space.holds_at(space.may_enter(errand.transition, nearer), true):
                    for outcome in self._outcomes(state, errand):
                        if self._distance(outcome.state) < distance:
                            return outcome
        for errand in self._rng.sample(errands, len(errands)):
            outcomes = self._outcomes(state, errand._replace(cards=errand.transition.cards))
            if useful := [o for o in outcomes if self._distance(o.state) < len(self._rings)]:
                return self._rng.choice(useful)
        return None

    def _outcomes(self, state: State, errand: Errand) -> Iterator[_Outcome]:
        """Each way that the errand can turn out, but for those that end the game."""
        if (done := self._run(state, errand)) is None:
            return
        state, path = done
        ways = self._search.paths(state, lambda s: not s.pending)
        for end, answers in ways if state.pending else [(state, [])]:
            if not end.ending:
                yield _Outcome(_Stage(errand, tuple(answers)), end, (*path, *answers))

    def _run(self, state: State, errand: Errand) -> logistics.Done | None:
        """Play until the errand's deed is done, or, if it has none, until the story moves."""
        self._budget.check()
        if errand.transition.deed:
            return logistics.carry_out(state, errand)
        story = self._space.state(pooled(state))
        return logistics.carry_out(
            state, errand, lambda s: not self._space.holds_at(story, pooled(s))
        )

    def _replay(self, state: State, stages: Sequence[_Stage]) -> tuple[Action, ...] | None:
        """The actions of these stages, if they can be played and lead into a dead end."""
        path: list[Action] = []
        for errand, answers in stages:
            if (done := self._run(state, errand)) is None:
                return None
            state = done.state
            path += done.path
            for answer in answers:
                if not offers.is_allowed(state, answer):
                    return None
                state = after(state, answer)
                path.append(answer)
            if state.pending or state.ending:
                return None
        return tuple(path) if self._dead.includes(state) else None

    def _shortened(self, start: State, stages: list[_Stage]) -> tuple[Action, ...] | None:
        for index in reversed(range(len(stages))):
            fewer = [*stages[:index], *stages[index + 1 :]]
            if self._replay(start, fewer) is not None:
                stages = fewer
        return self._replay(start, stages)
