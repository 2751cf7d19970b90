"""The answer to "can every team always finish?", from the cheapest method that settles it."""

from dataclasses import dataclass
from typing import Literal

from tabletime.games.adventure.model.adventure import Adventure
from tabletime.games.adventure.proof.budget import Budget, OverBudget
from tabletime.games.adventure.proof.dead_ends import DeadEnd, DeadEndFinder
from tabletime.games.adventure.proof.exact import Search
from tabletime.games.adventure.proof.pooled import PooledGame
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


def prove(game: PooledGame, budget: Budget) -> Proof:
    try:
        for strategy in strategies(game, budget):
            if strategy.is_complete:
                return Proof("proved", "pooled")
            if dead_end := _find_dead_end(strategy, _FIRST_WALKS, budget):
                return Proof("dead-end", "pooled", dead_end)
    except OverBudget as spent:
        return Proof("not-proved", reason=f"The proof stopped because {spent}.")
    if dead_end := _find_dead_end(strategy, _LAST_WALKS, budget):
        return Proof("dead-end", "pooled", dead_end)
    try:
        return _search(game, budget)
    except OverBudget as spent:
        reason = (
            f"No dead end was found, and {spent}. The fast proof could not settle it, as it takes"
            f" these as luck: {_unmodelled(game.adventure)}."
        )
        return Proof("not-proved", reason=reason)


def _find_dead_end(strategy: Strategy, walks: int, budget: Budget) -> DeadEnd | None:
    try:
        with within_memory():
            return DeadEndFinder(strategy.space, strategy.reachable, budget.share(0.5)).find(walks)
    except OverBudget:
        return None


def _search(game: PooledGame, budget: Budget) -> Proof:
    search = Search(game.adventure, budget)
    for team, referee in game.openings.items():
        if (path := search.dead_end(referee.state)) is not None:
            return Proof("dead-end", "exact", DeadEnd(team, tuple(path)))
    return Proof("proved", "exact")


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
