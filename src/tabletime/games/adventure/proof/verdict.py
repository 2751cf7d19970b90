"""The answer to "can every team always finish?", from the cheapest method that settles it."""

from dataclasses import dataclass, replace
from typing import Literal

from tabletime.games.adventure.model.actions import Explore
from tabletime.games.adventure.model.adventure import Adventure
from tabletime.games.adventure.proof.budget import Budget, OverBudget
from tabletime.games.adventure.proof.dead_ends import DeadEnd, DeadEndFinder
from tabletime.games.adventure.proof.exact import Search
from tabletime.games.adventure.proof.logic import OVER, WON, Var
from tabletime.games.adventure.proof.pooled import PooledGame
from tabletime.games.adventure.proof.races import lost_race
from tabletime.games.adventure.proof.space import within_memory
from tabletime.games.adventure.proof.strategy import Strategy, strategies

_FIRST_WALKS, _LAST_WALKS = 3, 40


@dataclass(frozen=True)
class Proof:
    verdict: Literal["proved", "dead-end", "not-proved"]
    method: Literal["pooled", "exact"] | None = None
    dead_end: DeadEnd | None = None
    reason: str | None = None
    """Why it is not proved."""
    winnable: bool | None = None
    """Whether a win stays within reach of every state before an ending. None if not settled."""
    closed_win: DeadEnd | None = None
    """A path whose last action puts every win out of reach."""
    free_dead_end: DeadEnd | None = None
    """One that only free play has. Only an adventure that needs the exact search can have one."""


def prove(game: PooledGame, budget: Budget) -> Proof:
    proof = _settle(game, budget, OVER)
    win = _settle(game, budget, WON) if game.can_lose else proof
    closed = win.dead_end or proof.dead_end
    winnable = False if closed else True if win.verdict == "proved" else None
    return replace(proof, winnable=winnable, closed_win=closed)


def _settle(game: PooledGame, budget: Budget, goal: Var) -> Proof:
    try:
        for strategy in strategies(game, budget, goal):
            if strategy.is_complete and (goal == OVER or not _may_be_cornered(strategy)):
                return Proof("proved", "pooled")
            if dead_end := _find_dead_end(strategy, _FIRST_WALKS, budget):
                return Proof("dead-end", "pooled", dead_end)
    except OverBudget as spent:
        return Proof("not-proved", reason=f"The proof stopped because {spent}.")
    if goal == WON and (dead_end := lost_race(game, budget.share(0.5))):
        return Proof("dead-end", "exact", dead_end)
    if dead_end := _find_dead_end(strategy, _LAST_WALKS, budget):
        return Proof("dead-end", "pooled", dead_end)
    try:
        return _search(game, budget, winning=goal == WON)
    except OverBudget as spent:
        reason = (
            f"No dead end was found, and {spent}. The fast proof could not settle it, as it takes"
            f" these as luck: {_unmodelled(game.adventure)}."
        )
        return Proof("not-proved", reason=reason)


def _may_be_cornered(strategy: Strategy) -> bool:
    """Pooled states lie between turns. Within one, a player may be left with only ways to lose."""
    space, game = strategy.space, strategy.space.game
    with within_memory():
        final = (t for t in space.transitions if t.is_real and t.may_end)
        if any(space.can_corner(t, strategy.reachable, strategy.covered) for t in final):
            return True
    # A passenger who steps out has to act, so each face-down level needs one safe place.
    adventure = game.adventure
    risky = {t.location for t in game.transitions if isinstance(t.deed, Explore) and t.may_end}
    return any(
        all(id in risky or adventure.locations[id].hidden for id in version.locations)
        for version in adventure.versions.values()
        if version.level != adventure.start
    )


def _find_dead_end(strategy: Strategy, walks: int, budget: Budget) -> DeadEnd | None:
    try:
        with within_memory():
            return DeadEndFinder(strategy.space, strategy.reachable, budget.share(0.5)).find(walks)
    except OverBudget:
        return None


def _search(game: PooledGame, budget: Budget, *, winning: bool) -> Proof:
    search = Search(game.adventure, budget)

    def dead_end(*, free_play: bool) -> DeadEnd | None:
        for team, referee in game.openings.items():
            start = replace(referee.state, free_play=free_play)
            if (path := search.dead_end(start, winning=winning)) is not None:
                return DeadEnd(team, tuple(path))
        return None

    if found := dead_end(free_play=False):
        return Proof("dead-end", "exact", found)
    # The pooled game knows no turn order, so only this method has to try free play by itself.
    return Proof("proved", "exact", free_dead_end=None if winning else dead_end(free_play=True))


def _unmodelled(adventure: Adventure) -> str:
    """The features that this adventure uses and pooling has to treat as luck."""
    tests = {leaf.test for leaf in adventure.tests()}
    blocking = ", ".join(id for id, card in adventure.cards.items() if card.blocks)
    used = {
        f"who holds what while a status (card {blocking}) lasts": blocking,
        "when a major alarm strikes": adventure.alarm and adventure.alarm.entry,
        "when its triggers fire": adventure.triggers,
        "where characters stand (`actor_on`, `anyone_on`)": tests & {"actor_on", "anyone_on"},
        "which character `holds` a card": "holds" in tests,
    }
    features = [feature for feature, present in used.items() if present]
    return "; ".join(features) or "the order of turns"
