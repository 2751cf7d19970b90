import pytest

import tabletime
from tabletime.games.kronologic.model.actions import Announce, Ask, Decline
from tests.games.kronologic.helpers import PRINTED, ask, case_of, play_out, right, table, wrong

THINKERS = ("easy", "medium", "hard")


def choice(level, match, seat, seed=1):
    bot = tabletime.new_bot("kronologic", level, seed)
    return bot.choose(match.view(seat), match.legal_actions(seat))


@pytest.mark.parametrize("scenario", PRINTED)
def test_a_table_of_bots_solves_each_scenario_without_a_guess(scenario):
    match = play_out(table(case_of(scenario), seats=3, hints=True), *THINKERS)
    players = match.view(None).investigators
    verdicts = match.query("verdicts", None).seats
    assert match.outcome.winners
    assert all(verdicts[seat].proved for seat in match.outcome.winners)
    assert not any(player.status == "wrong" or player.used_hints for player in players)


def test_hard_needs_fewer_questions_than_medium_and_easy_never_earns_silver():
    cases = [case_of("poison", 2, seed) for seed in range(3)]
    asked = {
        level: [play_out(table(c), level).view(0).investigators[0].questions for c in cases]
        for level in THINKERS
    }
    assert sum(asked["hard"]) < sum(asked["medium"]) < sum(asked["easy"])
    assert min(asked["easy"]) > cases[0].medals.silver


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_without_proof_declines_at_once(level):
    match = table(seats=2)
    match.apply(0, wrong(case_of()))
    assert choice(level, match, 1) == Decline()


def test_a_bot_with_proof_locks_in_its_answer():
    case = case_of("phantom")
    match = table(case, seats=2)
    while isinstance(action := choice("hard", match, seat := match.active_seats[0]), Ask):
        match.apply(seat, action)
    match.apply(1 - seat, wrong(case))
    assert choice("hard", match, seat) == right(case)


@pytest.mark.parametrize("level", ["random", *THINKERS])
def test_f14_a_bot_finishes_a_seat_that_a_person_played_and_keeps_no_memory(level):
    case = case_of("offline-pairs")
    match = table(case)
    match.apply(0, {"type": "use-hints"})
    for card in (case.cards[7], case.cards[20], next(c for c in case.cards[30:] if c.private)):
        match.apply(0, ask(card))
    used = tabletime.new_bot("kronologic", level, 1)
    used.choose(table().view(0), table().legal_actions(0))
    assert used.choose(match.view(0), match.legal_actions(0)) == choice(level, match, 0)
    assert play_out(match, level).outcome.winners or level == "random"


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_that_inherits_every_card_answers(level):
    match = table()
    for card in case_of().cards:
        match.apply(0, ask(card))
    assert choice(level, match, 0) == right(case_of())


def test_easy_does_not_ask_about_a_position_that_is_given():
    given = {(sighting.character, sighting.time) for sighting in case_of().given}
    asks = [choice("easy", table(), 0, seed) for seed in range(30)]
    assert given.isdisjoint((action.character, action.time) for action in asks)


def test_the_random_bot_mostly_asks_and_never_takes_hints():
    kinds = [type(choice("random", table(), 0, seed)) for seed in range(60)]
    assert set(kinds) == {Ask, Announce}
    assert kinds.count(Ask) > 50
