"""A case on paper. As in a gamebook, each secret is a numbered entry among many others."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from tabletime.core import Library
from tabletime.games.kronologic.cases.challenge import unseal
from tabletime.games.kronologic.model.case import Answer, Card
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.phrases import ordinal
from tabletime.games.kronologic.rules.views import view_of_clues
from tabletime.games.kronologic.wire.box import AnswerLookup, Lookup, Printout
from tabletime.games.kronologic.wire.briefing import AnswerField
from tabletime.games.kronologic.wire.review import Sealed

_FIRST_ENTRY = 101


def printout(library: Library, seat: None, request: Sealed) -> Printout:
    case, origin, _ = unseal(request.challenge)
    start = view_of_clues(Knowledge.at_start(case))
    parts = [part for field in start.briefing.form for part in _parts(field, case.answer)]
    texts = [text for card in case.cards for text in (f"\u00d7{card.count}", _window(card))]
    # Every wrong choice is an entry too, so that the list is the same whatever the answer.
    texts += [text for _, right, choices in parts for text in (right, *sorted(choices - {right}))]
    numbers = list(range(_FIRST_ENTRY, _FIRST_ENTRY + len(texts)))
    # A second copy of a lost page must match the first.
    Random(request.challenge).shuffle(numbers)
    cards = [
        Lookup(card.question, *numbers[2 * n : 2 * n + 2]) for n, card in enumerate(case.cards)
    ]
    answer, index = [], 2 * len(cards)
    for label, _, choices in parts:
        answer.append(AnswerLookup(label, numbers[index]))
        index += len(choices)
    return Printout(
        replace(start, origin=origin, level=case.level, medals=case.medals),
        tuple(cards),
        tuple(answer),
        dict(sorted(zip(numbers, texts, strict=True))),
    )


def _window(card: Card) -> str:
    return "Replay" if card.private is None else _named(card.private)


def _named(value: object) -> str:
    return f"Time {value}" if isinstance(value, int) else str(value)


def _parts(field: AnswerField, answer: Answer) -> Iterator[tuple[str, str, set[str]]]:
    """An answer as one-word questions: a label, the right word, and every word that could be."""
    value, choices = answer[field.key], set(map(_named, field.choices))
    if not isinstance(value, tuple):
        yield field.label, _named(value), choices
    elif field.kind == "sequence":
        for number, item in enumerate(value, 1):
            yield f"{field.label}: {ordinal(number)}", _named(item), choices
    elif field.kind == "pairs":
        pairs = [pair for pair in value if isinstance(pair, tuple)]
        partners = {one: other for pair in pairs for one, other in (pair, pair[::-1])}
        for choice in map(str, field.choices):
            yield f"{field.label}: {choice} with", partners[choice], choices
    else:
        for item in field.choices:
            yield f"{field.label}: {_named(item)}?", "Yes" if item in value else "No", {"Yes", "No"}
