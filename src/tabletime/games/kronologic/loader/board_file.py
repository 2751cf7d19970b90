"""A board written out, in a file of its own or inside a case."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from tabletime.core import BadInput
from tabletime.files import Source, Where, fold, match_name, read_path, spaced
from tabletime.games.kronologic.loader.proofreader import Proofreader
from tabletime.games.kronologic.model.case import Board, Place
from tabletime.games.kronologic.rules.audit import LONGEST_NAME, board_faults
from tabletime.games.kronologic.rules.boards import BOARDS

_Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
# Far more than a board may have: this only keeps a huge file from being compared name by name.
_Names = Annotated[list[_Name], Field(max_length=50)]


@dataclass(frozen=True, slots=True)
class PlaceEntry:
    name: _Name
    adjacent: _Names | None = None
    symbols: _Names | None = None


@dataclass(frozen=True, slots=True)
class BoardEntry:
    characters: _Names
    places: Annotated[list[PlaceEntry], Field(max_length=50)]
    format: Literal["tabletime-board/1"] = "tabletime-board/1"
    name: _Name = "Custom board"
    times: int = 6
    questioned: Literal["character", "place"] | None = None


def find_board(id_or_path: str) -> Board:
    for board in BOARDS.values():
        if match_name(id_or_path, (board.id, board.name)):
            return board
    path = Path(id_or_path)
    if not path.suffix and not path.exists():
        raise BadInput(f'There is no board "{id_or_path}". Use {", ".join(BOARDS)} or a file.')
    source = read_path(path)
    return build_board(source.parse(BoardEntry), source)


def build_board(entry: BoardEntry, source: Source, at: Where = ()) -> Board:
    """A passage runs both ways, so it is enough to list it at one end."""
    reader = Proofreader(source)
    names = _one_spelling([place.name for place in entry.places])
    passages = {
        frozenset((name, reader.name(typed, names, "place", (*at, "places", n, "adjacent", k))))
        for n, (name, place) in enumerate(zip(names, entry.places, strict=True))
        for k, typed in enumerate(place.adjacent or ())
    }
    reader.finish()
    symbols = _one_spelling([symbol for place in entry.places for symbol in place.symbols or ()])
    spelled = {fold(symbol): symbol for symbol in symbols}
    places = tuple(
        Place(
            name,
            tuple(other for other in names if frozenset((name, other)) in passages),
            tuple(dict.fromkeys(spelled[fold(symbol)] for symbol in place.symbols or ())),
        )
        for name, place in zip(names, entry.places, strict=True)
    )
    board = Board(
        id="custom",
        name=spaced(entry.name),
        characters=tuple(_one_spelling(entry.characters)),
        places=places,
        symbols=tuple(spelled.values()),
        times=entry.times,
        questioned=entry.questioned or ("character" if symbols else "place"),
    )
    reader.faults(board_faults(board), at)
    reader.finish()
    return board


def board_data(board: Board) -> str | dict[str, Any]:
    """What a case file holds under "board"."""
    if board.id in BOARDS:
        return board.id
    return {
        "name": board.name,
        "characters": board.characters,
        "times": board.times,
        "questioned": board.questioned,
        "places": [
            {"name": place.name, "adjacent": place.adjacent, "symbols": place.symbols}
            for place in board.places
        ],
    }


def _one_spelling(names: list[str]) -> list[str]:
    first: dict[str, str] = {}
    return [first.setdefault(fold(name), spaced(name)) for name in names]
