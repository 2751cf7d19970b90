"""The functions that workers run. Their arguments and results cross a process boundary."""

import io
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from tabletime.core import AnyGame, BadInput, Library
from tabletime.core.codec import to_json
from tabletime.core.errors import DamagedMatch
from tabletime.core.history import History
from tabletime.core.record import Record
from tabletime.core.start import make_bot, new_record, read_options, secret_seed
from tabletime.files.saved_match import read_saved_match
from tabletime.server.errors import Refused
from tabletime.server.tables.names import clean_name
from tabletime.server.tables.play import event_bytes, require_room
from tabletime.store.rows import Content


class SavedTable(NamedTuple):
    record: Record
    setup: Content
    names: tuple[str, ...]
    finished: bool


def warm_up(game: AnyGame, library: Library) -> object:
    """Load what starting this game needs, so that no table waits for it. Gives its catalogue."""
    new_record(game, {}, game.plan(read_options(game, {}), library).min_seats, 0, library)
    return game.catalogue(library)


def set_up(
    game: AnyGame, options: object, seats: int, seed: int, library: Library, stocked: str | None
) -> tuple[Record, Content]:
    record = new_record(game, options, seats, seed, library, stocked)
    return record, Content(to_json(record.setup))


def choose_move(game: AnyGame, level: str, seed: int, view: object, actions: Sequence[Any]) -> Any:
    # A server may have been restarted without the file of a bot that has a seat.
    known = level in (*game.bot_levels, *game.own_bots)
    return make_bot(game, level if known else "random", seed).choose(view, actions)


def make_stock(game: AnyGame, key: str) -> str:
    return game.make_stock(key, Random(secret_seed()))


def qr_svg(text: str) -> bytes:
    import segno

    try:
        code = segno.make_qr(text)
    except ValueError:
        raise BadInput("That link is too long for a QR code. Copy it instead.") from None
    picture = io.BytesIO()
    code.save(picture, kind="svg", light="#fff", border=3, omitsize=True, xmldecl=False)
    return picture.getvalue()


def open_saved_match(games: Mapping[str, AnyGame], data: bytes, name: str) -> SavedTable:
    def find_game(game_id: str) -> AnyGame:
        if game_id not in games:
            raise BadInput("This saved match is of a game that this server does not have.")
        return games[game_id]

    record, names = read_saved_match(data, name, find_game)
    try:
        positions = record.positions()
        history = History(record, next(positions))
        log_bytes = event_bytes(history.position)
        for position in positions:
            log_bytes += event_bytes(position)
            require_room(log_bytes)
            history.adopt(position)
        record, last = history.record, history.position
        for seat in (None, *range(record.seats)):
            last.view(seat)
    except (DamagedMatch, Refused):
        raise
    except Exception as error:
        raise DamagedMatch("This saved match has been altered, and does not replay.") from error
    shown = tuple(_name(names, seat) for seat in range(record.seats))
    return SavedTable(record, Content(to_json(record.setup)), shown, last.outcome is not None)


def _name(names: Sequence[str], seat: int) -> str:
    try:
        return clean_name(names[seat])
    except (IndexError, Refused):
        return f"Player {seat + 1}"
