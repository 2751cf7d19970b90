"""The functions that `import tabletime` offers."""

import operator
import os
from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Literal, overload

from tabletime.core import AnyGame, BadInput, Bot, Library, Seat, Step
from tabletime.core.match import Match
from tabletime.core.position import Position
from tabletime.core.record import Record
from tabletime.core.start import make_bot, new_record, read_options, secret_seed
from tabletime.files import load_bytes
from tabletime.files.saved_match import MAX_MATCH_BYTES, read_saved_match
from tabletime.games import GAME_IDS, load_game

if TYPE_CHECKING:
    from tabletime import adventure, chronos, kronologic

_Options = Mapping[str, object] | None
_THIS_MACHINE = Library(any_path=True)


@overload
def new_match(
    game: Literal["chronos"],
    seats: int | None = None,
    seed: int | None = None,
    options: _Options = None,
) -> "chronos.Match": ...
@overload
def new_match(
    game: Literal["kronologic"],
    seats: int | None = None,
    seed: int | None = None,
    options: _Options = None,
) -> "kronologic.Match": ...
@overload
def new_match(
    game: Literal["adventure"],
    seats: int | None = None,
    seed: int | None = None,
    options: _Options = None,
) -> "adventure.Match": ...
@overload
def new_match(
    game: str, seats: int | None = None, seed: int | None = None, options: _Options = None
) -> Match: ...
def new_match(
    game: str, seats: int | None = None, seed: int | None = None, options: _Options = None
) -> Match:
    """Start a match. By default it has the fewest seats that the game allows, and a secret seed."""
    rules = load_game(game)
    if not isinstance(options, Mapping | None):
        raise BadInput(f"Options are a dict of names and values, not {options!r}.")
    chosen = dict(options or {})
    if seats is None:
        seats = rules.plan(read_options(rules, chosen), _THIS_MACHINE).min_seats
    return Match(new_record(rules, chosen, seats, _seed(seed), _THIS_MACHINE))


@overload
def new_bot(
    game: Literal["chronos"], level: str = "random", seed: int | None = None
) -> "chronos.Bot": ...
@overload
def new_bot(
    game: Literal["kronologic"], level: str = "random", seed: int | None = None
) -> "kronologic.Bot": ...
@overload
def new_bot(
    game: Literal["adventure"], level: str = "random", seed: int | None = None
) -> "adventure.Bot": ...
@overload
def new_bot(game: str, level: str = "random", seed: int | None = None) -> Bot: ...
def new_bot(game: str, level: str = "random", seed: int | None = None) -> Bot:
    """A bot whose `choose(view, actions)` picks a move: random, easy, medium or hard."""
    return make_bot(load_game(game), level, _seed(seed))


@overload
def match_from_view(
    view: "chronos.View", seat: int | None = None, seed: int | None = None
) -> "chronos.Match": ...
@overload
def match_from_view(
    view: "kronologic.View", seat: int | None = None, seed: int | None = None
) -> "kronologic.Match": ...
def match_from_view(view: object, seat: int | None = None, seed: int | None = None) -> Match:
    """A match that looks like this view, with all that the view hides, and the luck, drawn anew.

    `seat` is whose view it is. By default it is the seat that the view names, or the one on turn.
    """
    game = _game_of(type(view))
    if game is None:
        raise BadInput(f"A view comes from Match.view. This is a {type(view).__name__}.")
    luck = _seed(seed)
    state, seats = game.resample(view, None if seat is None else Seat(seat), Random(f"view:{luck}"))
    midway = Position(game, seats, luck, Step(state), None, 0, 0)
    midway.viewer(seat)
    return Match(Record(game, None, seats, luck, ()), midway)


def load_match(path: str | os.PathLike[str]) -> Match:
    """Open a saved match where it stood. A file that does not replay raises `BadInput`."""
    data = load_bytes(Path(path), max_bytes=MAX_MATCH_BYTES)
    record, _names = read_saved_match(data, str(path), load_game)
    return Match(record)


def _game_of(view_type: type) -> AnyGame | None:
    """Only the game whose package the type comes from is loaded."""
    games = [load_game(id) for id in GAME_IDS if f".{id}." in view_type.__module__]
    return next((game for game in games if game.types.view is view_type), None)


def _seed(chosen: int | None) -> int:
    try:
        return secret_seed() if chosen is None else operator.index(chosen)
    except TypeError:
        raise BadInput(f"A seed is a whole number, not {chosen!r}.") from None
