"""Decides who may ask a query, and hands it no more of the match than it declares."""

from collections.abc import Callable
from functools import partial

from tabletime.core.codec import parse
from tabletime.core.errors import BadInput
from tabletime.core.game import Query
from tabletime.core.history import History
from tabletime.core.record import Record


def ask(history: History, name: str, seat: int | None, params: object) -> Callable[[], object]:
    """The work that answers a query, ready to be called here or sent to a worker."""
    position = history.position
    query = position.game.queries.get(name)
    if query is None:
        known = ", ".join(position.game.queries) or "none"
        raise BadInput(f"This game has no such query. It has: {known}.", code="no-such-query")
    parsed = parse(query.params, params, "the query's parameters")
    if position.outcome is None:
        if query.sees == "match":
            raise BadInput("This opens once the game is over.", code="not-over")
        if seat is None:
            raise BadInput("Only players can ask this during the game.", code="players-only")
    if query.sees == "match":
        return partial(_run_on_match, query, history.record, seat, parsed)
    view = position.view(seat)
    return partial(query.run, view if query.sees == "view" else position.state, seat, parsed)


def _run_on_match(query: Query, record: Record, seat: int | None, params: object) -> object:
    return query.run([position.frame for position in record.positions()], seat, params)
