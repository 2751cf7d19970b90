"""Clues and answers in words."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from tabletime.core.words import plural
from tabletime.games.kronologic.model.case import Card, Question, Sighting
from tabletime.games.kronologic.rules.boards import BOARDS
from tabletime.games.kronologic.wire.briefing import AnswerField

GAP = re.compile(r"\{\s*(?P<within>in\s+)?(?P<name>[^{}]*?)\s*\}")
"""A gap in a scenario's sentence: {c} for "the Regent", or {in p} for "on the Stage"."""

_TITLES = {name for board in BOARDS.values() for name in board.characters}
_STOOD_ON = ("Stage", "Staircase")
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def listing(items: Iterable[object], last: str = "and") -> str:
    *first, final = map(str, items)
    return f"{', '.join(first)} {last} {final}" if first else final


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:].removesuffix('.')}."


def the(names: Iterable[str], last: str = "and") -> str:
    """Places or symbols."""
    return listing((n if n.lower().startswith("the ") else f"the {n}" for n in names), last)


def named(*characters: str) -> str:
    """The built-in characters go by titles. Those of another board are taken for names."""
    return listing(f"the {name}" if name in _TITLES else name for name in characters)


def within(*places: str) -> str:
    """Such as "in the Garden or the Palace"."""
    words = ["on" if place in _STOOD_ON else "in" for place in places]
    if len(set(words)) == 1:
        return f"{words[0]} {the(places, 'or')}"
    return listing(map(within, places), "or")


class Deed(NamedTuple):
    """What someone did, or did not do, at a Time: be in one of some places, or see a symbol."""

    true: bool
    places: tuple[str, ...] = ()
    symbol: str | None = None

    def told(self, subjects: int = 1) -> str:
        if self.symbol:
            return f"{'saw' if self.true else 'did not see'} the {self.symbol}"
        return (
            f"{plural(subjects, 'was', 'were')}{'' if self.true else ' not'} {within(*self.places)}"
        )


def counted(count: int, noun: str) -> str:
    """In prose, small numbers are spelled out."""
    number = _NUMBERS[count] if count < len(_NUMBERS) else count
    return f"{number} {plural(count, noun)}"


def ordinal(number: int) -> str:
    return _ORDINALS[number - 1]


def seen(sighting: Sighting, was: bool = True) -> str:
    verb = "was" if was else "was not"
    return f"{named(sighting.character)} {verb} {within(sighting.place)} at Time {sighting.time}"


def gatherings(sightings: Iterable[Sighting]) -> list[str]:
    """One clause for each Time, with those who shared a place named together."""
    by_time: dict[int, dict[str, list[str]]] = {}
    for sighting in sorted(sightings, key=lambda sighting: sighting.time):
        by_time.setdefault(sighting.time, {}).setdefault(sighting.place, []).append(
            sighting.character
        )
    clauses = []
    for time, places in by_time.items():
        groups = [
            f"{named(*there)} {'was' if len(there) == 1 else 'were'} {within(place)}"
            for place, there in places.items()
        ]
        clauses.append(f"at Time {time} {'; '.join(groups)}")
    return clauses


def asking(question: Question) -> str:
    """Such as "the Regent at Time 5"."""
    character, time, place = question.character, question.time, question.place
    things = [named(character)] if character else []
    things += [the([place])] if place else []
    return f"{things[0]} at Time {time}" if time else listing(things)


def count_told(question: Question, count: int) -> str:
    """The shared part of a card, as a clause."""
    character, time, place = question.character, question.time, question.place
    if place is None:
        company = "alone" if count == 1 else f"with {counted(max(count - 1, 0), 'other')}"
        return f"{named(character or '')} was {company} at Time {time}"
    if character is None:
        who = f"{counted(count, 'character')} {'was' if count == 1 else 'were'}"
        return f"{who if count else 'nobody was'} {within(place)} at Time {time}"
    if count == 0:
        return f"{named(character)} was never {within(place)}"
    often = {1: "once", 2: "twice"}.get(count) or counted(count, "time")
    return f"{named(character)} was {within(place)} {often}"


def private_told(question: Question, private: str | int) -> str:
    """The private part of a card, as a clause that follows the shared part."""
    if question.place is None:
        return f"{named(question.character or '')} saw the {private} at Time {question.time}"
    if question.time is None:
        return f"{named(question.character or '')} was there at Time {private}"
    return f"{named(str(private))} was there"


def told(clue: Card | Sighting) -> str:
    """A clue, as a clause."""
    if isinstance(clue, Sighting):
        return seen(clue)
    shared = count_told(clue.question, clue.count)
    if clue.private is None:
        return shared
    if clue.question.place is None:
        return f"{shared} and saw the {clue.private}"
    fact = named(str(clue.private)) if clue.question.time else f"at Time {clue.private}"
    return f"{shared}, {'namely' if clue.count == 1 else 'including'} {fact}"


def thing(kind: str, value: Any, *, inside: bool = False) -> str:
    """A character, place, symbol, step or number, as it stands in a sentence."""
    if kind == "place" and inside:
        return within(value)
    if kind == "character":
        return named(value)
    if kind == "step":
        return ordinal(int(value))
    return the([value]) if kind in ("place", "symbol") else str(value)


def filled(template: str, things: Mapping[str, tuple[Any, Any]]) -> str:
    """Fills each gap for which there is a thing: a kind and a value."""

    def fill(gap: re.Match[str]) -> str:
        found = things.get(gap["name"])
        return thing(*found, inside=bool(gap["within"])) if found else gap[0]

    return GAP.sub(fill, template)


def answer_thing(field: AnswerField, value: Any) -> tuple[str, Any]:
    """A part of an answer, ready for `filled`."""
    if field.kind == "one":
        return field.of, value
    if field.kind == "sequence":
        return "words", ", ".join(map(str, value))
    if field.kind == "pairs":
        return "words", "; ".join(listing(thing(field.of, it) for it in pair) for pair in value)
    none = "nobody" if field.of == "character" else "none"
    return "words", listing(thing(field.of, it) for it in value) if value else none
