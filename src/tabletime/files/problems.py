"""Faults in a file, each with its place and, where we can tell, its repair."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tabletime.core import BadInput
from tabletime.files.names import spelled_out

_MOST_SHOWN = 50
MOST_PROBLEMS = 1000

Where = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""


class Fault(NamedTuple):
    """What is wrong with a value, as told by a check that knows nothing of files or lines."""

    where: Where
    code: str
    message: str
    fix: str | None = None
    same_as: Where | None = None
    """The earlier use of a name that clashes."""
    missing: str | None = None
    """The name that was not found, if that is the fault."""


@dataclass(frozen=True, slots=True)
class Problem:
    file: str
    line: int | None
    code: str
    message: str
    fix: str | None = None
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        where = self.file if self.line is None else f"{self.file}:{self.line}"
        text = f"{where}: {self.severity}[{self.code}]: {self.message}"
        return spelled_out(f"{text} {self.fix}" if self.fix else text)


class FileError(BadInput):
    """A file cannot be used. `problems` holds the faults found."""

    default_code = "bad-file"

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        lines = [str(problem) for problem in self.problems[:_MOST_SHOWN]]
        if len(self.problems) > _MOST_SHOWN:
            lines.append(f"... and {len(self.problems) - _MOST_SHOWN} more.")
        super().__init__("\n".join(lines))


def stop_if_hopeless(file: str, problems: list[Problem]) -> None:
    """A dense file can hold so many faults that finding them all would take seconds."""
    if len(problems) >= MOST_PROBLEMS:
        message = f"Reading stopped after {MOST_PROBLEMS:,} faults."
        last = Problem(file, None, "too-many-faults", message, "Mend these, and check again.")
        raise FileError([last, *(it for it in problems if it.code != last.code)])


def refuse(
    file: str, line: int | None, code: str, message: str, fix: str | None = None
) -> FileError:
    return FileError([Problem(file, line, code, message, fix)])
