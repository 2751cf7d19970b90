from collections import Counter

import pytest

from tabletime.games.kronologic.cases.challenge import seal
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.model.case import Card
from tabletime.games.kronologic.model.options import Origin
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tests.games.kronologic.helpers import ask_game, case_of


def printed(case):
    return ask_game("printout", challenge=seal(case, Origin("fresh")))


@pytest.mark.parametrize("scenario", ["secret-code", "offline-pairs", "order-of-time", "poison"])
def test_the_pages_alone_prove_the_answer(scenario):
    case = case_of(scenario)
    pages, cards = printed(case), []
    for lookup in pages.cards:
        count, window = int(pages.entries[lookup.shared][1:]), pages.entries[lookup.private]
        secret = int(window[-1]) if window.startswith("Time") else window
        cards.append(
            Card(lookup.question, count, window == "Replay", None if window == "Replay" else secret)
        )
    knowledge = Knowledge.of_view(pages.view).hearing(*cards)
    assert knowledge.ruleset.answers[Solver(knowledge).proved_answer()] == case.answer
    assert pages.view.solution is None


@pytest.mark.parametrize("scenario", ["alliance", "sun-and-moon"])
def test_a_list_answer_is_a_yes_or_no_for_each_choice_so_that_its_length_is_hidden(scenario):
    case = case_of(scenario)
    pages = printed(case)
    assert len(pages.answer) == sum(len(field.choices) for field in pages.view.briefing.form)
    said = [pages.entries[part.entry] for part in pages.answer]
    assert said.count("Yes") == sum(map(len, case.answer.values()))


def test_the_solution_is_looked_up_among_every_wrong_choice():
    case = case_of("poison")
    pages = printed(case)
    answer = case.answer["character"], case.answer["place"], f"Time {case.answer['time']}"
    assert tuple(pages.entries[part.entry] for part in pages.answer) == answer
    words = Counter(pages.entries.values())
    assert [words[place] for place in case.board.place_names] == [1] * 6
    assert printed(case) == pages
