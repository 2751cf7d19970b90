"""The prover and the advice, against an exhaustive search of the real engine."""

import os
from functools import reduce
from random import Random

import pytest

from tabletime.games.adventure.game import GAME
from tabletime.games.adventure.help.coach import Coach
from tabletime.games.adventure.proof.budget import Budget
from tabletime.games.adventure.proof.dead_states import DeadStates
from tabletime.games.adventure.proof.logic import pooled
from tabletime.games.adventure.proof.pooled import PooledGame, teams
from tabletime.games.adventure.proof.reachability import Reachability
from tabletime.games.adventure.proof.strategy import strategies
from tabletime.games.adventure.proof.verdict import prove
from tabletime.games.adventure.rules.offers import seat_for
from tabletime.games.adventure.rules.turns import after
from tests.games.adventure.proof.random_adventures import Exhaustive, random_adventure

# A longer run: ADVENTURE_SEEDS=200 pytest tests/games/adventure/proof/test_against_search.py
# The usual run leaves out the few adventures whose exhaustive search takes over half a second.
QUICK = [3, 4, 8, 11, 14, 15, 18, 22, 39, 43]
MORE = [1, 6, 7, 12, 21, 24, 28, 31, 32, 35, 46]
SEEDS = range(int(os.environ.get("ADVENTURE_SEEDS", "0")))
SOAKED = [*((seed, 2, False) for seed in MORE), (22, 3, False), (2, 2, True)]
CASES = [(seed, 2, counting) for seed in SEEDS for counting in (False, True)] or [
    *((seed, 2, False) for seed in QUICK),
    *((seed, 3, False) for seed in (3, 11, 15, 18)),
    *((seed, 2, True) for seed in (1, 3)),
    *(pytest.param(*case, marks=pytest.mark.soak) for case in SOAKED),
]


@pytest.mark.parametrize(("seed", "cast", "counting"), CASES)
def test_every_claim_about_a_random_adventure_is_true(seed, cast, counting):
    adventure = random_adventure(seed, ("ann", "bob", "cy")[:cast], counting=counting)
    truth = {team: Exhaustive(adventure, team) for team in teams(adventure)}
    free = [Exhaustive(adventure, team, free_play=True) for team in teams(adventure)]
    states, free_states = _judged(truth.values()), _judged(free)
    game = PooledGame(adventure, Budget(600))

    proof = prove(game, Budget(600))
    assert proof.verdict == ("proved" if all(alive for _, alive in states) else "dead-end")
    if proof.dead_end:
        assert not truth[proof.dead_end.team].can_finish(_end_of(proof.dead_end, truth))
    else:
        assert (proof.free_dead_end is None) == all(alive for _, alive in free_states)

    live = (
        (real, s)
        for real in truth.values()
        for s in real.states
        if not s.ending or s is real.states[0]
    )
    assert proof.winnable == all(real.can_win(state) for real, state in live)
    if not proof.winnable:
        assert not truth[proof.closed_win.team].can_win(_end_of(proof.closed_win, truth))

    _check_each_slice(game, states, free_states)
    _check_unreachable(game, [*truth.values(), *free])
    coach, rng = Coach(adventure), Random(seed)
    for searches in (truth.values(), free):
        _check_advice(
            coach, [(s, r.can_win(s)) for r in searches for s in r.states if r.can_finish(s)], rng
        )


def _judged(searches):
    return [(state, real.can_finish(state)) for real in searches for state in real.states]


def _end_of(dead_end, truth):
    return reduce(after, dead_end.path, truth[dead_end.team].states[0])


def _check_each_slice(game, states, free_states):
    """The exact search would mask a wrong answer from the pooled game, so ask that directly."""
    between_turns = {
        (pooled(s), s.team, alive): s for s, alive in [*states, *free_states] if s.phase == "moving"
    }
    for strategy in strategies(game, Budget(600)):
        dead = DeadStates(strategy.space, strategy.reachable)
        for (true, _, alive), state in between_turns.items():
            assert strategy.space.holds_at(strategy.reachable, true)
            assert alive or strategy.rank(state) is None
            assert not (alive and dead.includes(state))


def _check_unreachable(game, searches):
    reached = {
        ("entry", fact.id) for real in searches for fact in real.facts if fact.kind == "read"
    }
    states = (state for real in searches for state in real.states)
    reached |= {("card", card) for state in states for card in state.cards_in_play()}
    assert not reached & {var[:2] for var in Reachability(game, Budget(600)).unreachable()}


def _check_advice(coach, states, rng):
    for state, can_win in rng.sample(states, min(6, len(states))):
        for _ in range(60):
            if state.ending:
                break
            action = coach.tip(state).action
            seat = seat_for(state, action)
            if action not in GAME.actions(state, seat):
                GAME.check_unlisted(state, seat, action)
            state = GAME.apply(state, seat, action, chance=None).state
        assert state.adventure.endings[state.ending].won == can_win
