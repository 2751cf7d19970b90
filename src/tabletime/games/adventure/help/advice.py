""" "What now?": the next useful step, worked out from the rules and the live state."""

from tabletime.core import BadInput
from tabletime.games.adventure.rules.state import State
from tabletime.games.adventure.wire.help import Advice, AdviceRequest


def what_now(state: State, seat: int | None, request: AdviceRequest) -> Advice:
    raise BadInput("No next step is known.", code="no-advice")
