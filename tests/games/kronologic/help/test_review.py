from dataclasses import replace

import pytest

from tabletime import BadInput
from tabletime.games.kronologic.cases.rating import rate, solo_run
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.model.actions import Decline
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tests.games.kronologic.helpers import ask, case_of, right, table, telling_cards, wrong

CASE = case_of("poison", 2, 2)


def solved(cards, case=CASE):
    match = table(case)
    for card in cards:
        match.apply(0, ask(card))
    match.apply(0, right(case))
    return match


def test_k12_a_right_answer_without_proof_is_shown_as_a_guess():
    (guess,) = solved([]).query("verdicts", 0).seats
    (proof,) = solved(solo_run(CASE, 0)).query("verdicts", 0).seats
    assert (guess.proved, guess.answers_left) == (
        False,
        len(Solver(Knowledge.at_start(CASE)).answers()),
    )
    assert (proof.proved, proof.answers_left) == (True, 1)


def test_the_review_counts_answers_grades_questions_and_finds_the_moment_of_proof():
    best = solo_run(CASE, 0)
    known = next(card for card in CASE.cards if card.question.time == 1)
    extra = next(card for card in telling_cards(CASE) if card not in best)
    cards = [*best[:-1], known, best[-1], extra]
    review = solved(cards).query("review", 0)
    start = Knowledge.at_start(CASE)
    counts = [len(Solver(start.hearing(*cards[:n])).answers()) for n in range(len(cards) + 1)]
    assert [review.answers_at_start, *(step.answers for step in review.steps)] == counts
    assert (review.provable_after, review.questions) == (len(cards) - 1, len(cards))
    first, *_, wasted, _, needless = [step.appraisal for step in review.steps]
    assert (first.grade, first.quality, first.best) == ("best", 1, best[0])
    assert first.answers_after_best == counts[1]
    assert (wasted.grade, needless.grade) == ("wasted", "needless")


def test_a_review_at_a_shared_table_follows_what_that_seat_heard_while_in_play():
    first, second, third, *_ = telling_cards(CASE)
    match = table(CASE, seats=2)
    moves = [(0, ask(first)), (1, ask(second)), (1, wrong(CASE)), (0, Decline()), (0, ask(third))]
    for seat, action in moves:
        match.apply(seat, action)
    with pytest.raises(BadInput, match="once the game is over"):
        match.query("review", 1)
    match.apply(0, right(CASE))
    theirs, own = match.query("review", None, {"seat": 1}).steps
    assert (theirs.card, theirs.appraisal) == (replace(first, private=None), None)
    assert own.card == second
    assert own.appraisal.best
    with pytest.raises(BadInput, match="no seat 2"):
        match.query("review", 0, {"seat": 2})


def test_par_is_rated_when_it_is_first_needed():
    unrated = case_of("phantom")
    assert solved([], unrated).query("par", 0).par == rate(unrated).par
    assert solved([], replace(CASE, par=41)).query("par", 0).par == 41
