"""Clues and answers in words."""

from collections.abc import Iterable
from typing import NamedTuple

from tabletime.core.words import plural
from tabletime.games.kronologic.model.case import Answer, Card, Question, Sighting

_STOOD_ON = ("Stage", "Staircase")
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def listing(items: Iterable[object], last: str = "and") -> str:
    *first, final = map(str, items)
    return f"{', '.join(first)} {last} {final}" if first else final


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def the(names: Iterable[str], last: str = "and") -> str:
    return listing((f"the {name}" for name in names), last)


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
    return f"the {sighting.character} {verb} {within(sighting.place)} at Time {sighting.time}"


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
            f"{the(there)} {'was' if len(there) == 1 else 'were'} {within(place)}"
            for place, there in places.items()
        ]
        clauses.append(f"at Time {time} {'; '.join(groups)}")
    return clauses


def asking(question: Question) -> str:
    """Such as "the Regent at Time 5"."""
    character, time, place = question.character, question.time, question.place
    return (
        f"the {character or place} at Time {time}" if time else f"the {character} and the {place}"
    )


def count_told(question: Question, count: int) -> str:
    """The shared part of a card, as a clause."""
    character, time, place = question.character, question.time, question.place
    if place is None:
        company = "alone" if count == 1 else f"with {counted(max(count - 1, 0), 'other')}"
        return f"the {character} was {company} at Time {time}"
    if character is None:
        who = f"{counted(count, 'character')} {'was' if count == 1 else 'were'}"
        return f"{who if count else 'nobody was'} {within(place)} at Time {time}"
    if count == 0:
        return f"the {character} was never {within(place)}"
    often = {1: "once", 2: "twice"}.get(count) or counted(count, "time")
    return f"the {character} was {within(place)} {often}"


def private_told(question: Question, private: str | int) -> str:
    """The private part of a card, as a clause that follows the shared part."""
    if question.place is None:
        return f"the {question.character} saw the {private} at Time {question.time}"
    if question.time is None:
        return f"the {question.character} was there at Time {private}"
    return f"the {private} was there"


def told(clue: Card | Sighting) -> str:
    """A clue, as a clause."""
    if isinstance(clue, Sighting):
        return seen(clue)
    shared = count_told(clue.question, clue.count)
    if clue.private is None:
        return shared
    if clue.question.place is None:
        return f"{shared} and saw the {clue.private}"
    fact = f"the {clue.private}" if clue.question.time else f"at Time {clue.private}"
    return f"{shared}, {'namely' if clue.count == 1 else 'including'} {fact}"


def answer_words(answer: Answer) -> dict[str, str]:
    """Each field of an answer, ready to go into a sentence."""
    words = {}
    for key, value in answer.items():
        if isinstance(value, tuple):
            pairs = [the(item) for item in value if isinstance(item, tuple)]
            words[key] = "; ".join(pairs) or ", ".join(map(str, value))
        else:
            words[key] = within(str(value)) if key == "place" else str(value)
    return words
