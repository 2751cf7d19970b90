from dataclasses import replace

import pytest

import tabletime
from tabletime import IllegalAction
from tabletime.games.kronologic.model.actions import Ask
from tabletime.games.kronologic.wire.events import Asked, Glimpsed
from tests.games.kronologic.helpers import ask, case_of, position, table, telling_cards

CASE = case_of()
CARD, OTHER, *_ = telling_cards(CASE)
REPLAY = next(card for card in CASE.cards if card.replay)


def test_k1_one_to_four_players_all_know_the_rule_and_the_starting_information():
    match = table(seats=4)
    for seat in (None, 0, 3):
        assert match.view(seat).given == CASE.given
        assert "exactly 4" in match.view(seat).briefing.rule
    for seats in (0, 5):
        with pytest.raises(tabletime.BadInput, match="seats 1 to 4"):
            tabletime.new_match("kronologic", seats=seats)


def test_k3_the_first_player_is_drawn():
    options = {"campaign": 1}
    firsts = {tabletime.new_match("kronologic", 3, n, options).active_seats for n in range(12)}
    assert firsts == {(0,), (1,), (2,)}


def test_k3_turns_go_round_one_question_each():
    match = table(seats=3)
    for seat, card in zip((0, 1, 2, 0), telling_cards(CASE), strict=False):
        assert match.active_seats == (seat,)
        with pytest.raises(IllegalAction, match="not your turn"):
            match.apply((seat + 1) % 3, ask(card))
        match.apply(seat, ask(card))
    assert match.view(None).round == 2


def test_k6_everyone_hears_the_count_and_only_the_asker_the_private_part():
    match = table(seats=2)
    match.apply(0, ask(CARD))
    clue = match.view(0).clues[0]
    shared = Asked(0, CARD.question, CARD.count, False, clue.shared_text)
    assert match.events(0)[1:] == [
        shared,
        Glimpsed(0, CARD.question, CARD.private, clue.private_text),
    ]
    assert match.view(0).clues[0].card == CARD
    for other in (1, None):
        assert match.events(other)[1:] == [shared]
        assert match.view(other).clues[0].card == replace(CARD, private=None)
        assert match.view(other).clues[0].private_text is None
        assert match.view(other).entered == table(seats=2).view(other).entered


def test_k7_asking_what_a_rival_asked_gives_their_private_part():
    match = table(seats=2)
    match.apply(0, ask(CARD))
    match.apply(1, ask(CARD))
    (clue,) = match.view(1).clues
    assert (clue.card, clue.asked_by) == (CARD, (0, 1))


def test_k8_a_replay_lets_the_asker_go_again_and_cannot_be_asked_twice():
    match = table(seats=2)
    match.apply(0, ask(REPLAY))
    assert match.active_seats == (0,)
    assert match.events(1)[-1].replay
    match.apply(0, ask(CARD))
    assert ask(REPLAY) not in match.legal_actions(1)
    with pytest.raises(IllegalAction, match="was a replay"):
        match.apply(1, ask(REPLAY))


@pytest.mark.parametrize(
    "action", [Ask("Regent"), Ask("Regent", 7), Ask(None, 2, "Garden"), Ask("Regent", 2, "Garden")]
)
def test_a_question_without_a_card_is_refused(action):
    with pytest.raises(IllegalAction, match="Ask about a character and a Time"):
        table().apply(0, action)


def test_only_a_skip_passes_a_turn():
    with pytest.raises(IllegalAction, match="cannot pass"):
        table(seats=2).apply(0, {"type": "pass"})
    skipped = position(seats=2).after(0, cause="skip")
    assert skipped.active_seats == (1,)
    assert skipped.view(0).investigators[0].questions == 0


def test_k14_the_sheet_enters_what_each_clue_states():
    match = table()
    symbol = next(card for card in telling_cards(CASE) if card.question.time)
    never = next(card for card in CASE.cards if card.count == 0)
    match.apply(0, ask(symbol))
    match.apply(0, ask(never))
    entered = {(w.character, w.time): w.places for w in match.view(0).entered}
    showing = {place.name for place in CASE.board.places if symbol.private in place.symbols}
    assert set(entered[symbol.question.character, symbol.question.time]) <= showing
    assert all(
        never.question.place not in entered[never.question.character, t] for t in range(1, 7)
    )
    assert all(entered[s.character, s.time] == (s.place,) for s in CASE.given)
    assert all(CASE.paths[who][time - 1] in places for (who, time), places in entered.items())
