"""A scenario in a file of its own, or inside a case. See docs/kronologic-scenarios.md."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from tabletime.files import Fault, Source, Where
from tabletime.games.kronologic.loader.board_file import BoardEntry, board_data, build_board
from tabletime.games.kronologic.loader.proofreader import Proofreader
from tabletime.games.kronologic.model.board import Board
from tabletime.games.kronologic.model.scenario import Scenario, ScenarioText
from tabletime.games.kronologic.rules.boards import BOARD_TITLES
from tabletime.games.kronologic.rules.logic.syntax import ScenarioError
from tabletime.games.kronologic.rules.ruleset import ruleset_of
from tabletime.games.kronologic.rules.scenarios import board_of

MOST_BYTES = 64 * 1024


class ScenarioFile(ScenarioText):
    """A Kronologic scenario: a rule about the characters' paths, and a question."""

    board: str | BoardEntry
    """babylon, paris, or a board written out in full."""


def read_scenario(source: Source, at: Where = ()) -> Scenario:
    """One that can be written out for its board. Whether it is sound takes the solver."""
    entry, reader = source.parse(ScenarioFile, at=at), Proofreader(source)
    board: str | Board
    if isinstance(entry.board, str):
        board = reader.titled(entry.board, BOARD_TITLES, "board", (*at, "board"))
    else:
        board = build_board(entry.board, source, (*at, "board"))
    reader.faults(_faults(entry), at)
    reader.finish()
    scenario = Scenario(**{**dict(entry), "board": board})
    with located(source, at):
        ruleset_of(board_of(scenario), scenario)
    return scenario


def _faults(entry: ScenarioFile) -> Iterator[Fault]:
    if not entry.answer:
        fix = 'For example: character: {one: characters, where: "alone(it, last)"}'
        yield Fault(("answer",), "bad-answer", "The answer needs at least one part.", fix)
    for number, level in enumerate(entry.levels or ()):
        if level.par[0] > level.par[1] or level.medals.gold > level.medals.silver:
            message = "Par runs from the lower number to the higher, and so do gold and silver."
            yield Fault(("levels", number), "bad-value", message, "Swap them.")


@contextmanager
def located(source: Source, at: Where = ()) -> Iterator[None]:
    """Gives the faults of a scenario their lines in this file."""
    try:
        yield
    except ScenarioError as error:
        raise source.error(f._replace(where=(*at, *f.where)) for f in error.faults) from None


def scenario_data(stored: str | Scenario) -> str | dict[str, Any]:
    """What a case file holds under "scenario"."""
    if isinstance(stored, str):
        return stored
    data = stored.model_dump(mode="json", exclude_defaults=True)
    return {"format": stored.format, **data, "board": board_data(board_of(stored))}


def json_schema() -> dict[str, Any]:
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, **ScenarioFile.model_json_schema(), "title": "tabletime-scenario/1"}
