"""The one-step deductions that people make on the maps, each with its reason in words."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from tabletime.core.words import plural
from tabletime.games.kronologic.cards import cells
from tabletime.games.kronologic.deduction.knowledge import Knowledge, Places, Spot
from tabletime.games.kronologic.phrases import count_told, listing, sentence, the, within
from tabletime.games.kronologic.wire.case import Card, Question, Sighting


class Narrowing(NamedTuple):
    """Fewer places for a character at a Time than the sheet has."""

    spot: Spot
    kept: tuple[str, ...]
    lost: tuple[str, ...]

    @classmethod
    def of(cls, spot: Spot, sheet: Places, allowed: set[str]) -> "Narrowing":
        kept = tuple(place for place in sheet[spot] if place in allowed)
        return cls(spot, kept, tuple(place for place in sheet[spot] if place not in allowed))

    @property
    def names_kept(self) -> bool:
        """Whether it is shorter to say where they were than where they were not."""
        return len(self.kept) <= len(self.lost)

    @property
    def clause(self) -> str:
        where = within(*self.kept) if self.names_kept else f"not {within(*self.lost)}"
        return f"the {self.spot[0]} was {where} at Time {self.spot[1]}"


class Step(NamedTuple):
    narrowing: Narrowing
    text: str
    cells: list[Sighting]
    """What it takes from the sheet."""
    card: Card | None


class Reasoner:
    """Reasons from what is on the sheet."""

    def __init__(self, knowledge: Knowledge, sheet: Places) -> None:
        self._knowledge, self._board, self._sheet = knowledge, knowledge.board, sheet

    def steps(self) -> list[Step]:
        """Those that place someone come first, and then those that rest on the fewest cells."""
        found: list[Step] = []
        if not self._knowledge.mystery.scenario.shuffled:
            found += [*self._moves(), *self._crossings()]
        for card in self._knowledge.cards:
            if card.question.place:
                found += self._tally(card, card.question, count_told(card.question, card.count))
            else:
                found += self._company(card)
        simplest: dict[Narrowing, Step] = {}
        for step in sorted(found, key=lambda step: (len(step.narrowing.kept) > 1, len(step.cells))):
            simplest.setdefault(step.narrowing, step)
        return list(simplest.values())

    def with_dashed_marks(self) -> Places:
        """The sheet with what the page draws unasked: the rooms one move from a known position."""
        sheet = dict(self._sheet)
        if not self._knowledge.mystery.scenario.shuffled:
            for who, time in filter(self._is_open, self._sheet):
                near = [(who, time - 1), (who, time + 1)]
                reaches = [
                    self._reach(spot) for spot in near if len(self._sheet.get(spot, ())) == 1
                ]
                kept = tuple(p for p in sheet[who, time] if all(p in reach for reach in reaches))
                if len(kept) > 1:
                    sheet[who, time] = kept
        return sheet

    def _moves(self) -> Iterator[Step]:
        """K2, forwards or backwards."""
        for who in self._board.characters:
            for time, other in permutations(self._board.time_numbers, 2):
                start, origins = (who, other), self._sheet[who, other]
                if abs(time - other) > 1:
                    continue
                narrowing = Narrowing.of((who, time), self._sheet, self._reach(start))
                if not narrowing.lost:
                    continue
                if self._is_open(narrowing.spot):
                    reason = "everyone moves to an adjacent place"
                elif narrowing.lost == origins and len(origins) == 1:
                    reason = "nobody stays put"
                elif set(narrowing.lost).isdisjoint(origins) and len(origins) <= 2:
                    verb = "is" if len(narrowing.lost) == 1 else "are"
                    reason = f"{the(narrowing.lost)} {verb} not next to {the(origins, 'or')}"
                else:
                    reason = f"no move leads from there to {the(narrowing.lost, 'or')}"
                premise = f"the {who} {self._located(start)}"
                yield self._step(narrowing, premise, reason, self._cells(start))

    def _crossings(self) -> Iterator[Step]:
        """K2 from both sides, where that leaves one place."""
        for who in self._board.characters:
            for time in self._board.time_numbers[1:-1]:
                before, after = (who, time - 1), (who, time + 1)
                between = self._reach(before) & self._reach(after)
                narrowing = Narrowing.of((who, time), self._sheet, between)
                if narrowing.lost and len(narrowing.kept) == 1:
                    premise = f"the {who} {self._located(before)} and {self._located(after)}"
                    verb = "links" if len(between) == 1 else "link"
                    links = the(place for place in self._board.place_names if place in between)
                    cited = self._cells(before) + self._cells(after)
                    yield self._step(narrowing, premise, f"only {links} {verb} the two", cited)

    def _tally(self, card: Card, about: Question, premise: str) -> Iterator[Step]:
        """A count is reached, so the rest are out; or it needs all that are left."""
        sheet = self._sheet
        possible = [c for c in cells(self._board, about).values() if c.place in sheet[_spot(c)]]
        sure = [cell for cell in possible if len(sheet[_spot(cell)]) == 1]
        for cell in (cell for cell in possible if cell not in sure):
            if len(sure) == card.count:
                narrowing = self._without(_spot(cell), cell.place)
                reason = f"{_named(about, sure)} {'fills' if len(sure) == 1 else 'fill'} that count"
                if card.count == 1 and card.question.place is None:
                    reason = "nobody else was there"
                yield self._step(narrowing, premise, reason, sure, card)
            elif len(possible) == card.count:
                narrowing = Narrowing.of(_spot(cell), sheet, {cell.place})
                reason = f"only {_named(about, possible)} can make up that count"
                yield Step(narrowing, _argument(premise, reason, narrowing), possible, card)

    def _company(self, card: Card) -> Iterator[Step]:
        """A character's crowd says who else was there, or which places are too full or empty."""
        who, time = card.question.character or "", card.question.time or 0
        premise, places = count_told(card.question, card.count), self._sheet[who, time]
        if len(places) == 1:
            crowd = Question(time=time, place=places[0])
            yield from self._tally(card, crowd, f"{premise}, {within(*places)}")
            return
        others = {o: self._sheet[o, time] for o in self._board.characters if o != who}
        for place in places:
            sure = [other for other in others if others[other] == (place,)]
            possible = [other for other in others if place in others[other]]
            if len(sure) >= card.count:
                cited, crowd_there = sure, f"{the(sure)} {'was' if len(sure) == 1 else 'were'}"
            elif len(possible) < card.count - 1:
                company = f"only {the(possible)}" if possible else "nobody else"
                cited, crowd_there = list(others), f"{company} can have been"
            else:
                continue
            reason = f"{crowd_there} {within(place)} then"
            there = [Sighting(other, time, place) for other in cited]
            yield self._step(self._without((who, time), place), premise, reason, there, card)

    def _step(
        self,
        narrowing: Narrowing,
        premise: str,
        reason: str,
        cited: list[Sighting],
        card: Card | None = None,
    ) -> Step:
        spot = narrowing.spot
        # Naming the places that are left also relies on those that the sheet had ruled out.
        if narrowing.names_kept and not self._is_open(spot):
            subject = f"the {spot[0]}"
            joint = " and" if premise.startswith(subject) else f", and {subject}"
            premise += f"{joint} {self._located(spot)}"
            cited = cited + self._cells(spot)
        return Step(narrowing, _argument(premise, reason, narrowing), cited, card)

    def _located(self, spot: Spot) -> str:
        """What the sheet says about a spot: in the words of a card, if it says no more."""
        places = self._sheet[spot]
        for card in self._knowledge.cards:
            showing = tuple(p.name for p in self._board.places if card.private in p.symbols)
            if card.question == Question(*spot) and places == showing and len(places) > 1:
                return f"saw the {card.private} at Time {spot[1]}"
        elsewhere = [place for place in self._board.place_names if place not in places]
        if 0 < len(elsewhere) < len(places):
            return f"was not {within(*elsewhere)} at Time {spot[1]}"
        return f"was {within(*places)} at Time {spot[1]}"

    def _reach(self, spot: Spot) -> set[str]:
        return {there for place in self._sheet[spot] for there in self._board.place(place).adjacent}

    def _is_open(self, spot: Spot) -> bool:
        return len(self._sheet[spot]) == len(self._board.places)

    def _without(self, spot: Spot, place: str) -> Narrowing:
        return Narrowing.of(spot, self._sheet, set(self._sheet[spot]) - {place})

    def _cells(self, spot: Spot) -> list[Sighting]:
        return [Sighting(*spot, place) for place in self._sheet[spot]]


def _argument(premise: str, reason: str, narrowing: Narrowing) -> str:
    return f"{sentence(premise)} {sentence(f'{reason}, so {narrowing.clause}')}"


def _spot(cell: Sighting) -> Spot:
    return cell.character, cell.time


def _named(about: Question, some: list[Sighting]) -> str:
    if about.time:
        return the(cell.character for cell in some)
    return f"{plural(len(some), 'Time')} {listing(cell.time for cell in some)}"
