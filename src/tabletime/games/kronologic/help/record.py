"""A player's record. There are no accounts, so the browser keeps its entries and we read them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Annotated, NamedTuple
from urllib.parse import quote, unquote

from pydantic import Field

from tabletime.core import Library
from tabletime.core.codec import adapter
from tabletime.core.words import counted
from tabletime.games.kronologic.rules.scenarios import SCENARIOS
from tabletime.games.kronologic.wire import review as wire

_VERSION = "1"
_MINUTE = "%Y-%m-%dT%H:%M"
_FIRST_RATING = 1200
# The share of a full score that the next case should let a player expect. Gold scores about this.
_FAIR_SCORE = 0.7
_RECENT = 20

_Count = Annotated[int, Field(ge=0, le=100_000)]

HABITS = {
    "time": "weak ones about a Time. Before you ask, check whether the steps before and after "
    "already leave only a place or two.",
    "visits": "weak ones about visits. They pay where a character could have been in that "
    "place at several Times that you do not know yet.",
    "known": "cards that you could have worked out. Bring your maps up to date first.",
    "needless": "asking on after your clues had proved the answer. Try for it after each card.",
}


class Entry(NamedTuple):
    """Browsers keep these for good, so a change needs a new `_VERSION`, read beside this one."""

    when: datetime
    scenario: str
    """The id of a built-in scenario, or the title of another."""
    level: int | None
    result: wire.Result
    questions: _Count
    par: Annotated[int, Field(ge=1, le=999)]
    accuracy: int | None
    rated: bool
    unaided: bool
    """The clues proved the answer, and no hint was taken."""
    daily: date | None
    wasted: tuple[_Count, _Count, _Count, _Count]
    """How many questions of each kind in `HABITS`."""


def written(entry: Entry) -> str:
    """Spaces and not JSON, as hundreds of these must fit in a personal link."""
    when, scenario, *rest, wasted = entry
    plain = (int(value) if isinstance(value, bool) else value for value in (*rest, *wasted))
    words = ("-" if value is None else str(value) for value in plain)
    return " ".join((_VERSION, when.strftime(_MINUTE), quote(scenario)[:120], *words))


def record(library: Library, seat: None, request: wire.RecordRequest) -> wire.PlayerRecord:
    entries = sorted(_readable(request.entries), key=lambda entry: entry.when)
    rating, cases, played = float(_FIRST_RATING), [], 0
    for entry in entries:
        if entry.rated:
            played += 1
            # A newcomer's rating moves fast, and settles as cases add up.
            rating += (48 + 160 / played) * (_score(entry) - _expected(rating, entry.par))
        known = SCENARIOS.get(entry.scenario)
        title = known.title if known else unquote(entry.scenario)
        figures = entry.level, entry.result, entry.questions, entry.par, entry.accuracy
        shown = round(rating) if entry.rated else None
        cases.append(wire.PlayedCase(entry.when.date(), title, *figures, shown))
    late = {entry.daily for entry in entries if entry.daily != entry.when.date()}
    return wire.PlayerRecord(
        cases=tuple(cases),
        first_rating=_FIRST_RATING,
        rating=round(rating),
        streak=_streak({day for day in request.solved_dailies if day not in late}, request.today),
        habit=_habit(entries[-_RECENT:]),
        next=_next_case(rating, entries),
    )


def _readable(lines: Iterable[str]) -> Iterator[Entry]:
    """An entry that is damaged, or from a newer version, is passed over. The browser keeps it."""
    for line in lines:
        version, *words = (None if word == "-" else word for word in line.split(" "))
        with suppress(ValueError):
            if version == _VERSION:
                entry: Entry = adapter(Entry).validate_python([*words[:-4], words[-4:]])
                yield entry._replace(when=entry.when.replace(tzinfo=None))


def _score(entry: Entry) -> float:
    """1 for par or better, less for each further question, and half for a guess or with hints."""
    if entry.result == "unsolved":
        return 0
    return entry.par / max(entry.questions, entry.par) * (1 if entry.unaided else 0.5)


def _expected(rating: float, par: float) -> float:
    """Elo's curve, for a case whose own rating rises with its par."""
    return 1 / (1 + 10 ** ((900 + 60 * min(par, 40) - rating) / 400))


def _streak(days: set[date], today: date) -> int:
    past = {(today - day) // timedelta(days=1) for day in days}
    start = length = 0 if 0 in past else 1
    while length in past:
        length += 1
    return length - start


def _habit(entries: Sequence[Entry]) -> str | None:
    counts = {kind: sum(entry.wasted[n] for entry in entries) for n, kind in enumerate(HABITS)}
    worst = max(counts, key=counts.__getitem__)
    if not counts[worst]:
        return None
    asked = sum(entry.questions for entry in entries)
    return f"{counts[worst]} of your last {counted(asked, 'question')} went on {HABITS[worst]}"


def _next_case(rating: float, entries: Sequence[Entry]) -> wire.NextCase:
    """Of the cases that fit the rating about equally well, the scenario that was played least."""
    played = Counter(entry.scenario for entry in entries)
    misfits = {
        wire.NextCase(scenario.id, number): abs(_expected(rating, sum(level.par) / 2) - _FAIR_SCORE)
        for scenario in SCENARIOS.values()
        for number, level in enumerate(scenario.levels or (), 1)
    }
    fitting = [case for case in misfits if misfits[case] <= min(misfits.values()) + 0.1]
    return min(fitting, key=lambda case: played[case.scenario])
