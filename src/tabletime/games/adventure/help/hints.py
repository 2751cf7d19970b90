"""The query "hint": the writer's hints for a card or a location (A32)."""

from tabletime.core import BadInput
from tabletime.files import match_name
from tabletime.games.adventure.proof.budget import OverBudget
from tabletime.games.adventure.rules.state import State
from tabletime.games.adventure.wire.help import Hint, HintRequest

_NO_HINT = "There is no hint for this."
_LOST = "Some points that this led to can no longer be had."


def hint(state: State, seat: int | None, request: HintRequest) -> Hint:
    adventure, spoil = state.adventure, request.spoil
    seen = state.memory.cards | state.memory.numbers
    topic = match_name(request.about, [*adventure.cards, *adventure.numbers] if spoil else seen)
    if topic is None and spoil:
        raise BadInput("No card or location has that number.", code="no-such-number")
    if topic is None:
        raise BadInput("Hints are for cards and locations that you have seen.", code="not-seen")
    written = adventure.hints.get(topic, ())
    # Before the start nobody acts, so a condition could not be judged.
    if state.phase == "picking":
        raise BadInput("Hints are for a story that has begun.", code="not-seen")
    steps = [step.text for step in written if state.satisfies(step.condition)] or [_NO_HINT]
    lost = _LOST if state.phase != "over" and _has_lost(state, topic) else None
    return Hint(tuple(steps[: max(1, request.steps)]), len(steps), lost)


def _has_lost(state: State, topic: str) -> bool:
    from tabletime.games.adventure.help.coach import coach_for

    try:
        return not state.pending and bool(coach_for(state.adventure).lost_at(state, topic))
    except OverBudget:
        return False
