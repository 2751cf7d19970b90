"""The functions that `import tabletime` offers."""

import operator
import os
from collections.abc import Mapping
from pathlib import Path

from tabletime.core import BadInput, Bot, Library
from tabletime.core.match import Match
from tabletime.core.start import make_bot, new_record, read_options, secret_seed
from tabletime.files import load_bytes
from tabletime.files.saved_match import MAX_MATCH_BYTES, read_saved_match
from tabletime.games import load_game

_THIS_MACHINE = Library(any_path=True)


def new_match(
    game: str,
    seats: int | None = None,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
) -> Match:
    """Start a match. By default it has the fewest seats that the game allows, and a secret seed."""
    rules = load_game(game)
    if not isinstance(options, Mapping | None):
        raise BadInput(f"Options are a dict of names and values, not {options!r}.")
    chosen = dict(options or {})
    if seats is None:
        seats = rules.plan(read_options(rules, chosen), _THIS_MACHINE).min_seats
    return Match(new_record(rules, chosen, seats, _seed(seed), _THIS_MACHINE))


def new_bot(game: str, level: str = "random", seed: int | None = None) -> Bot:
    """A bot whose `choose(view, actions)` picks a move: random, easy, medium or hard."""
    return make_bot(load_game(game), level, _seed(seed))


def load_match(path: str | os.PathLike[str]) -> Match:
    """Open a saved match where it stood. A file that does not replay raises `BadInput`."""
    data = load_bytes(Path(path), max_bytes=MAX_MATCH_BYTES)
    record, _names = read_saved_match(data, str(path), load_game)
    return Match(record)


def _seed(chosen: int | None) -> int:
    try:
        return secret_seed() if chosen is None else operator.index(chosen)
    except TypeError:
        raise BadInput(f"A seed is a whole number, not {chosen!r}.") from None
