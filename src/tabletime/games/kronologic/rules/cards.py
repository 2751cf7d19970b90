"""The questions of a board, and what their cards say about a set of paths (K4, K5, K8, K9)."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from tabletime.core import Chance
from tabletime.games.kronologic.model.case import Board, Card, Question, Sighting

Paths = Mapping[str, Sequence[str]]


@lru_cache(maxsize=16)
def questions(board: Board) -> tuple[Question, ...]:
    """Every question, in the order of the printed cards."""
    asked: list[Question] = []
    if board.questioned == "character":
        for character in board.characters:
            asked += [Question(character, time) for time in board.time_numbers]
            asked += [Question(character, place=place) for place in board.place_names]
    else:
        for place in board.place_names:
            asked += [Question(time=time, place=place) for time in board.time_numbers]
            asked += [Question(character, place=place) for character in board.characters]
    return tuple(asked)


def cells(board: Board, question: Question) -> dict[str | int, Sighting]:
    """The sightings that a question is about, by whatever it leaves open."""
    match question:
        case Question(str(character), None, str(place)):
            return {time: Sighting(character, time, place) for time in board.time_numbers}
        case Question(None, int(time), str(place)):
            return {who: Sighting(who, time, place) for who in board.characters}
        case Question(str(character), int(time), None):
            return {place: Sighting(character, time, place) for place in board.place_names}
    raise ValueError(f"{question} names too much or too little.")


def given_for(given: Collection[Sighting], question: Question) -> list[Sighting]:
    """The starting information that a question is about."""
    return [
        sighting
        for sighting in given
        if question.character in (None, sighting.character)
        and question.time in (None, sighting.time)
        and question.place in (None, sighting.place)
    ]


def is_replay(given: Collection[Sighting], question: Question, count: int) -> bool:
    """K9. The icon follows from the count and the starting information, so it never tells more."""
    known = len(given_for(given, question))
    return known > 0 if question.place is None else count <= known


def read_paths(
    board: Board, paths: Paths, given: Collection[Sighting], question: Question
) -> tuple[int, Sequence[str | int]]:
    """A card's count, and every fact that its window may show."""
    character, time, place = question.character, question.time, question.place
    known = given_for(given, question)
    if character and time:
        place = paths[character][time - 1]
        crowd = sum(path[time - 1] == place for path in paths.values())
        return crowd, () if known else board.place(place).symbols
    if character:
        times = [time for time, there in enumerate(paths[character], 1) if there == place]
        return len(times), [time for time in times if all(time != s.time for s in known)]
    present = [who for who in board.characters if time and paths[who][time - 1] == place]
    return len(present), [who for who in present if all(who != s.character for s in known)]


def deal(
    board: Board, paths: Paths, given: Collection[Sighting], chance: Chance
) -> tuple[Card, ...]:
    """Print the cards. A fixed choice of fact, such as the earliest Time, would tell too much."""
    dealt = []
    for question in questions(board):
        count, facts = read_paths(board, paths, given, question)
        dealt.append(Card(question, count, not facts, chance.pick(facts) if facts else None))
    return tuple(dealt)


def shared_part(card: Card) -> Card:
    return replace(card, private=None)
