"""The museum with one entry rewritten, for tests that need a step or two of their own."""

import pytest

from tabletime import IllegalAction
from tests.games.adventure.helpers import museum


def bench(steps, *team, edits=(), extra=""):
    """A table where exploring the bench, 103, carries out these steps."""
    return museum(*team, edits=[("103: A bench.", f"103: [{steps}]"), *edits], extra=extra)


def told(table, kind):
    return [event for event in table.news if event.type == kind]


def kinds_offered(table, seat=None):
    actions = table.actions if seat is None else table.match.legal_actions(seat)
    return {action.type for action in actions}


def refusal(table, seat=None, **action):
    with pytest.raises(IllegalAction) as refused:
        table.play(action, seat=seat)
    return refused.value.message
