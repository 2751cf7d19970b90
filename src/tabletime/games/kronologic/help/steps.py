"""The one-step deductions that people make on the maps, each with its reason in words."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from tabletime.games.kronologic.cards import cells
from tabletime.games.kronologic.deduction.knowledge import Knowledge, Places, Spot
from tabletime.games.kronologic.phrases import at_times, count_told, sentence, the, within
from tabletime.games.kronologic.wire.case import Card, Question, Sighting


class Step(NamedTuple):
    spot: Spot
    places: tuple[str, ...]
    """Where the character can still have been: fewer places than on the sheet."""
    text: str
    cells: list[Sighting]
    """What it takes from the sheet."""
    card: Card | None = None


def steps(knowledge: Knowledge, sheet: Places) -> list[Step]:
    """Those that place someone come first, and then those that rest on the fewest cells."""
    found = [] if knowledge.mystery.scenario.shuffled else list(_moves(knowledge, sheet))
    for card in knowledge.cards:
        found += _crowd_size(card, sheet) if card.question.place is None else ()
        found += _counting(knowledge, card, sheet)
    found.sort(key=lambda step: (len(step.places) > 1, len(step.cells)))
    return list({(step.spot, step.places): step for step in reversed(found)}.values())[::-1]


def whereabouts(spot: Spot, places: tuple[str, ...], before: tuple[str, ...]) -> str:
    """A narrowing from `before` to `places`, said the shorter way."""
    (who, time), lost = spot, [place for place in before if place not in places]
    if len(places) == 1 or len(places) <= len(lost):
        return f"the {who} was {within(*places)} at Time {time}"
    return f"the {who} was not {within(*lost)} at Time {time}"


def _on_sheet(spot: Spot, sheet: Places) -> list[Sighting]:
    return [Sighting(*spot, place) for place in sheet[spot]]


def _moves(knowledge: Knowledge, sheet: Places) -> Iterator[Step]:
    """K2, forwards and backwards."""
    board = knowledge.board
    for who in board.characters:
        for earlier, later in pairwise(board.time_numbers):
            for known, spot in (((who, earlier), (who, later)), ((who, later), (who, earlier))):
                reach = {there for place in sheet[known] for there in board.place(place).adjacent}
                places = tuple(place for place in sheet[spot] if place in reach)
                if places != sheet[spot]:
                    text = _move_text(knowledge, sheet, known, spot, places)
                    cited = _on_sheet(known, sheet)
                    if len(sheet[spot]) < len(board.places):
                        cited += _on_sheet(spot, sheet)
                    yield Step(spot, places, text, cited)


def _move_text(
    knowledge: Knowledge, sheet: Places, known: Spot, spot: Spot, places: tuple[str, ...]
) -> str:
    who, time = spot
    start = f"The {who} {_located(knowledge, sheet, known)}"
    if len(sheet[spot]) == len(knowledge.board.places):
        conclusion = f"at Time {time} the {who} was {within(*places)}"
        return f"{start}. Everyone moves to an adjacent place, so {conclusion}."
    far = [place for place in sheet[spot] if place not in places and place not in sheet[known]]
    reasons = []
    if far:
        verb = "is" if len(far) == 1 else "are"
        reasons.append(f"{the(far)} {verb} not next to {the(sheet[known], 'or')}")
    if len(far) < len(sheet[spot]) - len(places):
        alone = len(sheet[known]) == 1
        reasons.append("nobody stays put" if alone else "everyone moves to an adjacent place")
    conclusion = f"{' and '.join(reasons)}, so at Time {time} the {who} was {within(*places)}"
    return f"{start} and {_located(knowledge, sheet, spot)}. {sentence(conclusion)}"


def _located(knowledge: Knowledge, sheet: Places, spot: Spot) -> str:
    """What the sheet says about a spot: in the words of a card, if it says no more than that."""
    board, places = knowledge.board, sheet[spot]
    for card in knowledge.cards:
        showing = tuple(place.name for place in board.places if card.private in place.symbols)
        if card.question == Question(*spot) and places == showing and len(places) > 1:
            return f"saw the {card.private} at Time {spot[1]}"
    elsewhere = [place for place in board.place_names if place not in places]
    if len(elsewhere) < len(places):
        return f"was not {within(*elsewhere)} at Time {spot[1]}"
    return f"was {within(*places)} at Time {spot[1]}"


def _counting(knowledge: Knowledge, card: Card, sheet: Places) -> Iterator[Step]:
    """A count is reached, so the rest are out; or it needs all that are left."""
    question, premise = card.question, count_told(card.question, card.count)
    if question.character and question.time:
        places = sheet[question.character, question.time]
        if len(places) > 1:
            return
        question = Question(time=question.time, place=places[0])
        premise += f", {within(*places)}"
    counted = cells(knowledge.board, question).values()
    possible = [cell for cell in counted if cell.place in sheet[cell.character, cell.time]]
    sure = [cell for cell in possible if len(sheet[cell.character, cell.time]) == 1]
    for cell in (cell for cell in possible if cell not in sure):
        spot = cell.character, cell.time
        if len(sure) == card.count:
            places = tuple(place for place in sheet[spot] if place != cell.place)
            reason = (
                f"{_named(question, sure)} {'makes' if card.count == 1 else 'make'} up that count"
            )
            text = f"{reason}, so {whereabouts(spot, places, sheet[spot])}"
            if len(places) == 1:
                reason += f". The {cell.character} {_located(knowledge, sheet, spot)}"
                text = f"{reason}, and that leaves the {places[0]}"
            yield Step(spot, places, f"{sentence(premise)} {sentence(text)}", sure, card)
        elif len(possible) == card.count:
            reason = f"only {_named(question, possible)} can make up that count"
            text = f"{reason}, so {whereabouts(spot, (cell.place,), sheet[spot])}"
            yield Step(spot, (cell.place,), f"{sentence(premise)} {sentence(text)}", possible, card)


def _named(question: Question, some: list[Sighting]) -> str:
    if question.time:
        return the(cell.character for cell in some)
    return at_times(cell.time for cell in some).removeprefix("at ")


def _crowd_size(card: Card, sheet: Places) -> Iterator[Step]:
    """A character was in no place that is too full, or too empty, for their crowd."""
    who, time = card.question.character or "", card.question.time or 0
    others = {other: places for (other, at), places in sheet.items() if at == time and other != who}
    for place in sheet[who, time]:
        sure = [other for other, places in others.items() if places == (place,)]
        possible = [other for other, places in others.items() if place in places]
        if len(sure) >= card.count:
            cited, reason = (
                sure,
                f"{the(sure)} {'was' if len(sure) == 1 else 'were'} {within(place)}",
            )
        elif len(possible) < card.count - 1:
            company = f"only {the(possible)}" if possible else "nobody else"
            cited, reason = list(others), f"{company} can have been {within(place)}"
        else:
            continue
        places = tuple(there for there in sheet[who, time] if there != place)
        text = f"{reason} then, so {whereabouts((who, time), places, sheet[who, time])}"
        yield Step(
            (who, time),
            places,
            f"{sentence(count_told(card.question, card.count))} {sentence(text)}",
            [Sighting(other, time, place) for other in cited],
            card,
        )
