"""Two more questions for the pooled game: what can never be reached, and what loses points."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tabletime.games.adventure.model import script
from tabletime.games.adventure.model.adventure import Adventure
from tabletime.games.adventure.model.script import Bookmark
from tabletime.games.adventure.proof.budget import Budget
from tabletime.games.adventure.proof.graph import Fork
from tabletime.games.adventure.proof.logic import Var, any_of, attractions, pooled
from tabletime.games.adventure.proof.pooled import PooledGame, Slice
from tabletime.games.adventure.proof.random_walks import RandomWalks
from tabletime.games.adventure.proof.space import Space, States, new_manager
from tabletime.games.adventure.proof.transitions import Transition
from tabletime.games.adventure.rules.state import State
from tabletime.games.adventure.wire.events import CardTaken

# Questions share a slice until it has grown by this many variables.
_BATCH_GROWTH = 24


class Loss(NamedTuple):
    """A step after which some cards' points can no longer be had."""

    transition: Transition
    choice: Bookmark | None = None
    option: int | None = None
    cards: tuple[str, ...] = ()


class Reachability:
    def __init__(self, game: PooledGame, budget: Budget) -> None:
        self._game = game
        self._adventure = game.adventure
        self._budget = budget
        self._manager = new_manager()

    def _space(self, part: Slice) -> Space:
        self._manager.gc()
        return Space(self._game, part, self._manager, self._budget)

    def _batches(self, questions: list[Var]) -> Iterator[list[Var]]:
        """Questions that depend on much the same things are cheaper together."""
        needs = self._game.footprints(questions, self._game.bound)
        waiting = sorted(range(len(questions)), key=lambda index: -needs[index].bit_count())
        while waiting:
            self._budget.check()
            shared, batch, later = needs[waiting[0]], [], []
            most = shared.bit_count() + _BATCH_GROWTH
            for index in waiting:
                if (shared | needs[index]).bit_count() <= most:
                    shared |= needs[index]
                    batch.append(questions[index])
                else:
                    later.append(index)
            waiting = later
            yield batch

    def unreachable(self) -> list[Var]:
        """The entries, cards and endings that no team can get to."""
        adventure, seen = self._adventure, RandomWalks(self._game, self._budget).sights()
        seen.update(Var("card", id) for who in adventure.characters.values() for id in who.cards)
        for referee in self._game.openings.values():
            state, taken = referee.state, (e for e in referee.events if isinstance(e, CardTaken))
            seen.update(Var("entry", fact.id) for fact in state.facts if fact.kind == "read")
            seen.update(Var("card", event.card.id) for event in taken)
            seen.add(Var("ending", state.ending or ""))
        everything = attractions(adventure)
        for batch in self._batches([var for var in everything if var not in seen]):
            space = self._space(self._game.full_slice(batch))
            seen |= space.marks(space.reach(space.starts()))
        return [var for var in everything if var not in seen]

    def out_of_reach(self, state: State, cards: Iterable[str]) -> list[str]:
        """Those of these cards that nobody can take from now on."""
        wanted = [Var("card", card) for card in cards]
        space = self._space(self._game.full_slice(wanted))
        seen = space.marks(space.reach(space.state(pooled(state))))
        return [var.id for var in wanted if var not in seen]

    def losses(self) -> list[Loss]:
        lost: dict[tuple[object, ...], Loss] = {}
        for card, as_good in _prizes(self._adventure).items():
            homes = [home for prize in as_good for home in self._game.words.homes(prize)]
            space = self._space(self._game.near_slice(homes))
            reachable = space.reach(space.starts())
            hopeful = space.may_reach(space.truth(any_of(homes)).can & ~space.over, reachable)
            for loss in _spoilers(space, hopeful, reachable & ~hopeful & ~space.over):
                transition, choice, option, _ = loss
                key = (
                    (choice, option)
                    if choice
                    else (transition.entry or transition.kind, transition.deed)
                )
                known = lost.get(key, loss)
                lost[key] = known._replace(cards=tuple(dict.fromkeys([*known.cards, card])))
        return list(lost.values())


def _spoilers(space: Space, hopeful: States, lost: States) -> Iterator[Loss]:
    """Each transition, or option of one, that can lead from a hopeful state to a lost one."""
    cards = space.game.adventure.cards
    # Of those that share a choice, the first is named. Who holds a bound card is unknown here.
    for transition in sorted(space.transitions, key=lambda t: any(cards[c].bound for c in t.cards)):
        if not (transition.is_real and (hopeful & space.may_enter(transition, lost)).satisfiable()):
            continue
        hopes = space.hopes(transition, hopeful | space.over)
        arriving = space.flow(transition, hopeful)
        if (arriving[transition.graph.root] & ~hopes[transition.graph.root]).satisfiable():
            yield Loss(transition)
        for id, node in transition.graph.items():
            if isinstance(node, Fork) and id in arriving:
                for index, edge in enumerate(node.edges):
                    taken = arriving[id] & hopes[id] & space.truth(edge.condition).can
                    if (taken & ~hopes[edge.to]).satisfiable():
                        yield Loss(transition, *((node.source, index) if node.by_player else ()))


def _prizes(adventure: Adventure) -> dict[str, list[str]]:
    """Each card with points, and those that an entry trades it for with nothing lost."""
    points = {id: card.points for id, card in adventure.cards.items() if card.points > 0}
    same = defaultdict(list, {card: [card] for card in points})
    for ops in adventure.entries.values():
        boxed = [op.target for op in ops if isinstance(op, script.Change) and op.verb == "box"]
        taken = [op.card for op in ops if isinstance(op, script.Take) and op.card in points]
        for old, new in ((old, new) for old in boxed if old in points for new in taken):
            if points[new] >= points[old]:
                same[old].append(new)
            if points[new] == points[old]:
                same[new].append(old)
    return same
