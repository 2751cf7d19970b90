"""Quick ways to lift a blocking status. The proof may wait one out, at a cost in points."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletime.games.adventure.proof import pilot
from tabletime.games.adventure.proof.graph import Assign
from tabletime.games.adventure.proof.logic import Var
from tabletime.games.adventure.proof.moves import Move
from tabletime.games.adventure.proof.pooled import PooledGame
from tabletime.games.adventure.rules import scoring
from tabletime.games.adventure.rules.state import State
from tabletime.games.adventure.wire.actions import Action


class Rescue(NamedTuple):
    first: Move
    path: list[Action]
    end: State


def statuses(state: State) -> list[Var]:
    cards = state.adventure.cards
    return [Var("holds", c, f.character) for f in state.team for c in f.cards if cards[c].blocks]


def rescues(game: PooledGame, state: State) -> list[Rescue]:
    """Those of one deed, or of two if the first makes the card for the second. Shortest first."""
    held = statuses(state)
    cures = [move for move in game.moves if _lifts(move, held)] if held else []
    wanted = {card for cure in cures for card in cure.cards if not state.in_play(card)}
    found = [rescue for cure in cures for rescue in _tries(state, cure)]
    for maker in (m for m in game.moves if wanted and m.cards and wanted.intersection(m.gives)):
        if made := min(_tries(state, maker), key=lambda r: len(r.path), default=None):
            onward = (rescue for cure in cures for rescue in _tries(made.end, cure))
            found += [Rescue(maker, made.path + rescue.path, rescue.end) for rescue in onward]

    def is_worthwhile(end: State) -> bool:
        cheap = end.majors <= state.majors and scoring.final_score(end) >= scoring.final_score(
            state
        )
        return cheap and len(statuses(end)) < len(held)

    return sorted((r for r in found if is_worthwhile(r.end)), key=lambda r: len(r.path))


def _lifts(move: Move, held: list[Var]) -> bool:
    nodes = (node for id, node in move.graph.items() if id not in move.graph.alarmed)
    lifted = (node.var for node in nodes if isinstance(node, Assign) and not node.value)
    return move.deed is not None and any(var in held for var in lifted)


def _tries(state: State, move: Move) -> Iterator[Rescue]:
    """The deed as each character would do it."""
    for figure in state.team if all(map(state.in_play, move.cards)) else ():
        done = pilot.carry_out(state, pilot.Errand(move, (figure.character,), move.cards))
        if done and not done.state.pending:
            yield Rescue(move, done.path, done.state)
