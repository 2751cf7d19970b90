"""The companion for the physical box: typed-in clues become a view, which the usual help reads."""

from tabletime.core import BadInput, Library
from tabletime.core.codec import to_data
from tabletime.files import FileError, Source
from tabletime.games.kronologic.deduction.contradiction import find_contradiction
from tabletime.games.kronologic.help import advice, checking, hints
from tabletime.games.kronologic.loader.board_file import board_data
from tabletime.games.kronologic.loader.clue_list import card_data, read_clue_list
from tabletime.games.kronologic.model.case import Card, Sighting
from tabletime.games.kronologic.model.notes import Sheet
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.phrases import sentence, told
from tabletime.games.kronologic.rules.views import view_of_clues
from tabletime.games.kronologic.wire import help as wire
from tabletime.games.kronologic.wire.box import Box, BoxHelpRequest
from tabletime.games.kronologic.wire.view import View

_CLASH = "These clues cannot all be true, so one of them was entered wrongly."


def view(library: Library, seat: None, box: Box) -> View:
    """It says nothing of contradictions, as that would tell more than the cards do."""
    return view_of_clues(_knowledge(box))


def hint(library: Library, seat: None, request: BoxHelpRequest) -> wire.Hint:
    knowledge = _knowledge(request.box)
    if clash := _clash(knowledge):
        lines = wire.Line(_CLASH), wire.Line(clash.text)
        return wire.Hint("mistake", (clash.text,), evidence=clash.evidence, lines=lines)
    return hints.hint(view_of_clues(knowledge), 0, wire.HintRequest(request.sheet, request.skip))


def check(library: Library, seat: None, request: BoxHelpRequest) -> wire.SheetCheck:
    knowledge = _knowledge(request.box)
    if clash := _clash(knowledge):
        return wire.SheetCheck(_CLASH, (clash,), Sheet())
    return checking.check(view_of_clues(knowledge), 0, wire.CheckRequest(request.sheet))


def suggest(library: Library, seat: None, request: BoxHelpRequest) -> wire.Suggestion:
    knowledge = _knowledge(request.box)
    if clash := _clash(knowledge):
        return wire.Suggestion(None, f"{_CLASH} {clash.text}")
    if request.box.scenario is None:
        return wire.Suggestion(None, "With no scenario, no question is better than another.")
    return advice.suggest(view_of_clues(knowledge), 0, wire.NoParams())


def _knowledge(box: Box) -> Knowledge:
    """Read as a clue list, so that it meets the same checks."""
    data = {
        "board": box.board if isinstance(box.board, str) else board_data(box.board),
        "scenario": box.scenario,
        "given": box.given,
        "cards": [card_data(card) for card in box.cards],
    }
    try:
        return read_clue_list(Source("", to_data(data), {}))
    except FileError as error:
        first = error.problems[0]
        raise BadInput(f"{first.message} {first.fix or ''}".strip(), code=first.code) from None


def _clash(knowledge: Knowledge) -> wire.Mistake | None:
    found = find_contradiction(knowledge)
    if found is None:
        return None
    given = tuple(clue for clue in found.clues if isinstance(clue, Sighting))
    cards = tuple(clue.question for clue in found.clues if isinstance(clue, Card))
    text = " ".join([*(sentence(told(clue)) for clue in found.clues), found.why])
    return wire.Mistake(text, wire.Evidence(given, cards))
