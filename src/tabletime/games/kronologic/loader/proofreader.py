"""Collects a file's faults, so that one run reports them all."""

from collections.abc import Iterable, Sequence

from tabletime.files import Fault, Source, Where, as_typed, match_name, suggestion
from tabletime.games.kronologic.rules.audit import LONGEST_NAME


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
        found = match_name(text, known)
        if found is None:
            message = f'There is no {kind} "{text[:LONGEST_NAME]}".'
            self.fault(where, f"unknown-{kind}", message, suggestion(text, known))
        return found or text

    def time(self, typed: object, times: range, where: Where) -> int:
        text = as_typed(str(typed)).removesuffix(".0").lstrip("0")
        found = next((time for time in times if str(time) == text), None)
        if found is None:
            message = f'There is no Time "{str(typed)[:LONGEST_NAME]}".'
            self.fault(where, "unknown-time", message, f"Times run from 1 to {times[-1]}.")
        return found or 0

    def finish(self) -> None:
        """Raise every fault so far, if there is one."""
        if self._faults:
            raise self._source.error(self._faults)
