from dataclasses import replace
from datetime import date

from tabletime.core import Library
from tabletime.games.kronologic.help.record import record
from tabletime.games.kronologic.rules.scenarios import SCENARIOS
from tabletime.games.kronologic.wire.review import RecordRequest
from tests.games.kronologic.helpers import ask, case_of, right, table, telling_cards

TODAY = date(2027, 1, 10)
# As browsers hold it. Every later version must read this line.
KEPT = "1 2027-01-09T20:15 poison 2 silver 9 6 71 1 1 - 3 1 0 0"


def entry(result="gold", questions=6, minute=0, rated=1, unaided=1, daily="-"):
    figures = f"{result} {questions} 6 90 {rated} {unaided} {daily}"
    return f"1 2027-01-09T20:{minute:02} poison 2 {figures} 0 0 0 0"


def read(*entries, dailies=()):
    return record(Library(), None, RecordRequest(entries, TODAY, dailies))


def test_a_kept_entry_gives_a_row_and_the_worst_habit():
    found = read(KEPT, "2 something newer", "1 damaged", "")
    [case] = found.cases
    assert (case.date, case.scenario, case.level) == (date(2027, 1, 9), "The Poisoned Glass", 2)
    assert (case.result, case.questions, case.par, case.accuracy) == ("silver", 9, 6, 71)
    assert found.habit.startswith("3 of your last 9 questions went on weak ones about a Time")


def test_a_finished_match_gives_an_entry_that_reads_back():
    case = replace(case_of(), par=6)
    match, card = table(case), telling_cards(case)[0]
    for action in (ask(card), ask(card), right(case)):
        match.apply(0, action)
    found = read(match.query("entry", 0, {"now": "2027-01-10T08:00"}).entry)
    [played] = found.cases
    assert (played.scenario, played.result, played.questions) == ("The Secret Code", "gold", 2)
    assert (played.par, played.accuracy) == (6, match.query("review", 0).accuracy)
    assert played.rating == found.rating != found.first_rating


def test_the_rating_rewards_few_questions_and_proof():
    plays = entry(), entry("silver", 10), entry(unaided=0), entry("unsolved")
    ratings = [read(play).rating for play in plays]
    assert ratings == sorted(set(ratings), reverse=True)
    assert ratings[0] > read(entry(rated=0)).rating == read().first_rating > ratings[-1]


def test_the_next_case_gets_harder_with_the_rating():
    def par(found):
        return sum(SCENARIOS[found.next.scenario].levels[found.next.level - 1].par)

    assert read().next.level == 1
    assert par(read(*(entry(minute=n) for n in range(40)))) > par(read())


def test_a_streak_counts_days_solved_on_the_day_and_survives_until_tonight():
    days = tuple(date(2027, 1, day) for day in (5, 7, 8, 9))
    assert read(dailies=days).streak == 3
    assert read(dailies=(*days, TODAY)).streak == 4
    assert read(dailies=days[:-1]).streak == 0
    assert read(entry(daily="2027-01-08"), dailies=days).streak == 1
