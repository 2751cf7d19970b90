"""Shorthand for Kronologic's tests."""

from functools import cache
from pathlib import Path

import tabletime
from tabletime.core.match import Match
from tabletime.core.record import Record
from tabletime.games.kronologic.cases.generator import make_case
from tabletime.games.kronologic.game import GAME
from tabletime.games.kronologic.scenarios import SCENARIOS
from tabletime.games.kronologic.wire.moves import Announce, Ask
from tabletime.games.kronologic.wire.options import Setup
from tabletime.games.kronologic.wire.view import Origin

FIXTURES = Path(__file__).parent / "fixtures"


@cache
def case_of(scenario="secret-code", level=1, seed=1):
    return make_case(SCENARIOS[scenario], level, seed)


def table(case=None, seats=1, **options):
    """A match of this case in which seat 0 begins."""
    setup = Setup(case or case_of(), Origin("fresh"), **options)
    return Match(Record(GAME, setup, seats, 0, (0,)))


def ask(card):
    question = card.question
    return Ask(question.character, question.time, question.place)


def telling_cards(case):
    return [card for card in case.cards if not card.replay]


def right(case):
    return Announce(case.answer)


def wrong(match, case, seat=0):
    return next(
        a for a in match.legal_actions(seat) if isinstance(a, Announce) and a != right(case)
    )


def play_out(match, *levels, seed=1):
    bots = [tabletime.new_bot("kronologic", level, seed + n) for n, level in enumerate(levels)]
    while match.outcome is None:
        seat = match.active_seats[0]
        match.apply(seat, bots[seat].choose(match.view(seat), match.legal_actions(seat)))
    return match
