"""Views with chosen clues, and a player who pencils in every hint."""

from dataclasses import replace
from random import Random

from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.help.hints import hint
from tabletime.games.kronologic.model.notes import Sheet
from tabletime.games.kronologic.rules.cards import shared_part
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.views import clue
from tabletime.games.kronologic.wire.help import HintRequest
from tests.games.kronologic.helpers import case_of, table


def view_of(knowledge, level=5):
    clues = tuple(clue(card, (0,)) for card in knowledge.cards)
    known = {"board": knowledge.board, "given": knowledge.given, "clues": clues, "level": level}
    return replace(table().view(0), briefing=knowledge.ruleset.briefing, **known)


def asked_until_proved(scenario, level, seed):
    """Random cards, some heard only in part, and then the rest of those if it takes them."""
    case, rng = case_of(scenario, level, seed), Random(seed)
    cards, heard = rng.sample(case.cards, len(case.cards)), {}
    for card in [shared_part(card) if rng.random() < 0.2 else card for card in cards] + cards:
        heard[card.question] = card
        knowledge = Knowledge.at_start(case).hearing(*heard.values())
        if Solver(knowledge).proved_answer():
            break
    return knowledge


def follow(knowledge, level=5):
    """Each hint with the sheet that it was asked for, up to the first that is no deduction."""
    view, sheet = view_of(knowledge, level), Sheet()
    while True:
        found = hint(view, 0, HintRequest(sheet))
        yield sheet, found
        if found.kind != "deduction":
            return
        added = {*found.marks, *found.ticks}
        assert added
        assert added.isdisjoint(sheet.marks + sheet.ticks)
        sheet = Sheet(sheet.marks + found.marks, sheet.ticks + found.ticks)
