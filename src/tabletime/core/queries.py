"""Decides who may ask a query, and hands it no more of the match than it declares."""

from collections.abc import Callable
from functools import partial

from tabletime.core.codec import parse
from tabletime.core.content import Library
from tabletime.core.errors import BadInput
from tabletime.core.game import AnyGame, Query
from tabletime.core.history import History
from tabletime.core.record import Record


def ask(
    history: History, name: str, seat: int | None, params: object, *, stopped: bool = False
) -> Callable[[], object]:
    """The work that answers a query, ready to be called here or sent to a worker.

    A match that was `stopped` without an outcome is over all the same.
    """
    position = history.position
    query, parsed = _read(position.game, name, params, at_table=True)
    if query.sees == "match":
        if position.outcome is None and not stopped:
            raise BadInput("This opens once the game is over.", code="not-over")
        return partial(_run_on_match, query, history.record, seat, parsed)
    if position.outcome is None and seat is None:
        raise BadInput("Only players can ask this during the game.", code="players-only")
    view = position.view(seat)
    return partial(query.run, view if query.sees == "view" else position.state, seat, parsed)


def ask_game(game: AnyGame, library: Library, name: str, params: object) -> Callable[[], object]:
    """The same for a query that needs no table."""
    query, parsed = _read(game, name, params, at_table=False)
    return partial(query.run, library, None, parsed)


def _read(game: AnyGame, name: str, params: object, *, at_table: bool) -> tuple[Query, object]:
    queries = {
        n: query for n, query in game.queries.items() if (query.sees != "nothing") == at_table
    }
    if name not in queries:
        known = ", ".join(queries) or "none"
        raise BadInput(f"This game has no such query. It has: {known}.", code="no-such-query")
    return queries[name], parse(queries[name].params, params, "the query's parameters")


def _run_on_match(query: Query, record: Record, seat: int | None, params: object) -> object:
    return query.run(record.frames(), seat, params)
