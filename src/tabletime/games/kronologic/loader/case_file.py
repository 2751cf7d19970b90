"""A whole case as a file: its clue list, plus the paths, the answer and how it is rated."""

import json
from dataclasses import asdict, dataclass, field, replace
from typing import Annotated, Any

from pydantic import Field

from tabletime.files import Fault, Source, Where, match_name, spaced
from tabletime.games.kronologic.loader.board_file import board_data
from tabletime.games.kronologic.loader.clue_list import ClueList, card_data, spell_out
from tabletime.games.kronologic.loader.proofreader import Proofreader
from tabletime.games.kronologic.loader.scenario_file import scenario_data
from tabletime.games.kronologic.model.case import Answer, Case, Medals
from tabletime.games.kronologic.rules.audit import audit
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.logic.answers import tidied
from tabletime.games.kronologic.rules.scenarios import NO_SCENARIO
from tabletime.games.kronologic.wire.briefing import AnswerField

_Questions = Annotated[int, Field(ge=1, le=999)]


@dataclass(frozen=True, slots=True)
class MedalsEntry:
    gold: _Questions
    silver: _Questions


@dataclass(frozen=True, slots=True, kw_only=True)
class PathsEntry(ClueList):
    scenario: Any = field()
    paths: dict[str, Annotated[list[str], Field(max_length=50)]]
    answer: dict[str, Any] | None = None
    title: Annotated[str, Field(min_length=1, max_length=80)] | None = None
    level: Annotated[int, Field(ge=1, le=5)] | None = None
    par: _Questions | None = None
    medals: MedalsEntry | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class CaseEntry(PathsEntry):
    answer: dict[str, Any] = field()


def read_case(source: Source) -> Case:
    """A case whose paths, answer and cards agree. It may still not be proved."""
    case = spell_out_case(source.parse(CaseEntry), source)
    if isinstance(faults := audit(case), list):
        raise source.error(faults)
    return case


def spell_out_case(entry: PathsEntry, source: Source) -> Case:
    """A case in its board's own spelling, with no check that its parts agree."""
    clues = spell_out(entry, source)
    if clues.scenario == NO_SCENARIO:
        raise source.error([Fault(("scenario",), "missing-field", "A case needs a scenario.")])
    board, reader = clues.board, Proofreader(source)
    paths = {
        reader.name(who, board.characters, "character", ("paths", who)): tuple(
            reader.name(place, board.place_names, "place", ("paths", who, n))
            for n, place in enumerate(path)
        )
        for who, path in entry.paths.items()
    }
    if len(paths) < len(entry.paths):
        reader.fault(("paths",), "duplicate-name", "One character has two paths.")
    answer = _answer(entry.answer or {}, clues, reader)
    medals = Medals(entry.medals.gold, entry.medals.silver) if entry.medals else None
    if medals and medals.silver < medals.gold:
        reader.fault(("medals",), "bad-value", "Silver cannot allow fewer questions than gold.")
    reader.finish()
    if medals is None and entry.par:
        medals = Medals.for_par(entry.par)
    case = Case(board, clues.scenario, clues.given, paths, answer, clues.cards)
    title = entry.title and spaced(entry.title)
    return replace(case, level=entry.level, par=entry.par, medals=medals, title=title)


def case_data(case: Case) -> dict[str, Any]:
    data = {
        "format": "tabletime-case/1",
        "title": case.title,
        "board": board_data(case.board),
        "scenario": scenario_data(case.scenario),
        "level": case.level,
        "par": case.par,
        "medals": case.medals and asdict(case.medals),
        "given": [asdict(sighting) for sighting in case.given],
        "paths": case.paths,
        "answer": case.answer,
        "cards": [card_data(card) for card in case.cards],
    }
    return {key: value for key, value in data.items() if value is not None}


def case_text(case: Case) -> str:
    """JSON with one sighting, path or card on each line."""
    lines = [f'  "{key}": {_layout(key, value)}' for key, value in case_data(case).items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _layout(key: str, value: Any) -> str:
    def text(item: object) -> str:
        return json.dumps(item, ensure_ascii=False)

    if key in ("given", "cards") and value:
        return "[\n" + ",\n".join(f"    {text(item)}" for item in value) + "\n  ]"
    if key in ("board", "scenario", "paths") and isinstance(value, dict):
        return "{\n" + ",\n".join(f"    {text(k)}: {text(v)}" for k, v in value.items()) + "\n  }"
    return text(value)


def _answer(typed: dict[str, Any], clues: Knowledge, reader: Proofreader) -> Answer:
    fields = {part.key: part for part in clues.ruleset.form}

    def spelled(value: Any, part: AnswerField, where: Where) -> Any:
        if isinstance(value, list):
            return tuple(spelled(item, part, (*where, n)) for n, item in enumerate(value[:50]))
        if part.of == "time":
            return reader.time(value, clues.board.time_numbers, where)
        return reader.name(value, list(map(str, part.choices)), part.of, where)

    answer = {}
    for written, value in typed.items():
        if key := match_name(written, fields):
            answer[key] = spelled(value, fields[key], ("answer", written))
        else:
            reader.name(written, list(fields), "field", ("answer", written))
    return tidied(clues.ruleset.form, answer)
