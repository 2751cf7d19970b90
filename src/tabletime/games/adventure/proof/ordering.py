"""Orders variables so that decision diagrams stay small: those that meet in a move stay close.

Each round moves a variable to the mean centre of its meetings, as in the FORCE heuristic.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from statistics import fmean

from tabletime.games.adventure.proof.graph import Assign, Fork
from tabletime.games.adventure.proof.logic import Var, variables
from tabletime.games.adventure.proof.moves import Move

_ROUNDS = 30


def arranged(wanted: Sequence[Var], moves: Iterable[Move], apart: Collection[Var]) -> list[Var]:
    """`wanted` is a first guess. Variables `apart` meet nearly every move, so they pull on none."""
    movable = set(wanted).difference(apart)
    met = (frozenset(_subject(var) for var in _touched(move) if var in movable) for move in moves)
    meetings = [meeting for meeting in dict.fromkeys(met) if len(meeting) > 1]
    position = {subject: n for n, subject in enumerate(dict.fromkeys(map(_subject, wanted)))}
    tried = [position]
    for _ in range(_ROUNDS):
        pulls = defaultdict(list)
        for meeting in meetings:
            centre = fmean([position[subject] for subject in meeting])
            for subject in meeting:
                pulls[subject].append(centre)
        pulled = {subject: fmean(pulls.get(subject, [at])) for subject, at in position.items()}
        position = {subject: n for n, subject in enumerate(sorted(pulled, key=pulled.__getitem__))}
        if position in tried:
            break
        tried.append(position)
    best = min(tried, key=lambda position: _spread(position, meetings))
    return sorted(wanted, key=lambda var: best[_subject(var)])


def _subject(var: Var) -> Hashable:
    """All that concerns one card moves as one."""
    return var.id if var.kind in ("play", "holds", "boxed") else var


def _touched(move: Move) -> Iterator[Var]:
    yield from (Var("play", card) for card in move.cards)
    for _, node in move.graph.items():
        if isinstance(node, Assign):
            yield node.var
        elif isinstance(node, Fork):
            yield from (var for edge in node.edges for var in variables(edge.condition))


def _spread(position: dict[Hashable, int], meetings: list[frozenset[Hashable]]) -> int:
    places = ([position[subject] for subject in meeting] for meeting in meetings)
    return sum(max(place) - min(place) for place in places)
