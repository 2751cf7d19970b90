"""The built-in scenarios. Each is a file in content/scenarios, read when it is first needed."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from tabletime.core import BadInput, Upload
from tabletime.files import match_name, read_path, suggestion
from tabletime.games.kronologic.model.board import Board
from tabletime.games.kronologic.model.scenario import Scenario
from tabletime.games.kronologic.rules.boards import BOARDS
from tabletime.games.kronologic.wire.briefing import Briefing

FOLDER = Path(__file__).parent.parent / "content" / "scenarios"

BOX = ("secret-code", "offline-pairs", "order-of-time")
"""The scenarios of the Babylon box."""

NO_SCENARIO = "none"
"""Stands for the movement rule alone, where a scenario's id is wanted."""

_MOVEMENT_ALONE = Scenario(
    id=NO_SCENARIO,
    title="No scenario",
    board="babylon",
    rule="Between two Times, everyone moves to an adjacent place.",
    question="Who was where?",
    answer={},
)


class _BuiltIn(Mapping[str, Scenario]):
    def __init__(self) -> None:
        self._ids = dict.fromkeys([*BOX, *sorted(path.stem for path in FOLDER.glob("*.yaml"))])

    def __getitem__(self, id: str) -> Scenario:
        if id not in self._ids:
            raise KeyError(id)
        return _read(id)

    def __iter__(self) -> Iterator[str]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)


SCENARIOS = _BuiltIn()


@cache
def _read(id: str) -> Scenario:
    return read_path(FOLDER / f"{id}.yaml").parse(Scenario)


def find_scenario(typed: str) -> Scenario:
    if found := match_name(typed, SCENARIOS):
        return SCENARIOS[found]
    fix = suggestion(typed, SCENARIOS) or f"Use one of: {', '.join(SCENARIOS)}."
    raise BadInput(f'There is no scenario "{typed[:40]}". {fix}')


def names_a_file(chosen: Upload | str) -> bool:
    """Whether a choice of scenario is a file rather than an id."""
    return not isinstance(chosen, str) or any(mark in chosen for mark in "./\\")


def scenario_of(stored: str | Scenario) -> Scenario:
    """From what a case holds."""
    if isinstance(stored, Scenario):
        return stored
    return _MOVEMENT_ALONE if stored == NO_SCENARIO else find_scenario(stored)


def to_store(scenario: Scenario) -> str | Scenario:
    """What a case holds. A file may have a built-in scenario's id, and another rule."""
    return scenario.id if scenario in (SCENARIOS.get(scenario.id), _MOVEMENT_ALONE) else scenario


def briefed(briefing: Briefing) -> str | Scenario:
    """The same, from a view."""
    return Scenario.model_validate_json(briefing.source) if briefing.source else briefing.id


def board_of(scenario: Scenario) -> Board:
    """The board that its levels are measured on."""
    return BOARDS[scenario.board] if isinstance(scenario.board, str) else scenario.board
