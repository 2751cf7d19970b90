"""Quick ways to lift a blocking status. The proof may wait one out, at a cost in points."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletime.games.adventure.model.actions import Action, EnterCode, Explore, Use
from tabletime.games.adventure.proof.logic import Var
from tabletime.games.adventure.proof.logistics import Errand, carry_out
from tabletime.games.adventure.proof.pooled import PooledGame
from tabletime.games.adventure.proof.transitions import Transition
from tabletime.games.adventure.rules.scoring import final_score
from tabletime.games.adventure.rules.state import State

_MOST_DEEDS = 3


class Rescue(NamedTuple):
    first: Transition
    path: list[Action]
    end: State


def rescues(game: PooledGame, state: State) -> Iterator[Rescue]:
    """Each deed gets the card for the next. Those of fewest deeds, then actions, come first."""
    held = [Var("holds", card, figure.character) for figure, card in state.statuses()]
    cures = [t for t in game.transitions if _lifts(t, held)] if held else []
    for deeds in range(1, _MOST_DEEDS + 1):
        for rescue in _chains(game, state, cures, deeds):
            end = rescue.end
            cheap = end.majors <= state.majors and final_score(end) >= final_score(state)
            if cheap and len(end.statuses()) < len(held):
                yield rescue


def _chains(game: PooledGame, state: State, last: list[Transition], deeds: int) -> list[Rescue]:
    """Ways of just so many deeds that end with one of the `last` transitions. Shortest first."""
    found = [rescue for t in last for rescue in _tries(state, t)] if deeds == 1 else []
    wanted = {card for t in last for card in t.cards if not state.in_play(card)}
    for card in sorted(wanted) if deeds > 1 else ():
        makers = [t for t in game.transitions if t.deed and card in t.gives]
        chains = _chains(game, state, makers, deeds - 1)
        if made := next((chain for chain in chains if chain.end.in_play(card)), None):
            onward = _chains(game, made.end, [t for t in last if card in t.cards], 1)
            found += [Rescue(made.first, made.path + more.path, more.end) for more in onward]
    return sorted(found, key=lambda rescue: len(rescue.path))


def _lifts(transition: Transition, held: list[Var]) -> bool:
    lifted = (node.var for node in transition.graph.own_assigns if not node.value)
    return transition.deed is not None and any(var in held for var in lifted)


def _tries(state: State, transition: Transition) -> Iterator[Rescue]:
    """The deed as each character would do it. A rescue gives no code away."""
    deed = transition.deed
    if isinstance(deed, EnterCode) or not all(map(state.in_play, transition.cards)):
        return
    if isinstance(deed, Explore | Use) and state.number(transition.location or "") != deed.location:
        return
    for figure in state.team:
        done = carry_out(state, Errand(transition, (figure.character,), transition.cards))
        if done and not done.state.pending:
            yield Rescue(transition, done.path, done.state)
