"""The answers that a form can hold, and their two spellings: as JSON, and as a key."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, permutations, product
from typing import Any

from tabletime.games.kronologic.model.case import Answer
from tabletime.games.kronologic.wire.briefing import AnswerField

Key = tuple[int, ...]
"""An answer as the number of the choice in each blank. Pairs give each character's partner, and
a set has a 0 or a 1 for each choice."""


def all_answers(form: Sequence[AnswerField]) -> dict[Key, Answer]:
    answers = {}
    for filled in product(*map(_fillings, form)):
        key = tuple(chain.from_iterable(filled))
        answers[key] = {f.key: _value(f, blanks) for f, blanks in zip(form, filled, strict=True)}
    return answers


def ways_to_fill(field: AnswerField) -> int:
    choices, fixed = len(field.choices), len(field.start)
    if field.kind == "pairs":
        return math.prod(range(1, choices, 2))
    if field.kind == "some":
        return math.comb(choices, field.length) if field.length else 1 << choices
    return math.perm(choices - fixed, field.length - fixed)


def tidied(form: Sequence[AnswerField], answer: Answer) -> Answer:
    """The same answer with any pairs and sets in the order in which `all_answers` lists them."""
    tidy = dict(answer)
    for field in form:
        listed: Any = answer.get(field.key)
        if field.kind == "some" and isinstance(listed, tuple):
            if all(choice in field.choices for choice in listed):
                tidy[field.key] = tuple(sorted(listed, key=field.choices.index))
        elif field.kind == "pairs" and isinstance(listed, tuple):
            offered = permutations(field.choices, 2)
            rank = {pair: index for index, pair in enumerate(offered)}
            if all(pair in rank for pair in listed):
                turned = [min(pair, pair[::-1], key=rank.__getitem__) for pair in listed]
                tidy[field.key] = tuple(sorted(turned, key=rank.__getitem__))
    return tidy


def expected(form: Sequence[AnswerField]) -> str:
    """What a well-formed answer is, for a message about one that is not."""
    return "; ".join(map(_expected, form))


def _expected(field: AnswerField) -> str:
    choices = ", ".join(map(str, field.choices))
    if field.kind == "one":
        return f'"{field.key}" is one of {choices}'
    if field.kind == "pairs":
        return f'"{field.key}" is a list of {field.length} pairs that uses each of {choices} once'
    if field.kind == "some":
        return f'"{field.key}" is a list of {field.length or "any"} different ones of {choices}'
    start = f", starting with {', '.join(map(str, field.start))}" if field.start else ""
    return f'"{field.key}" is a list of {field.length} different ones of {choices}{start}'


def _fillings(field: AnswerField) -> list[Key]:
    numbers = range(len(field.choices))
    if field.kind == "pairs":
        return [tuple(partner[n] for n in numbers) for partner in _matchings(list(numbers))]
    if field.kind == "some":
        sets = product((0, 1), repeat=len(numbers))
        return [key for key in sets if field.length in (0, sum(key))]
    return [
        key
        for key in permutations(numbers, field.length)
        if tuple(field.choices[n] for n in key[: len(field.start)]) == field.start
    ]


def _matchings(numbers: list[int]) -> Iterator[dict[int, int]]:
    if not numbers:
        yield {}
    for partner in numbers[1:]:
        for rest in _matchings([n for n in numbers[1:] if n != partner]):
            yield {numbers[0]: partner, partner: numbers[0], **rest}


def _value(field: AnswerField, blanks: Key) -> Any:
    names = field.choices
    if field.kind == "pairs":
        return tuple((names[n], names[partner]) for n, partner in enumerate(blanks) if n < partner)
    if field.kind == "some":
        return tuple(name for name, fits in zip(names, blanks, strict=True) if fits)
    return names[blanks[0]] if field.kind == "one" else tuple(names[n] for n in blanks)
