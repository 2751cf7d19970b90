"""Checks that a case agrees with itself. It needs no solver, so every saved match can afford it."""

from collections.abc import Iterator
from itertools import pairwise

from tabletime.files import Fault
from tabletime.games.kronologic.model.case import Board, Case
from tabletime.games.kronologic.rules.cards import questions, read_paths
from tabletime.games.kronologic.rules.logic.answers import expected
from tabletime.games.kronologic.rules.phrases import asking, listing, named, seen, sentence, within
from tabletime.games.kronologic.rules.ruleset import misfit, ruleset_of
from tabletime.games.kronologic.rules.scenarios import NO_SCENARIO
from tabletime.games.kronologic.wire.view import Solution

MOST_OF_EACH = 6
MOST_SYMBOLS = 8
LONGEST_NAME = 40


def board_faults(board: Board) -> Iterator[Fault]:
    sizes = {"characters": len(board.characters), "places": len(board.places), "times": board.times}
    for key, size in sizes.items():
        if not 2 <= size <= MOST_OF_EACH:
            yield Fault((key,), "board-size", f"A board has 2 to {MOST_OF_EACH} {key}, not {size}.")
    if len(board.symbols) > MOST_SYMBOLS:
        yield Fault(("places",), "board-size", f"A board has at most {MOST_SYMBOLS} symbols.")
    for key, names in (("characters", board.characters), ("places", board.place_names)):
        for index, name in enumerate(names):
            if name in names[:index]:
                yield Fault((key, index), "duplicate-name", f'"{name}" is listed twice.')
    for index, place in enumerate(board.places[:MOST_OF_EACH]):
        where = ("places", index)
        back = {other.name for other in board.places if place.name in other.adjacent}
        if place.name in place.adjacent:
            yield Fault(where, "bad-passage", f"The {place.name} cannot be adjacent to itself.")
        elif not place.adjacent or back != set(place.adjacent):
            yield Fault(where, "bad-passage", f"The {place.name} needs a passage to another place.")
        if not set(place.symbols) <= set(board.symbols):
            yield Fault(where, "unknown-symbol", f"The {place.name} has an unlisted symbol.")
        if board.questioned == "character" and not place.symbols:
            message = f"The {place.name} needs a symbol, as characters are questioned about them."
            yield Fault(where, "no-symbol", message)


def audit(case: Case) -> Solution | list[Fault]:
    """The solution that the paths give, or the faults of the first part that has any."""
    faults = list(_setting_faults(case)) or list(path_faults(case))
    if faults:
        return faults
    ruleset = ruleset_of(case.board, case.scenario)
    solution = ruleset.solution(case.paths, ruleset.order(case.answer))
    if solution is None:
        return [
            Fault(("paths",), "rule-broken", f"The paths break the rule. {ruleset.briefing.rule}")
        ]
    if ruleset.key(solution.answer) != ruleset.key(case.answer):
        return [
            Fault(("answer",), "wrong-answer", f"The paths give another answer. {solution.story}")
        ]
    return list(_clue_faults(case)) or solution


def _setting_faults(case: Case) -> Iterator[Fault]:
    if faults := list(board_faults(case.board)):
        yield from (fault._replace(where=("board", *fault.where)) for fault in faults)
    elif why := misfit(case.board, case.scenario):
        yield Fault(("scenario",), "bad-scenario", why)
    elif case.scenario == NO_SCENARIO:
        yield Fault(("scenario",), "bad-scenario", "A case needs a scenario.")
    elif (ruleset := ruleset_of(case.board, case.scenario)).key(case.answer) is None:
        yield Fault(("answer",), "bad-answer", f"This is no answer: {expected(ruleset.form)}.")


def path_faults(case: Case) -> Iterator[Fault]:
    board = case.board
    ruleset = ruleset_of(board, case.scenario)
    order = ruleset.order(case.answer)
    if len(case.paths) > len(board.characters):
        yield Fault(("paths",), "bad-path", "There are more paths than characters.")
    for who in board.characters:
        path = case.paths.get(who, ())
        if len(path) != board.times or not set(path) <= set(board.place_names):
            message = sentence(
                f"{named(who)} needs a path of {board.times} places, one for each Time"
            )
            yield Fault(("paths", who), "bad-path", message)
            continue
        for time, following in pairwise(order):
            here, there = path[time - 1], path[following - 1]
            if there not in ruleset.moves.place(here).adjacent:
                message = sentence(
                    f"{named(who)} cannot be {within(here)} at Time {time} and {within(there)} at "
                    f"Time {following}: everyone moves to an adjacent place"
                )
                yield Fault(("paths", who), "bad-move", message)


def _clue_faults(case: Case) -> Iterator[Fault]:
    board = case.board
    for index, sighting in enumerate(case.given):
        path = dict(enumerate(case.paths.get(sighting.character, ()), 1))
        if path.get(sighting.time) != sighting.place:
            yield Fault(("given", index), "untrue", f"By the paths, {seen(sighting, was=False)}.")
    missing = dict.fromkeys(questions(board), True)
    for index, card in enumerate(case.cards):
        about = asking(card.question)
        if not missing.pop(card.question, False):
            yield Fault(("cards", index), "extra-card", f"This card for {about} is one too many.")
            continue
        count, facts = read_paths(board, case.paths, case.given, card.question)
        if card.count != count:
            message = f"By the paths, the count for {about} is {count}, not {card.count}."
            yield Fault(("cards", index), "untrue", message)
        elif card.replay != (not facts) or (card.private not in facts if facts else card.private):
            shows = listing(facts, "or") if facts else "null, the replay icon"
            message = (
                f'By the paths and the starting information, "private" for {about} is {shows}.'
            )
            yield Fault(("cards", index), "untrue", message)
    if missing:
        about = asking(next(iter(missing)))
        message = f"A case has every card. {len(missing)} missing, starting with {about}."
        yield Fault(("cards",), "missing-card", message)
