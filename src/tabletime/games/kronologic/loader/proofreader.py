"""Collects a file's faults, so that one run reports them all."""

import re
from collections.abc import Iterable, Mapping, Sequence

from tabletime.files import Fault, Source, Where, as_typed, fold, match_name, suggestion
from tabletime.games.kronologic.rules.audit import LONGEST_NAME
from tabletime.games.kronologic.rules.phrases import listing

_TIME_WORD = re.compile(r"^\s*t(ime)?\s*(?=\d)", re.IGNORECASE)
_TIMES_SIGN = re.compile(r"^\s*[x\u00d7]\s*(?=\d)|(?<=\d)\s*[x\u00d7]\s*$", re.IGNORECASE)


def bare_time(typed: object) -> object:
    """The number in "T3" or "Time 3"."""
    return _TIME_WORD.sub("", typed) if isinstance(typed, str) else typed


def bare_count(typed: object) -> object:
    """The number in "x2" or "2x", as the cards print it."""
    return _TIMES_SIGN.sub("", typed) if isinstance(typed, str) else typed


def meanings(typed: str, known: Sequence[str]) -> list[str]:
    """The names that `typed` may stand for: in full, with or without "the", or by an initial."""
    if exact := match_name(typed, known):
        return [exact]
    wanted = _without_article(typed)
    bare = {name: _without_article(name) for name in known}
    whole = [name for name in known if bare[name] == wanted]
    return whole or [name for name in known if bare[name][:1] == wanted.removesuffix(".")]


def _without_article(name: str) -> str:
    return fold(name).removeprefix("the ")


class Proofreader:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._faults: list[Fault] = []

    def fault(self, where: Where, code: str, message: str, fix: str | None = None) -> None:
        self._faults.append(Fault(where, code, message, fix))

    def faults(self, faults: Iterable[Fault], at: Where = ()) -> None:
        self._faults += [fault._replace(where=(*at, *fault.where)) for fault in faults]

    def name(self, typed: object, known: Sequence[str], kind: str, where: Where) -> str:
        """The name as the board spells it. One that it does not know is a fault."""
        text = str(typed)
        found = meanings(text, known)
        if not found:
            message = f'There is no {kind} "{text[:LONGEST_NAME]}".'
            self.fault(where, f"unknown-{kind}", message, suggestion(text, known))
        elif len(found) > 1:
            message = f'"{text}" could be {listing(found, "or")}.'
            self.fault(where, "ambiguous", message, "Write the name out.")
        return found[0] if found else text

    def titled(self, typed: object, titles: Mapping[str, str], kind: str, where: Where) -> str:
        """The id of a board or a scenario, from that id or its title."""
        wanted = _without_article(str(typed))
        found = next((id for id in titles if _without_article(titles[id]) == wanted), typed)
        return self.name(found, list(titles), kind, where)

    def time(self, typed: object, times: range, where: Where) -> int:
        text = str(bare_time(as_typed(str(typed)))).removesuffix(".0").lstrip("0")
        found = next((time for time in times if str(time) == text), None)
        if found is None:
            message = f'There is no Time "{str(typed)[:LONGEST_NAME]}".'
            self.fault(where, "unknown-time", message, f"Times run from 1 to {times[-1]}.")
        return found or 0

    def finish(self) -> None:
        """Raise every fault so far, if there is one."""
        if self._faults:
            raise self._source.error(self._faults)
