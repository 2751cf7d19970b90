"""What the simulator adds up for the designer of a variant."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from tabletime.core import Frame, Seat
from tabletime.games.chronos.rules.state import State
from tabletime.games.chronos.wire.events import ControlRolled, Explored, OrderRolled, Redealt

_ACTIONS = ("move", "recruit", "control", "explore", "create-portal", "use-portal", "pass")
_PLACES = ("1st", "2nd", "3rd", "4th", "5th")


def tally(frames: Sequence[Frame[State]]) -> Mapping[str, Mapping[str, int]]:
    """Rows that nobody used are listed too: an idle unit is what a designer most needs to see."""
    last = frames[-1].state
    setup, winners = last.grid.setup, last.outcome.winners if last.outcome else ()
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for heading, rows in {
        "Wins by setup order": _PLACES[: len(last.scores)],
        "Actions": _ACTIONS,
        "Actions by unit": setup.unit,
        "Points taken by unit": [unit.name for unit in setup.units if unit.controls],
        "Points taken by era": setup.era,
        "Control attempts": ("succeeded", "failed"),
        "Explorations": ("tile laid", "tile discarded", "nothing found"),
    }.items():
        counts[heading].update(dict.fromkeys(rows, 0))

    setup_order: tuple[Seat, ...] = ()
    for state, move, events in frames:
        action = move.action if move else None
        if action and state.round and action.type in _ACTIONS:
            counts["Actions"][action.type] += 1
            if action.type != "pass":
                counts["Actions by unit"][action.unit] += 1
        for event, _ in events:
            match event:
                case OrderRolled(round=0):
                    setup_order = event.order
                case Redealt(cause):
                    counts["Redeals"][cause] += 1
                case ControlRolled(attempt, era, success=success):
                    counts["Control attempts"]["succeeded" if success else "failed"] += 1
                    counts["Points taken by unit"][attempt.unit] += attempt.vp * success
                    counts["Points taken by era"][era] += attempt.vp * success
                case Explored(found=None):
                    counts["Explorations"]["nothing found"] += 1
                case Explored(discarded=discarded):
                    counts["Explorations"]["tile discarded" if discarded else "tile laid"] += 1
    for seat in winners:
        counts["Wins by setup order"][_PLACES[setup_order.index(seat)]] += 1
    return counts
