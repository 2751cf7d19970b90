"""Reads a saved match."""

from collections.abc import Callable
from dataclasses import dataclass, make_dataclass
from functools import cache
from typing import Any

from tabletime.core import AnyGame, Move, Seat
from tabletime.core.record import MatchFormat, Record, SavedMatch, SavedMove
from tabletime.files.problems import Fault
from tabletime.files.source import read_bytes

MAX_MATCH_BYTES = 24 * 1024 * 1024
_MOST_SEATS = 16


@dataclass(frozen=True)
class _Heading:
    format: MatchFormat
    game: str


def read_saved_match(
    data: bytes, name: str, find_game: Callable[[str], AnyGame]
) -> tuple[Record, tuple[str, ...]]:
    """The match and its players' names. Whether it replays shows only when it is replayed."""
    source = read_bytes(data, name, MAX_MATCH_BYTES)
    heading = source.parse(_Heading, ignore_unknown=True)
    game = find_game(heading.game.lower())
    # The setup's text is kept to the letter: trimming prose would change what players saw.
    saved = source.parse(_file_of(game.types.setup, game.types.action), trim=False)
    if not 1 <= saved.seats <= _MOST_SEATS:
        message = f"A match cannot have {saved.seats} seats."
        raise source.error([Fault(("seats",), "bad-value", message)])
    if not saved.seed.strip().removeprefix("-").isdecimal() or len(saved.seed) > 100:
        raise source.error([Fault(("seed",), "bad-value", "The seed should be a whole number.")])
    moves = tuple(Move(Seat(m.seat), m.action, m.draws, m.cause, m.digest) for m in saved.moves)
    seed, draws = int(saved.seed), saved.opening_draws
    record = Record(game, saved.setup, saved.seats, seed, draws, moves, saved.rules_version)
    return record, saved.names


@cache
def _file_of(setup: Any, action: Any) -> Any:
    """The file's type, with one game's own setup and actions."""
    fields = [("action", action | None, None)]
    move: Any = make_dataclass("GameMove", fields, bases=(SavedMove,), frozen=True)
    typed = [("moves", tuple[move, ...]), ("setup", setup)]
    return make_dataclass("GameFile", typed, bases=(SavedMatch,), frozen=True, kw_only=True)
