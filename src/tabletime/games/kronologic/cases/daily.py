"""The daily case. Its date is its seed, so every server makes the same one."""

from dataclasses import replace
from datetime import date
from functools import lru_cache

from tabletime.core import BadInput
from tabletime.games.kronologic.model.case import Case, Medals
from tabletime.games.kronologic.rules.scenarios import SCENARIOS
from tabletime.games.kronologic.wire.catalogue import DailyEntry

ROTA = (
    DailyEntry("Monday", "secret-code", 1),
    DailyEntry("Tuesday", "offline-pairs", 2),
    DailyEntry("Wednesday", "order-of-time", 1),
    DailyEntry("Thursday", "secret-code", 3),
    DailyEntry("Friday", "offline-pairs", 4),
    DailyEntry("Saturday", "order-of-time", 3),
    DailyEntry("Sunday", "secret-code", 4),
)

RATED_FROM = date(2026, 12, 26)
"""Earlier days keep the medals that people have played them for."""

_MOST_PAR_TO_GOLD = 0.85


def read_day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise BadInput(f'"{text[:40]}" is no date. Write it as YYYY-MM-DD.') from None


@lru_cache(maxsize=8)
def daily_case(day: date) -> Case:
    """A hard day gets looser medals and not another case, so no change to the bot can move it."""
    from tabletime.games.kronologic.cases.generator import make_case
    from tabletime.games.kronologic.cases.rating import rate

    entry = ROTA[day.weekday()]
    case = make_case(SCENARIOS[entry.scenario], entry.level, day.toordinal())
    if day < RATED_FROM:
        return case
    par = rate(case).par
    is_fair = case.medals and par <= _MOST_PAR_TO_GOLD * case.medals.gold
    return replace(case, par=par, medals=case.medals if is_fair else Medals.for_par(par))
