"""Counts in words, for messages and reports."""


def plural(count: int, one: str, several: str | None = None) -> str:
    """The form of a noun that goes with this count."""
    return one if count == 1 else several or f"{one}s"


def counted(count: int, one: str, several: str | None = None) -> str:
    """Such as "1 entry" or "2,000 games"."""
    return f"{count:,} {plural(count, one, several)}"
