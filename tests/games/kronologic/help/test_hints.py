from dataclasses import replace
from itertools import chain

import pytest

from tabletime import BadInput, IllegalAction
from tabletime.core.codec import parse, to_data
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.help.checking import check
from tabletime.games.kronologic.help.claims import claims
from tabletime.games.kronologic.help.hints import hint
from tabletime.games.kronologic.model.case import Card, Question, Sighting
from tabletime.games.kronologic.model.notes import Mark, Sheet, Tally, Tick
from tabletime.games.kronologic.rules.boards import BABYLON, PARIS
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.wire.help import CheckRequest, Evidence, Focus, HintRequest
from tests.games.kronologic.help.walks import follow, view_of
from tests.games.kronologic.helpers import ask, case_of, table, telling_cards
from tests.games.kronologic.small_boards import puzzle

GARDEN = Sighting("Regent", 4, "Garden")
MOON = Card(Question("Regent", 5), 2, False, "Moon")


REGENT = view_of(
    Knowledge(BABYLON, "secret-code", (Sighting("Cyborg", 1, "Market"), GARDEN), (MOON,))
)


def test_a_hint_comes_in_three_steps_and_cites_only_what_it_needs():
    found = hint(REGENT, 0, HintRequest())
    assert found.steps == (
        "Something more follows from your clues.",
        "Look at the Regent at Time 5.",
        "The Regent was in the Garden at Time 4 and saw the Moon at Time 5. The Incubator is not "
        "next to the Garden, so the Regent was in the Palace at Time 5.",
    )
    assert found.focus == Focus("Regent", 5)
    assert found.evidence == Evidence((GARDEN,), (MOON.question,), rule=False)
    assert found.marks == (Mark("Regent", 5, "Palace", "yes"),)
    assert GARDEN in found.cells


def test_another_hint_is_a_different_one():
    texts = [hint(REGENT, 0, HintRequest(skip=skip)).steps[-1] for skip in range(4)]
    assert len(set(texts)) == 4


def test_dashed_marks_and_maybe_marks_that_are_right_count_as_deductions_made():
    view = view_of(Knowledge(BABYLON, "offline-pairs", (Sighting("Cyborg", 6, "Incubator"),)))
    possible = ("Garden", "Incubator", "Market", "Palace", "Station")
    maybes = tuple(Mark("Cyborg", 4, place, "maybe") for place in possible)
    assert hint(view, 0, HintRequest()).focus == Focus("Cyborg", 4)
    assert hint(view, 0, HintRequest(Sheet(maybes))).kind == "nothing"


def test_a_fact_that_one_map_shows_is_told_from_the_players_own_marks():
    given = (GARDEN, Sighting("Cyborg", 5, "Palace"))
    view = view_of(Knowledge(BABYLON, "offline-pairs", given, (MOON,)))
    found = hint(view, 0, HintRequest(Sheet((Mark("Regent", 5, "Palace", "yes"),))))
    assert found.steps[-1] == (
        "The Cyborg and the Regent were in the Palace at Time 5. So the Cyborg met the Regent."
    )
    assert found.evidence == Evidence(given, (MOON.question,))


@pytest.mark.parametrize(
    ("scenario", "seed"),
    [("offline-pairs", 3), ("order-of-time", 5), ("poison", 5), ("phantom", 1), ("jewel", 6)],
)
def test_hints_are_true_minimal_and_go_on_until_nothing_is_left(scenario, seed):
    knowledge, worlds = puzzle(scenario, seed)
    solver = Solver(knowledge)
    *deductions, (sheet, last) = follow(knowledge)
    for _, found in deductions:
        added = Sheet(found.marks, found.ticks)
        cards = [card for card in knowledge.cards if card.question in found.evidence.cards]
        cited = [solver.vocabulary.bits(clue) for clue in (*found.evidence.given, *cards)]
        cited += [[solver.rule]] * found.evidence.rule
        denials = [-claim.bit for claim in claims(solver, added)]
        assert denials
        assert not any(solver.consistent([bit, *chain(*cited)]) for bit in denials)
        if len(denials) == 1 and (found.ticks or found.marks[0].mark == "yes"):
            for n in range(len(cited)):
                assert solver.consistent([*denials, *chain(*cited[:n], *cited[n + 1 :])])
    placed = {spot for spot, places in knowledge.stated_places().items() if len(places) == 1}
    placed |= {(mark.character, mark.time) for mark in sheet.marks if mark.mark == "yes"}
    if len(solver.answers()) == 1:
        assert last.kind == "answer"
        return
    assert placed == {
        (who, time)
        for who, time in knowledge.stated_places()
        if len({paths[who][time - 1] for paths, _ in worlds}) == 1
    }
    assert last.kind == "nothing"


def test_a_wrong_note_is_put_right_before_anything_else():
    found = hint(REGENT, 0, HintRequest(Sheet((Mark("Regent", 5, "Incubator", "yes"),))))
    assert found.kind == "mistake"
    assert found.marks == (Mark("Regent", 5, "Incubator", "no"),)
    assert [line.text for line in found.lines] == [
        "You noted that the Regent was in the Incubator at Time 5.",
        hint(REGENT, 0, HintRequest()).steps[-1],
    ]


def test_a_note_out_of_reach_is_corrected_with_the_passage_that_is_missing():
    found = hint(REGENT, 0, HintRequest(Sheet((Mark("Cyborg", 2, "Palace", "yes"),))))
    assert "The Palace is not next to the Market" in found.steps[-1]


def test_a_shuffled_time_is_ruled_out_by_a_named_move():
    given = (Sighting("Regent", 1, "Garden"), Sighting("Regent", 2, "Incubator"))
    view = view_of(Knowledge(BABYLON, "order-of-time", given))
    first = hint(view, 0, HintRequest())
    assert first.steps[-1] == (
        "The Regent was in the Garden at Time 1 and was in the Incubator at Time 2. The Incubator "
        "is not next to the Garden, so Times 1 and 2 were not neighbours."
    )
    assert hint(view, 0, HintRequest(Sheet(ticks=first.ticks))).steps[-1] == (
        "Times 1 and 2 were not neighbours. Time 1 came first, so Time 2 did not come second."
    )


def test_all_that_one_clue_rules_out_comes_in_one_hint():
    alone = Card(Question("Regent", 4), 1, True, None)
    (_, first), *_ = follow(Knowledge(BABYLON, "order-of-time", (GARDEN,), (alone,)))
    others = set(BABYLON.characters) - {"Regent"}
    assert set(first.marks) == {Mark(who, 4, "Garden", "no") for who in others}
    assert len(first.lines) == 1


def test_no_hint_says_that_a_time_with_a_place_in_the_order_has_no_other():
    # Times 2, 3, 4 and 6 cannot follow Time 1, so Time 5 came second.
    far = (Sighting("Regent", time, "Station") for time in (2, 3))
    stuck = (Sighting("Cyborg", time, "Palace") for time in (1, 4, 6))
    given = (Sighting("Regent", 1, "Garden"), *far, *stuck)
    *_, (sheet, _) = follow(Knowledge(BABYLON, "order-of-time", given))
    assert [tick for tick in sheet.ticks if (tick.grid, tick.column) == ("order", "5")] == [
        Tick("order", "2", "5", "yes")
    ]


def test_once_the_answer_is_provable_hints_leave_out_what_it_does_not_need():
    given = (Sighting("Detective", 3, "Gallery"), Sighting("Servant", 1, "Foyer"))
    pair = Card(Question(time=3, place="Gallery"), 2, False, "Baroness")
    empty = Card(Question(time=2, place="Staircase"), 0, True, None)
    (_, step), (_, answer) = follow(Knowledge(PARIS, "poison", given, (empty, pair)))
    assert (step.marks, step.ticks) == ((), (Tick("alone-with", "Baroness", "3", "yes"),))
    assert (step.provable, answer.kind) == (True, "answer")
    early = hint(view_of(Knowledge(PARIS, "poison", given, (empty,))), 0, HintRequest())
    assert (early.provable, early.marks) == (False, (Mark("Servant", 2, "Gallery", "yes"),))


def test_checking_tells_wrong_notes_from_unproved_and_proved_ones():
    proved, guess = Mark("Regent", 5, "Palace", "yes"), Mark("Stylist", 2, "Garden", "yes")
    mark, tally = Mark("Regent", 3, "Garden", "yes"), Tally("Regent", None, "Palace", 0)
    ignored = (Mark("Regent", 4, "Market", "maybe"), Mark("Nobody", 1, "Garden", "yes"))
    result = check(REGENT, 0, CheckRequest(Sheet((proved, guess, mark, *ignored), (), (tally,))))
    assert [m.marks + m.tallies for m in result.mistakes] == [(mark,), (tally,)]
    assert result.mistakes[0].evidence == Evidence(given=(GARDEN,))
    assert result.unproved == Sheet((guess,))
    assert result.text == "Your notes have two mistakes."


def test_checking_finds_notes_that_cannot_all_be_true():
    ticks = (Tick("fires", "2", "Sun", "yes"), Tick("fires", "3", "Sun", "yes"))
    sheet = Sheet((Mark("Stylist", 6, "Garden", "yes"),), ticks)
    (mistake,) = check(REGENT, 0, CheckRequest(sheet)).mistakes
    assert (mistake.marks, mistake.ticks, mistake.evidence) == ((), ticks, Evidence(rule=True))
    assert [line.text for line in hint(REGENT, 0, HintRequest(sheet)).lines] == [
        mistake.text,
        "By the rules alone, one of these notes is wrong.",
    ]


STUCK = view_of(
    Knowledge(BABYLON, "order-of-time", tuple(Sighting("Legend", t, "Market") for t in (1, 5)))
)
SECOND, NEIGHBOURS = Tick("order", "2", "5", "yes"), Tick("neighbours", "1", "5", "yes")


def test_checking_names_every_wrong_note_even_where_two_mean_the_same():
    ticks = (SECOND, NEIGHBOURS, Tick("order", "1", "2", "yes"), Tick("order", "4", "1", "yes"))
    mistakes = check(STUCK, 0, CheckRequest(Sheet(ticks=ticks))).mistakes
    assert [mistake.ticks for mistake in mistakes] == [(tick,) for tick in ticks]


@pytest.mark.parametrize(
    ("tick", "ending"),
    [(SECOND, "Time 5 did not come second."), (NEIGHBOURS, "Times 1 and 5 were not neighbours.")],
)
def test_a_correction_ends_on_the_cell_that_was_ticked(tick, ending):
    assert hint(STUCK, 0, HintRequest(Sheet(ticks=(tick,)))).steps[-1].endswith(ending)


def test_help_needs_a_logged_action_and_at_a_shared_table_an_option():
    solo, strict, relaxed = table(), table(seats=2), table(seats=2, hints=True)
    assert [match.view(0).hints for match in (solo, strict, relaxed)] == ["locked", "off", "locked"]
    for name, params in (("hint", {}), ("suggest", {}), ("check", {"sheet": {}})):
        for match in (solo, strict):
            with pytest.raises(BadInput, match=r"[Hh]ints"):
                match.query(name, 0, params)
    relaxed.apply(1, {"type": "use-hints"})
    assert relaxed.query("hint", 1).kind == "deduction"
    assert [player.used_hints for player in relaxed.view(0).investigators] == [False, True]
    assert (relaxed.view(0).hints, relaxed.active_seats) == ("locked", (0,))


def test_hints_cannot_be_opened_at_a_table_that_has_them_off():
    with pytest.raises(IllegalAction, match="off at this table"):
        table(seats=2).apply(0, {"type": "use-hints"})


def test_a_hint_knows_nothing_of_a_rivals_private_part():
    case = case_of()
    card = next(card for card in telling_cards(case) if card.question.time)
    place = case.paths[card.question.character][card.question.time - 1]
    hints = []
    for private in case.board.place(place).symbols:
        cards = tuple(replace(c, private=private) if c == card else c for c in case.cards)
        match = table(replace(case, cards=cards), seats=2, hints=True)
        match.apply(0, ask(card))
        match.apply(1, {"type": "use-hints"})
        hints.append((match.query("hint", 1), match.query("suggest", 1)))
    assert hints[0] == hints[1]


def test_following_suggestions_ends_in_a_proof():
    match = table(case_of("phantom"))
    match.apply(0, {"type": "use-hints"})
    while question := match.query("suggest", 0).question:
        match.apply(0, {"type": "ask", **to_data(question)})
    assert Solver(Knowledge.of_view(match.view(0))).proved_answer() is not None
    assert match.view(0).investigators[0].questions < 10


@pytest.mark.parametrize(
    "sheet", [{"text": "x" * 4001}, {"marks": [to_data(Mark("Regent", 1, "Garden", "no"))] * 217}]
)
def test_k14_a_sheet_is_bounded(sheet):
    with pytest.raises(BadInput, match="at most"):
        parse(Sheet, sheet, "the notes")
