"""A whole case as a file: its clue list, plus the paths, the answer and how it is rated."""

import json
from dataclasses import asdict, dataclass
from typing import Annotated, Any

from pydantic import Field

from tabletime.files import Source, Where, match_name
from tabletime.games.kronologic.loader.board_file import board_data
from tabletime.games.kronologic.loader.clue_list import ClueList, card_data, spell_out
from tabletime.games.kronologic.loader.proofreader import Proofreader
from tabletime.games.kronologic.loader.scenario_file import scenario_data
from tabletime.games.kronologic.model.case import Answer, Case, Medals
from tabletime.games.kronologic.rules.audit import audit
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.logic.answers import tidied
from tabletime.games.kronologic.wire.briefing import AnswerField

_Questions = Annotated[int, Field(ge=1, le=999)]


@dataclass(frozen=True, slots=True)
class MedalsEntry:
    gold: _Questions
    silver: _Questions


@dataclass(frozen=True, slots=True, kw_only=True)
class CaseEntry(ClueList):
    paths: dict[str, Annotated[list[str], Field(max_length=50)]]
    answer: dict[str, Any]
    level: Annotated[int, Field(ge=1, le=5)] | None = None
    par: _Questions | None = None
    medals: MedalsEntry | None = None


def read_case(source: Source) -> Case:
    """A case whose paths, answer and cards agree. It may still not be proved."""
    entry = source.parse(CaseEntry)
    clues = spell_out(entry, source)
    board, reader = clues.board, Proofreader(source)
    paths = {
        reader.name(who, board.characters, "character", ("paths", who)): tuple(
            reader.name(place, board.place_names, "place", ("paths", who, n))
            for n, place in enumerate(path)
        )
        for who, path in entry.paths.items()
    }
    answer = _answer(entry.answer, clues, reader)
    medals = Medals(entry.medals.gold, entry.medals.silver) if entry.medals else None
    if medals and medals.silver < medals.gold:
        reader.fault(("medals",), "bad-value", "Silver cannot allow fewer questions than gold.")
    reader.finish()
    if medals is None and entry.par:
        medals = Medals.for_par(entry.par)
    case = Case(
        board,
        clues.scenario,
        clues.given,
        paths,
        answer,
        clues.cards,
        entry.level,
        entry.par,
        medals,
    )
    if isinstance(faults := audit(case), list):
        raise source.error(faults)
    return case


def case_text(case: Case) -> str:
    """JSON with one sighting, path or card on each line."""
    data = {
        "format": "tabletime-case/1",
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
    lines = [
        f'  "{key}": {_layout(key, value)}' for key, value in data.items() if value is not None
    ]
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
    fields = {field.key: field for field in clues.ruleset.form}

    def spelled(value: Any, field: AnswerField, where: Where) -> Any:
        if isinstance(value, list):
            return tuple(spelled(item, field, (*where, n)) for n, item in enumerate(value[:50]))
        if field.of == "time":
            return reader.time(value, clues.board.time_numbers, where)
        return reader.name(value, list(map(str, field.choices)), field.of, where)

    answer = {}
    for written, value in typed.items():
        if key := match_name(written, fields):
            answer[key] = spelled(value, fields[key], ("answer", written))
        else:
            reader.name(written, list(fields), "field", ("answer", written))
    return tidied(clues.ruleset.form, answer)
