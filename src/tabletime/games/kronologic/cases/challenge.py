"""A whole case, sealed into a string that fits in a link.

The link holds the case and not its seed, so it opens on any server and after any upgrade. The seal
keeps a glance or a base64 decoder from spoiling it. It hides nothing from this code.
"""

import base64
import hashlib
import zlib
from dataclasses import replace
from datetime import date
from itertools import product
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from tabletime.core import BadInput, TabletimeError
from tabletime.core.chance import LoggedChance
from tabletime.core.codec import adapter, to_data, to_json
from tabletime.files import Source
from tabletime.games.kronologic.loader.case_file import case_data
from tabletime.games.kronologic.loader.clue_list import read_clue_list
from tabletime.games.kronologic.model.case import Case, Sighting
from tabletime.games.kronologic.model.options import Origin, Score
from tabletime.games.kronologic.rules.cards import deal, questions, read_paths
from tabletime.games.kronologic.rules.scenarios import scenario_of

_VERSION = "1"
_CHECK_BYTES = 6
_MOST_BYTES = 256 * 1024
_NAME = "The challenge"


class Challenge(NamedTuple):
    case: Case
    origin: Origin
    challenger: Score | None


class _Packed(NamedTuple):
    head: dict[str, Any]
    """The case file, without its three long lists."""
    paths: str
    """A digit for each character and Time: the place's position on the board."""
    given: str
    """Likewise, 1 for starting information."""
    windows: str
    """A digit for each card that is no replay: which of its facts it shows."""
    campaign: Annotated[int, Field(ge=1, le=999)] | None
    daily: date | None
    challenger: list[Any] | None


def seal(case: Case, origin: Origin, challenger: Score | None = None) -> str:
    head = case_data(replace(case, title=origin.title))
    for key in ("format", "given", "paths", "cards"):
        del head[key]
    score = list(to_data(challenger).values()) if challenger else None
    day = date.fromisoformat(origin.daily) if origin.daily else None
    packed = _Packed(head, *_digits(case), origin.campaign, day, score)
    body = zlib.compress(to_json(packed).encode(), 9, wbits=-15)
    check = hashlib.shake_128(body).digest(_CHECK_BYTES)
    return _VERSION + base64.urlsafe_b64encode(check + _masked(body, check)).decode().rstrip("=")


def unseal(token: str) -> Challenge:
    """Anyone can forge a link, so its case passes every check that a file does."""
    from tabletime.games.kronologic.cases.generator import read_proved_case

    token = token.strip()
    if token[:1].isdigit() and token[0] != _VERSION:
        message = "This challenge comes from a newer Tabletime. Upgrade this one to open it."
        raise BadInput(message, code="bad-challenge")
    try:
        packed: _Packed = adapter(_Packed).validate_json(_opened(token[1:]))
        case = read_proved_case(Source(_NAME, to_data(_file_data(packed)), {}))
        score = packed.challenger and dict(zip(Score.__slots__, packed.challenger, strict=True))
        challenger = adapter(Score | None).validate_python(score)
    except (ValueError, IndexError, zlib.error, TabletimeError):
        message = "This challenge link is damaged or was cut short. Ask for it again."
        raise BadInput(message, code="bad-challenge") from None
    kind: Any = "campaign" if packed.campaign else "daily" if packed.daily else "challenge"
    day = packed.daily.isoformat() if packed.daily else None
    return Challenge(case, Origin(kind, case.title, packed.campaign, day), challenger)


def keepsake_of(case: Case) -> str:
    """What a browser files its entry under, whichever way the case reached it."""
    text = to_json([scenario_of(case.scenario).id, path_digits(case)])
    return f"played-{hashlib.shake_128(text.encode()).hexdigest(5)}"


def path_digits(case: Case) -> str:
    board = case.board
    steps = (place for who in board.characters for place in case.paths[who])
    return "".join(str(board.place_names.index(place)) for place in steps)


def _digits(case: Case) -> tuple[str, str, str]:
    board, cards = case.board, {card.question: card for card in case.cards}
    spots = product(board.characters, board.time_numbers)
    steps = [Sighting(who, time, case.paths[who][time - 1]) for who, time in spots]
    shown = (
        read_paths(board, case.paths, case.given, question)[1].index(private)
        for question in questions(board)
        if (private := cards[question].private) is not None
    )
    return (
        path_digits(case),
        "".join(str(int(step in case.given)) for step in steps),
        "".join(map(str, shown)),
    )


def _file_data(packed: _Packed) -> dict[str, Any]:
    setting = read_clue_list(Source(_NAME, dict(packed.head), {}))
    board = setting.board
    spots = zip(product(board.characters, board.time_numbers), packed.paths, strict=True)
    steps = [Sighting(*spot, board.place_names[int(digit)]) for spot, digit in spots]
    paths = {who: tuple(s.place for s in steps if s.character == who) for who in board.characters}
    known = [step for step, digit in zip(steps, packed.given, strict=True) if digit == "1"]
    given = tuple(sorted(known, key=lambda step: step.time))
    cards = deal(board, paths, given, LoggedChance([int(digit) for digit in packed.windows]))
    return case_data(Case(board, setting.scenario, given, paths, {}, cards)) | packed.head


def _opened(text: str) -> bytes:
    data = base64.urlsafe_b64decode(text + "==")
    check = data[:_CHECK_BYTES]
    body = _masked(data[_CHECK_BYTES:], check)
    if hashlib.shake_128(body).digest(_CHECK_BYTES) != check:
        raise ValueError("the check digits differ")
    return zlib.decompressobj(wbits=-15).decompress(body, _MOST_BYTES)


def _masked(data: bytes, key: bytes) -> bytes:
    mask = hashlib.shake_128(key).digest(len(data))
    return bytes(a ^ b for a, b in zip(data, mask, strict=True))
