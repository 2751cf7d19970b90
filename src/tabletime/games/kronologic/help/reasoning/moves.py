"""K2 as a rule that names the passage it relies on."""

from collections.abc import Sequence

from tabletime.games.kronologic.help.reasoning.facts import Fact, Unknown
from tabletime.games.kronologic.help.reasoning.rules import Either
from tabletime.games.kronologic.phrases import the
from tabletime.games.kronologic.wire.case import Board


class Move(Either):
    """A character's places at two Times are adjacent, unless one of `excuses` holds."""

    def __init__(
        self, board: Board, one: Unknown, other: Unknown, excuses: Sequence[Fact] = ()
    ) -> None:
        passages = [[one.among(p.name), other.among(*p.adjacent)] for p in board.places]
        super().__init__([*passages, *([excuse] for excuse in excuses)])
        self._board, self._ends = board, (one, other)

    def reason(self, facts: Sequence[Fact]) -> str:
        """Why no move joins the places of the first of these facts to those of the second."""
        origins, targets = (u.ordered(values) for u, values in facts if u in self._ends)
        if len(origins) > 2 and len(targets) < len(origins):
            return self._passages(targets)
        same = [place for place in targets if place in origins]
        far = [place for place in targets if place not in origins]
        if len(far) > 2 or len(origins) > 2 or (same and far):
            return self._passages(origins)
        if far:
            return f"{the(far)} {'are' if far[1:] else 'is'} not next to {the(origins, 'or')}"
        if len(origins) == 1:
            return "nobody stays put"
        return f"{the(origins)} are not next to each other, and nobody stays put"

    def _passages(self, places: Sequence[str]) -> str:
        reach = {there for place in places for there in self._board.place(place).adjacent}
        onward = the(place for place in self._board.place_names if place in reach)
        return f"{the(places)} {'connect' if places[1:] else 'connects'} only to {onward}"
