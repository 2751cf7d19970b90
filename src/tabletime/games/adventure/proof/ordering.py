"""Orders variables to keep decision diagrams small: those that meet in a transition stay close.

Each round moves a variable to the mean centre of its meetings, as in the FORCE heuristic.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from statistics import fmean

from tabletime.games.adventure.proof.logic import Var
from tabletime.games.adventure.proof.transitions import Transition

_ROUNDS = 30


def arranged(wanted: list[Var], transitions: list[Transition], apart: list[Var]) -> list[Var]:
    """`wanted` is a first guess. Variables `apart` meet nearly everything, so they pull on none."""
    movable = set(wanted).difference(apart)
    met = (frozenset(_subject(var) for var in _touched(t) if var in movable) for t in transitions)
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


def _touched(transition: Transition) -> Iterator[Var]:
    yield from (Var("play", card) for card in transition.cards)
    yield from (node.var for node in transition.graph.assigns)
    yield from transition.graph.tested


def _spread(position: dict[Hashable, int], meetings: list[frozenset[Hashable]]) -> int:
    places = ([position[subject] for subject in meeting] for meeting in meetings)
    return sum(max(place) - min(place) for place in places)
