"""Quick ways to lift a blocking status. The proof may wait one out, at a cost in points."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletime.games.adventure.proof import pilot
from tabletime.games.adventure.proof.graph import Assign
from tabletime.games.adventure.proof.logic import Var
from tabletime.games.adventure.proof.moves import Move
from tabletime.games.adventure.proof.pooled import PooledGame
from tabletime.games.adventure.rules.scoring import final_score
from tabletime.games.adventure.rules.state import State
from tabletime.games.adventure.wire.actions import Action, EnterCode, Explore, Use

_MOST_DEEDS = 3


class Rescue(NamedTuple):
    first: Move
    path: list[Action]
    end: State


def statuses(state: State) -> list[Var]:
    cards = state.adventure.cards
    return [Var("holds", c, f.character) for f in state.team for c in f.cards if cards[c].blocks]


def rescues(game: PooledGame, state: State) -> Iterator[Rescue]:
    """Each deed gets the card for the next. Those of fewest deeds, then actions, come first."""
    held = statuses(state)
    cures = [move for move in game.moves if _lifts(move, held)] if held else []
    for deeds in range(1, _MOST_DEEDS + 1):
        for rescue in _chains(game, state, cures, deeds):
            end = rescue.end
            cheap = end.majors <= state.majors and final_score(end) >= final_score(state)
            if cheap and len(statuses(end)) < len(held):
                yield rescue


def _chains(game: PooledGame, state: State, last: list[Move], deeds: int) -> list[Rescue]:
    """Ways of just so many deeds that end with one of the `last` moves. Shortest first."""
    found = [rescue for move in last for rescue in _tries(state, move)] if deeds == 1 else []
    wanted = {card for move in last for card in move.cards if not state.in_play(card)}
    for card in sorted(wanted) if deeds > 1 else ():
        makers = [move for move in game.moves if move.deed and card in move.gives]
        chains = _chains(game, state, makers, deeds - 1)
        if made := next((chain for chain in chains if chain.end.in_play(card)), None):
            onward = _chains(game, made.end, [move for move in last if card in move.cards], 1)
            found += [Rescue(made.first, made.path + more.path, more.end) for more in onward]
    return sorted(found, key=lambda rescue: len(rescue.path))


def _lifts(move: Move, held: list[Var]) -> bool:
    nodes = (node for id, node in move.graph.items() if id not in move.graph.alarmed)
    lifted = (node.var for node in nodes if isinstance(node, Assign) and not node.value)
    return move.deed is not None and any(var in held for var in lifted)


def _tries(state: State, move: Move) -> Iterator[Rescue]:
    """The deed as each character would do it. A rescue gives no code away."""
    deed = move.deed
    if isinstance(deed, EnterCode) or not all(map(state.in_play, move.cards)):
        return
    if isinstance(deed, Explore | Use) and state.number(move.location or "") != deed.location:
        return
    for figure in state.team:
        done = pilot.carry_out(state, pilot.Errand(move, (figure.character,), move.cards))
        if done and not done.state.pending:
            yield Rescue(move, done.path, done.state)
