"""The state of a match."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from tabletime.core import Seat
from tabletime.games.kronologic.model.case import Answer, Medal, Question
from tabletime.games.kronologic.model.options import Setup
from tabletime.games.kronologic.rules.ruleset import Ruleset, ruleset_of
from tabletime.games.kronologic.wire.view import Solution


@dataclass(frozen=True, slots=True)
class Player:
    status: Literal["playing", "wrong", "resigned", "won"] = "playing"
    asked: frozenset[Question] = frozenset()
    questions: int = 0
    """Unlike `asked`, this counts a repeated question again (K12)."""
    used_hints: bool = False
    answer: Answer | None = None
    declined: bool = False
    practice: bool = False
    """Has owned up, during play, to having tried this case before."""


@dataclass(frozen=True, slots=True)
class State:
    setup: Setup
    solution: Solution
    players: tuple[Player, ...]
    first: Seat
    turn: Seat
    round: int = 1
    heard: tuple[Question, ...] = ()
    """Each question that anyone has asked, once, oldest first."""
    announcer: Seat | None = None
    """Set while the others lock in an answer or decline. Nobody can announce twice."""

    @property
    def ruleset(self) -> Ruleset:
        return ruleset_of(self.setup.case.board, self.setup.case.scenario)

    @property
    def solo(self) -> bool:
        return len(self.players) == 1

    @property
    def offers_hints(self) -> bool:
        return self.solo or self.setup.hints

    @property
    def over(self) -> bool:
        return bool(self.seats("won")) or not self.seats("playing")

    @property
    def undecided(self) -> tuple[Seat, ...]:
        """The seats in play that have neither locked in an answer nor declined."""
        return tuple(
            seat
            for seat in self.seats("playing")
            if self.players[seat].answer is None and not self.players[seat].declined
        )

    def is_practice(self, seat: int) -> bool:
        return self.setup.practice or self.players[seat].practice

    def medal(self, seat: int) -> Medal | None:
        return self.medal_in_reach(seat) if self.players[seat].status == "won" else None

    def medal_in_reach(self, seat: int) -> Medal | None:
        """What a right answer would earn now (K12, K13)."""
        medals = self.setup.case.medals
        if medals and (self.solo or self.setup.table_medals) and not self.is_practice(seat):
            return medals.earned(self.players[seat].questions)
        return None

    def seats(self, status: str) -> tuple[Seat, ...]:
        return tuple(Seat(n) for n, player in enumerate(self.players) if player.status == status)

    def with_player(self, seat: Seat, **changes: Any) -> "State":
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return replace(self, players=tuple(players))
