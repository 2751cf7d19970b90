"""What is worth going out of the way for: a code's clue, a guard, a card with points, or a cure."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Literal

from oxidd.bcdd import BCDDManager

from tabletime.games.adventure.model import script
from tabletime.games.adventure.model.actions import Deed
from tabletime.games.adventure.model.adventure import Adventure
from tabletime.games.adventure.model.flow import op_at, reachable, reachable_ops
from tabletime.games.adventure.model.script import Bookmark
from tabletime.games.adventure.proof.budget import Budget, OverBudget
from tabletime.games.adventure.proof.logic import NOISE, Var, any_of
from tabletime.games.adventure.proof.pooled import PooledGame
from tabletime.games.adventure.proof.space import Space, States, new_manager, within_memory
from tabletime.games.adventure.proof.strategy import Strategy
from tabletime.games.adventure.proof.transitions import Transition
from tabletime.games.adventure.rules.state import State

Kind = Literal["clue", "guard", "prize", "cure"]

_PLANNING_SECONDS = 2


class Quest:
    """To read an entry, to take a card, or to box one. Once done, it stays done."""

    def __init__(
        self, game: PooledGame, manager: BCDDManager, kind: Kind, id: str, *, quiet: bool = False
    ) -> None:
        """A `quiet` one goes only by ways that raise no alarm."""
        self._game, self._manager = game, manager
        self.kind, self.id, self.quiet = kind, id, quiet
        self.points = abs(game.adventure.cards[id].points) if kind in ("prize", "cure") else 0
        self.quietly = (
            Quest(game, manager, kind, id, quiet=True) if self.points and not quiet else None
        )
        """The same, to be tried first."""
        self._risks: dict[Deed | None, States] = {}

    def is_open(self, state: State) -> bool:
        match self.kind:
            case "clue":
                return ("read", self.id) not in state.facts
            case "guard" | "prize":
                return self.id not in state.memory.cards and not state.in_play(self.id)
            case "cure":
                return state.in_play(self.id)

    @cached_property
    def strategy(self) -> Strategy | None:
        """None if it is too large to plan, or has no noisy way to avoid."""
        game = self._game
        fact = Var("read" if self.kind == "clue" else "boxed", self.id)
        wanted = game.words.homes(self.id) if self.kind in ("guard", "prize") else [fact]
        steps = (game.storyline.transition(var) for var in game.storyline.steps_to(wanted))
        if self.quiet and not any(t and NOISE in t.graph.marks.values() for t in steps):
            return None
        try:
            with within_memory():
                budget = Budget(_PLANNING_SECONDS)
                space = Space(
                    game, game.quest_slice(wanted, quiet=self.quiet), self._manager, budget
                )
                strategy = Strategy(space, space.truth(any_of(wanted)).can & ~space.over)
                for t in (t for t in space.transitions if t.is_forcible):
                    risk = space.may_enter(t, ~strategy.covered)
                    self._risks[t.deed] = risk | self._risks.get(t.deed, space.nothing)
                return strategy
        except OverBudget:
            return None

    def is_possible(self, true: frozenset[Var]) -> bool:
        return self.strategy is not None and self.strategy.covers(true)

    def is_risked_by(self, transition: Transition, true: frozenset[Var]) -> bool:
        if self.strategy is None or transition.deed not in self._risks:
            return False
        return self.strategy.space.holds_at(self._risks[transition.deed], true)


def all_quests(game: PooledGame) -> Iterator[Quest]:
    """In the order in which advice takes them up: clues, guards, then the most points first."""
    adventure, manager = game.adventure, new_manager()
    for clue in adventure.all_clues:
        yield Quest(game, manager, "clue", clue)
    for guard in guards(adventure, map(Bookmark, adventure.entries)):
        yield Quest(game, manager, "guard", guard)
    for id, card in sorted(adventure.cards.items(), key=lambda it: (-abs(it[1].points), it[0])):
        if card.points:
            yield Quest(game, manager, "prize" if card.points > 0 else "cure", id)


def guards(adventure: Adventure, starts: Iterable[Bookmark]) -> tuple[str, ...]:
    """The cards whose holder is spared a card that costs points, when reading on from here."""

    def costs(mark: Bookmark) -> set[str]:
        ops = reachable_ops(adventure, [mark])
        taken = (op.card for op in ops if isinstance(op, script.Take))
        return {card for card in taken if adventure.cards[card].points < 0}

    found = set()
    for mark in reachable(adventure, starts):
        op = op_at(adventure, mark)
        if isinstance(op, script.Branch) and op.condition.test == "holds":
            spares = costs(mark.to(op.otherwise)) - costs(mark.onward)
            if spares and not adventure.cards[op.condition.value].bound:
                found.add(op.condition.value)
    return tuple(sorted(found))
