"""Every line of a hint is checked on its own against the solver."""

import re
from dataclasses import replace
from itertools import chain, islice, product

import pytest

from tabletime.core import Library
from tabletime.core.start import new_record
from tabletime.games.kronologic.cases.authored import load_scenario
from tabletime.games.kronologic.cases.generator import make_case
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.game import GAME
from tabletime.games.kronologic.help import hints
from tabletime.games.kronologic.help.advice import suggest
from tabletime.games.kronologic.help.reasoning import search
from tabletime.games.kronologic.help.reasoning.telling import LEAP, Teller
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.scenarios import SCENARIOS
from tabletime.games.kronologic.wire.help import HintRequest
from tests.games.kronologic.help.walks import asked_until_proved, follow, view_of
from tests.games.kronologic.helpers import FIXTURES, PRINTED
from tests.games.kronologic.small_boards import puzzle


@pytest.fixture
def told(monkeypatch):
    """For each hint, what its sheet showed and what was said."""
    stories = []

    def teller(puzzle, sheet):
        made = Teller(puzzle, sheet)
        stories.append((sheet, made.remarks))
        return made

    monkeypatch.setattr(hints, "Teller", teller)
    return stories


def assert_sound(solver, sheet, remarks):
    for unknown, values in sheet.items():
        if values != unknown.every:
            assert not solver.allows(*unknown.but(*values).stated(solver))
    known, supposed, broken = [dict(sheet)], [], False
    for remark, following in zip(remarks, [*remarks[1:], None], strict=False):
        line, facts, cards, conclusions = remark
        if following and following.line.depth > line.depth:
            supposed.append(conclusions[0])
            known.append(known[-1] | dict(conclusions))
            continue
        if line.depth < len(supposed):
            assert broken, line
            known.pop()
            unknown, values = supposed.pop()
            assert known[-1][unknown] - values <= dict(conclusions)[unknown], line
        else:
            assert all(known[-1][unknown] <= values for unknown, values in facts), line
            assert set(cards) <= set(solver.knowledge.cards)
            premises = [solver.rule, *chain(*(fact.stated(solver) for fact in facts))]
            premises += chain(*map(solver.vocabulary.bits, cards))
            for denial in [(~fact).stated(solver) for fact in conclusions] or [[]]:
                assert not solver.consistent([*premises, *denial]), line
            assert_passages(solver.knowledge.board, line.text)
        broken = not conclusions
        known[-1] |= {unknown: known[-1][unknown] & values for unknown, values in conclusions}
    assert not supposed


def assert_passages(board, text):
    def named(words):
        return {place for place in board.place_names if place in words}

    for some, others in re.findall(r"([^.]*) not next to (the .*), so ", text):
        assert all(a not in board.place(b).adjacent for a, b in product(named(some), named(others)))
    for some, others in re.findall(r"([^.]*) connects? only to (.*), so ", text):
        assert named(others) == {there for p in named(some) for there in board.place(p).adjacent}


def walk(knowledge, told, most=None, level=5):
    told.clear()
    found = [found for _, found in islice(follow(knowledge, level), most)]
    solver = Solver(knowledge, fresh=True)
    for (sheet, remarks), given in zip(told, found, strict=True):
        assert given.lines[: len(remarks)] == tuple(remark.line for remark in remarks)
        assert_sound(solver, sheet, remarks)
    return found


@pytest.mark.soak
@pytest.mark.parametrize("scenario", PRINTED)
def test_each_line_on_the_way_to_the_answer_follows_from_what_it_states(scenario, told):
    knowledge = asked_until_proved(scenario, level=1, seed=1 + (scenario == "offline-pairs"))
    *deductions, answer = walk(knowledge, told)
    ruleset = knowledge.ruleset
    story = ruleset.tell(ruleset.answers[Solver(knowledge).proved_answer()])
    assert answer.steps[-1].lower().endswith(story.lower())
    assert len(deductions) < 20
    assert all(found.provable for found in (*deductions, answer))


@pytest.mark.parametrize("scenario", PRINTED)
def test_each_line_is_sound_on_small_boards_too(scenario, told):
    found = [found for seed in range(4) for found in walk(puzzle(scenario, seed)[0], told)]
    assert any(one.kind == "deduction" for one in found)


@pytest.mark.soak
def test_while_questions_remain_hints_are_short_and_never_leap(told):
    knowledge = asked_until_proved("order-of-time", level=2, seed=3)
    *deductions, last = walk(
        replace(knowledge, cards=knowledge.cards[: len(knowledge.cards) // 2]), told
    )
    assert max(len(found.lines) for found in deductions) <= 7
    assert not any(LEAP in found.steps[-1].lower() for found in deductions)
    assert last.steps == ("Your sheet has all that follows in a few steps. Ask another question.",)


def test_past_its_budget_a_hint_leaps_and_says_so(told, monkeypatch):
    monkeypatch.setattr(search, "_BUDGET", 0)
    found = walk(asked_until_proved("offline-pairs", level=1, seed=1), told)
    assert any(one.leap for one in found)
    assert all(one.leap == (LEAP in one.steps[-1].lower()) for one in found[:-1])
    assert max(line.text.count(" at Time") for one in found for line in one.lines) < 10
    assert found[-1].kind == "answer"


def test_the_tables_are_filled_in_before_a_leap_to_the_answer(told):
    case = make_case(SCENARIOS["secret-code"], 5, 0)
    asked = {
        "Botanist": (1, 2, 3, 5, "Amphitheatre"),
        "Stylist": (2, "Amphitheatre", "Market"),
        "Regent": (2, 3),
        "Legend": (4, 6),
        "Cyborg": (4,),
    }
    cards = [
        card
        for card in case.cards
        if (card.question.time or card.question.place) in asked.get(card.question.character, ())
    ]
    *deductions, answer = walk(Knowledge.at_start(case).hearing(*cards), told)
    assert (answer.kind, answer.leap) == ("answer", True)
    assert any(found.ticks for found in deductions)
    assert not any(found.leap for found in deductions)


def follow_advice(case, told):
    """Asks what Suggest says until it says no more, then pencils in every hint."""
    level = case.level
    knowledge, cards = Knowledge.at_start(case), {card.question: card for card in case.cards}
    while question := suggest(view_of(knowledge, level), 0, None).question:
        knowledge = knowledge.hearing(cards[question])
    *deductions, answer = walk(knowledge, told, level=level)
    assert answer.steps[-1].endswith(knowledge.ruleset.tell(case.answer))
    for found in (*deductions, answer):
        assert not found.leap
        assert len(found.lines) <= 8
        assert all(line.cells or line.ticks for line in found.lines)


@pytest.mark.soak
def test_at_gentle_levels_advice_leads_to_the_answer_in_short_hints_with_no_leap(told):
    follow_advice(make_case(SCENARIOS["sleeper"], 1, 1), told)


@pytest.mark.soak
@pytest.mark.parametrize(("number", "name"), list(enumerate(SCENARIOS)))
def test_so_it_does_in_every_scenario(number, name, told):
    follow_advice(make_case(SCENARIOS[name], 1 + number % 3, 7), told)


@pytest.mark.soak
@pytest.mark.parametrize("name", ["frost", "phantom"])
def test_so_it_does_in_files_that_were_not_written_for_hints(name, told):
    path = FIXTURES / "scenarios" / f"{name}.yaml"
    follow_advice(make_case(load_scenario(str(path), Library(any_path=True)), 1, 1), told)


def test_where_only_a_leap_is_left_a_gentle_level_names_a_question_instead():
    knowledge = asked_until_proved("phantom", level=3, seed=6)
    gentle, hard = view_of(knowledge, level=3), view_of(knowledge, level=4)
    found = hints.hint(gentle, 0, HintRequest())
    assert (found.kind, found.provable, found.leap) == ("nothing", True, False)
    assert found.question == suggest(gentle, 0, None).question not in (None, *knowledge.exhausted)
    assert suggest(hard, 0, None).question is None


@pytest.mark.soak
def test_a_short_step_is_told_alone_even_if_a_later_one_rules_out_the_same(told):
    options = {"scenario": "order-of-time", "level": 3}
    follow_advice(new_record(GAME, options, 1, 1, Library()).setup.case, told)
