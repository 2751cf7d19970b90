"""The functions that `import tabletime` offers."""

import os
from collections.abc import Mapping
from pathlib import Path

from tabletime.core import Bot, Library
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
    chosen = dict(options or {})
    if seats is None:
        seats = rules.plan(read_options(rules, chosen), _THIS_MACHINE).min_seats
    seed = secret_seed() if seed is None else seed
    return Match(new_record(rules, chosen, seats, seed, _THIS_MACHINE))


def new_bot(game: str, level: str = "random", seed: int | None = None) -> Bot:
    """A bot whose `choose(view, actions)` picks a move: random, easy, medium or hard."""
    return make_bot(load_game(game), level, secret_seed() if seed is None else seed)


def load_match(path: str | os.PathLike[str]) -> Match:
    """Open a saved match where it stood. A file that does not replay raises `BadInput`."""
    data = load_bytes(Path(path), max_bytes=MAX_MATCH_BYTES)
    record, _names = read_saved_match(data, str(path), load_game)
    return Match(record)
