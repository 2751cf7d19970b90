"""All that one player knows. Solver, bots and hints start from this, so none can see a secret."""

from dataclasses import dataclass, replace
from itertools import product

from tabletime.games.kronologic.model.case import Board, Card, Case, Question, Sighting
from tabletime.games.kronologic.model.scenario import Scenario
from tabletime.games.kronologic.rules.cards import cells
from tabletime.games.kronologic.rules.ruleset import Ruleset, ruleset_of
from tabletime.games.kronologic.rules.scenarios import briefed
from tabletime.games.kronologic.wire.view import View

Spot = tuple[str, int]
"""A character and a Time."""

Places = dict[Spot, tuple[str, ...]]
"""Where each character may have been at each Time."""


@dataclass(frozen=True, slots=True)
class Knowledge:
    board: Board
    scenario: str | Scenario
    given: tuple[Sighting, ...]
    cards: tuple[Card, ...] = ()

    @classmethod
    def of_view(cls, view: View) -> "Knowledge":
        return cls(
            view.board, briefed(view.briefing), view.given, tuple(c.card for c in view.clues)
        )

    @classmethod
    def at_start(cls, case: Case) -> "Knowledge":
        return cls(case.board, case.scenario, case.given)

    @property
    def ruleset(self) -> Ruleset:
        return ruleset_of(self.board, self.scenario)

    @property
    def clues(self) -> tuple[Sighting | Card, ...]:
        return (*self.given, *self.cards)

    @property
    def exhausted(self) -> set[Question]:
        """The questions whose cards have nothing more to tell."""
        return {card.question for card in self.cards if card.replay or card.private is not None}

    def hearing(self, *cards: Card) -> "Knowledge":
        return replace(self, cards=(*self.cards, *cards))

    def stated_places(self) -> Places:
        """Where everyone may have been, by each clue taken alone and at its word."""
        board = self.board
        spots = product(board.characters, board.time_numbers)
        places = dict.fromkeys(spots, board.place_names)

        def keep(spot: Spot, allowed: set[str]) -> None:
            places[spot] = tuple(place for place in places[spot] if place in allowed)

        sightings = list(self.given)
        for card in self.cards:
            question = card.question
            if question.character and question.time:
                if card.private is not None:
                    showing = {p.name for p in board.places if card.private in p.symbols}
                    keep((question.character, question.time), showing)
            elif card.private is not None:
                sightings.append(cells(board, question)[card.private])
            elif card.count == 0:
                for cell in cells(board, question).values():
                    keep((cell.character, cell.time), set(board.place_names) - {cell.place})
        for sighting in sightings:
            keep((sighting.character, sighting.time), {sighting.place})
        return places
