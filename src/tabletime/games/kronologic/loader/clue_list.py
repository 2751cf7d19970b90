"""The part of a case file that someone at a real table knows: board, scenario, given and cards."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from difflib import get_close_matches
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from tabletime.files import Fault, Source, Where, fold, match_name
from tabletime.games.kronologic.loader.board_file import BoardEntry, build_board
from tabletime.games.kronologic.loader.proofreader import Proofreader, bare_count, bare_time
from tabletime.games.kronologic.loader.scenario_file import read_scenario
from tabletime.games.kronologic.model.case import Board, Card, Question, Sighting
from tabletime.games.kronologic.model.scenario import Scenario
from tabletime.games.kronologic.rules.boards import BOARD_TITLES, BOARDS
from tabletime.games.kronologic.rules.cards import is_replay
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.phrases import sentence, told
from tabletime.games.kronologic.rules.ruleset import misfit, ruleset_of
from tabletime.games.kronologic.rules.scenarios import NO_SCENARIO, SCENARIOS, board_of, scenario_of

_MOST_CLUES = 500
_LEFT_OUT = object()
_NOT_NULL = ("null", "none", "unknown", "?", "")
_KEYS = ("format", "board", "scenario", "given", "cards")

_Time = Annotated[int, BeforeValidator(bare_time)]


@dataclass(frozen=True, slots=True)
class SightingEntry:
    character: str
    time: _Time
    place: str


@dataclass(frozen=True, slots=True)
class CardEntry:
    count: Annotated[int, BeforeValidator(bare_count)]
    character: str | None = None
    time: _Time | None = None
    place: str | None = None
    private: Any = _LEFT_OUT
    """Null is the replay icon, so a private part that is left out needs another value."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ClueList:
    format: Literal["tabletime-case/1"] = "tabletime-case/1"
    board: Any = None
    scenario: Any = None
    given: Annotated[list[SightingEntry], Field(max_length=_MOST_CLUES)] | None = None
    cards: Annotated[list[CardEntry], Field(max_length=_MOST_CLUES)] | None = None


def read_clue_list(source: Source) -> Knowledge:
    """Other keys are passed over, unless they look like a slip for one of these."""
    if isinstance(source.data, dict):
        lacks_a_list = not {"given", "cards"} <= set(map(fold, source.data))
        for key, value in list(source.data.items()):
            misnamed = lacks_a_list and _holds_clues(value)
            if not misnamed and not get_close_matches(fold(key), _KEYS, 1, 0.7):
                del source.data[key]
    return spell_out(source.parse(ClueList), source)


def spell_out(entries: ClueList, source: Source) -> Knowledge:
    """The clues in the board's own spelling, in the order of the file."""
    reader = Proofreader(source)
    stored = _scenario(entries, source, reader)
    written = _board(entries, source, reader)
    reader.finish()
    scenario = scenario_of(stored)
    board = written or board_of(scenario)
    if message := misfit(board, scenario):
        raise source.error([Fault(("scenario",), "bad-scenario", message)])
    given = tuple(
        Sighting(
            reader.name(entry.character, board.characters, "character", ("given", n, "character")),
            reader.time(entry.time, board.time_numbers, ("given", n, "time")),
            reader.name(entry.place, board.place_names, "place", ("given", n, "place")),
        )
        for n, entry in enumerate(entries.given or ())
    )
    cards = tuple(
        _card(entry, ruleset_of(board, stored).moves, set(given), reader, ("cards", n))
        for n, entry in enumerate(entries.cards or ())
    )
    reader.finish()
    return Knowledge(board, stored, given, cards)


def card_data(card: Card) -> dict[str, Any]:
    """A card as files spell it."""
    question = card.question
    keys = {"character": question.character, "time": question.time, "place": question.place}
    data: dict[str, Any] = {key: value for key, value in keys.items() if value is not None}
    data["count"] = card.count
    if card.replay or card.private is not None:
        data["private"] = card.private
    return data


def cite(clue: Sighting | Card, knowledge: Knowledge, source: Source) -> dict[str, Any]:
    """Where a clue stands in its file, and what it says."""
    if isinstance(clue, Sighting):
        section, index, data = "given", knowledge.given.index(clue), asdict(clue)
    else:
        section, index, data = "cards", knowledge.cards.index(clue), card_data(clue)
    line = source.line(section, index)
    return {
        "section": section,
        "index": index,
        "line": line,
        "clue": data,
        "text": sentence(told(clue)),
    }


def replay_advice(
    clues: Iterable[Sighting | Card], knowledge: Knowledge, source: Source
) -> Iterator[str]:
    """How to mend those of the clues that were read as a replay, and cannot have been one."""
    for card in clues:
        if not isinstance(card, Card) or not card.replay:
            continue
        if not is_replay(set(knowledge.given), card.question, card.count):
            line = source.line("cards", knowledge.cards.index(card), "private")
            if line in source.blank_lines:
                yield f'"private" is blank on line {line}, and a blank is read as the replay icon.'
            yield 'If a rival asked, leave "private" out.'


def _holds_clues(value: object) -> bool:
    return isinstance(value, list) and any(
        isinstance(item, dict) and len({"character", "time", "place"} & set(map(fold, item))) > 1
        for item in value
    )


def _scenario(entries: ClueList, source: Source, reader: Proofreader) -> str | Scenario:
    if isinstance(entries.scenario, dict):
        return read_scenario(source, (next(k for k in source.data if fold(k) == "scenario"),))
    if entries.scenario is None:
        if entries.board is None:
            reader.fault((), "missing-field", '"scenario" is missing.', 'Add it, or a "board".')
        return NO_SCENARIO
    # An id spares reading every scenario's file for its title.
    return match_name(str(entries.scenario), SCENARIOS) or reader.titled(
        entries.scenario, {id: SCENARIOS[id].title for id in SCENARIOS}, "scenario", ("scenario",)
    )


def _board(entries: ClueList, source: Source, reader: Proofreader) -> Board | None:
    if isinstance(entries.board, dict):
        at = (next(key for key in source.data if fold(key) == "board"),)
        return build_board(source.parse(BoardEntry, at=at), source, at)
    if entries.board is None:
        return None
    return BOARDS.get(reader.titled(entries.board, BOARD_TITLES, "board", ("board",)))


def _card(
    entry: CardEntry, board: Board, given: set[Sighting], reader: Proofreader, at: Where
) -> Card:
    character, time, place = entry.character, entry.time, entry.place
    if character is not None:
        character = reader.name(character, board.characters, "character", (*at, "character"))
    if time is not None:
        time = reader.time(time, board.time_numbers, (*at, "time"))
    if place is not None:
        place = reader.name(place, board.place_names, "place", (*at, "place"))
    question = Question(character, time, place)
    if (character, time, place).count(None) != 1 or getattr(question, board.questioned) is None:
        other = "place" if board.questioned == "character" else "character"
        message = f'On this board a card has "{board.questioned}", and either "time" or "{other}".'
        reader.fault(at, "bad-question", message)
        return Card(question, entry.count, False, None)
    _check_count(entry.count, board, question, reader, (*at, "count"))
    if entry.private is _LEFT_OUT:
        return Card(question, entry.count, is_replay(given, question, entry.count), None)
    private: str | int
    word = str(entry.private)
    is_name = match_name(word, (*board.symbols, *board.characters))
    if entry.private is None or (fold(word) == "replay" and not is_name):
        return Card(question, entry.count, True, None)
    if fold(word) in _NOT_NULL and not is_name:
        fix = "Write null, with no quotes, or replay for the icon. Leave it out if a rival asked."
        reader.fault((*at, "private"), "bad-value", f'"private" cannot be "{word}".', fix)
        private = word
    elif place is None:
        private = reader.name(entry.private, board.symbols, "symbol", (*at, "private"))
    elif time is None:
        private = reader.time(entry.private, board.time_numbers, (*at, "private"))
    else:
        private = reader.name(entry.private, board.characters, "character", (*at, "private"))
    return Card(question, entry.count, False, private)


def _check_count(count: int, board: Board, asked: Question, reader: Proofreader, at: Where) -> None:
    least, most, why = 0, len(board.characters), "it counts characters"
    if asked.place is None:
        least, why = 1, "it counts characters, the one questioned among them"
    elif asked.time is None and board.places[0].name in board.places[0].adjacent:
        most, why = board.times, "it counts Times"
    elif asked.time is None:
        most, why = (board.times + 1) // 2, "nobody stays in a place from one Time to the next"
    if not least <= count <= most:
        message = f"A count of {count} is impossible here."
        reader.fault(at, "impossible-count", message, f"It runs from {least} to {most}: {why}.")
