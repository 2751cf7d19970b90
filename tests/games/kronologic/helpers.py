"""Shorthand for Kronologic's tests."""

from functools import cache
from pathlib import Path

import tabletime
from tabletime.core import Library, queries
from tabletime.core.match import Match
from tabletime.core.record import Record
from tabletime.games.kronologic.cases.generator import make_case
from tabletime.games.kronologic.game import GAME
from tabletime.games.kronologic.model.actions import Announce, Ask
from tabletime.games.kronologic.model.options import Origin, Setup
from tabletime.games.kronologic.rules.ruleset import ruleset_of
from tabletime.games.kronologic.rules.scenarios import SCENARIOS

FIXTURES = Path(__file__).parent / "fixtures"

PRINTED = ("secret-code", "offline-pairs", "order-of-time", "poison", "phantom", "jewel")
"""The scenarios of the two boxes. Between them they use most of the language."""


@cache
def case_of(scenario="secret-code", level=1, seed=1):
    return make_case(SCENARIOS[scenario], level, seed)


def record(case=None, seats=1, **options):
    """A match of this case in which seat 0 begins."""
    return Record(GAME, Setup(case or case_of(), Origin("fresh"), **options), seats, 0, (0,))


def table(case=None, seats=1, **options):
    return Match(record(case, seats, **options))


def ask_game(name, **params):
    """A query that needs no table."""
    return queries.ask_game(GAME, Library(), name, params)()


def position(case=None, seats=1, **options):
    return next(record(case, seats, **options).positions())


def ask(card):
    question = card.question
    return Ask(question.character, question.time, question.place)


def telling_cards(case):
    return [card for card in case.cards if not card.replay]


def right(case):
    return Announce(case.answer)


def wrong(case, number=0):
    answers = ruleset_of(case.board, case.scenario).answers.values()
    return Announce([answer for answer in answers if answer != case.answer][number])


def play_out(match, *levels, seed=1):
    bots = [tabletime.new_bot("kronologic", level, seed + n) for n, level in enumerate(levels)]
    while match.outcome is None:
        seat = match.active_seats[0]
        match.apply(seat, bots[seat].choose(match.view(seat), match.legal_actions(seat)))
    return match
