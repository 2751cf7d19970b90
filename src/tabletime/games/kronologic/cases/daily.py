"""The daily case. Its date is its seed, so every server makes the same one."""

from datetime import date

from tabletime.core import BadInput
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


def read_day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise BadInput(f'"{text[:40]}" is no date. Write it as YYYY-MM-DD.') from None
