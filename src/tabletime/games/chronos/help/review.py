"""A finished match: the scores, the luck, and one player's turns that mattered most."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from tabletime.core import BadInput, Frame, Seat
from tabletime.games.chronos.help.reasons import named, reason
from tabletime.games.chronos.model.actions import Action
from tabletime.games.chronos.rules import legal, views
from tabletime.games.chronos.rules.endings import standings
from tabletime.games.chronos.rules.state import State
from tabletime.games.chronos.strategy.knowledge import state_from
from tabletime.games.chronos.strategy.lookahead import candidates, values
from tabletime.games.chronos.wire.events import ControlRolled
from tabletime.games.chronos.wire.queries import KeyTurn, Luck, Review, ReviewRequest
from tabletime.games.chronos.wire.view import View

_KEY_TURNS = 3
_MOST_TURNS = 100
"""Only the last so many are judged, which bounds the work."""
_SLIP = 0.3
"""A smaller loss, in points, is within the error of the estimate."""


def review(frames: Sequence[Frame[State]], asker: Seat | None, request: ReviewRequest) -> Review:
    last = frames[-1].state
    seats = range(len(last.scores))
    seat = next(s for s in (request.seat, asker, standings(last)[0]) if s is not None)
    if seat not in seats:
        raise BadInput(f"There is no seat {seat}.", code="no-such-seat")
    rolls = [e.body for frame in frames for e in frame.events if isinstance(e.body, ControlRolled)]
    after_round = {roll.round: roll.scores for roll in rolls}
    scores = [(0,) * len(seats)]
    for round in range(1, last.round + 1):
        scores.append(after_round.get(round, scores[-1]))
    judged = [_judge(*turn, Seat(seat)) for turn in list(_turns(frames, seat))[-_MOST_TURNS:]]
    key = sorted(judged, key=lambda turn: (turn.better is None, -turn.points))[:_KEY_TURNS]
    return Review(
        scores=tuple(zip(*scores, strict=True)),
        luck=tuple(_luck([roll for roll in rolls if roll.attempt.seat == s]) for s in seats),
        seat=Seat(seat),
        turns=tuple(sorted(key, key=lambda turn: turn.view.round)),
    )


def _luck(rolls: list[ControlRolled]) -> Luck:
    return Luck(
        attempts=len(rolls),
        successes=sum(roll.success for roll in rolls),
        expected_successes=sum(roll.attempt.percent for roll in rolls) / 100,
        points=sum(roll.attempt.vp for roll in rolls if roll.success),
        expected_points=sum(roll.attempt.percent * roll.attempt.vp for roll in rolls) / 100,
    )


def _turns(frames: Sequence[Frame[State]], seat: int) -> Iterator[tuple[State, Action]]:
    """The actions of play that this seat chose itself."""
    for (state, _, _), (_, move, _) in pairwise(frames):
        if (
            move
            and (move.seat, move.cause, state.phase) == (seat, "play", "play")
            and not state.drawn
        ):
            yield state, move.action


def _judge(real: State, played: Action, seat: Seat) -> KeyTurn:
    """By what the player knew, and not by how the dice fell."""
    view: View = views.view(real, seat)
    state = state_from(view)
    worthy = candidates(state, seat, legal.actions(state, seat), Random(0))
    others = values(state, seat, [*worthy, legal.PASS, played])
    own = others.pop(played)
    best = max(others, key=others.__getitem__, default=played)
    loss = others.get(best, own) - own
    better = best if loss >= _SLIP else None
    points = round(loss if better else max(0.0, -loss), 1)
    why = reason(state, seat, better or played)
    return KeyTurn(view, played, named(state, played), better, points, why)
