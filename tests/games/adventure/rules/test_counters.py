"""Counters, timers and default replies."""

import pytest

from tabletime.games.adventure.wire.events import Acted
from tests.games.adventure.helpers import SHED, manuscript, shed

TANK = """
counters: {water: {max: 3, start: 1, name: Water}, secret: {max: 1}}
levels: {B: {replaces: A, keep: [101, 102]}}
cards: {11: {name: Bucket}, fake-key: {name: Twig}}
"""


def tank(entry, more=""):
    return shed(TANK + more, SHED.replace("102: Locked.", f"102: {entry}"))


@pytest.mark.parametrize(
    ("steps", "value"),
    [
        ("add: {water: 1}", 2),
        ("add: {Water: 9}", 3),
        ("add: {water: -9}", 0),
        ("add: {water: 2}, reset: water", 1),
    ],
)
def test_a_counter_stays_within_its_range(steps, value):
    table = tank(f'[{steps}, "It is at {{ WATER }}."]').do(102)
    assert table.text == f"It is at {value}."
    assert [(c.name, c.value, c.max) for c in table.view.counters] == [("Water", value, 3)]


@pytest.mark.parametrize(
    ("test", "heard"), [("at_least", "-YY"), ("at_most", "YY-"), ("exactly", "-Y-")]
)
def test_a_condition_compares_a_counter(test, heard):
    table = tank(f'[{{if: {{{test}: {{water: 2}}}}, then: Y, else: "-"}}, add: {{water: 1}}]')
    assert "".join(table.do(102).text for _ in range(3)) == heard


def test_a_timer_counts_turns_in_a_row_and_then_anew():
    timer = "triggers: {when: turn-start, if: {flag: on}, after: 3, read: ring}\nentries: {ring: R}"
    table = tank("{if: {flag: on}, then: {clear: on}, else: {set: on}}", timer)
    table.do(102).idle().do(102, 102)
    assert [table.idle().text for _ in range(5)] == ["", "R", "", "", "R"]


def test_a_default_reply_yields_to_a_cards_own_entry_and_to_its_levels():
    replies = "entries: {any+101: No., any+102: Not that., 11+A: Splash.}"
    table = tank("{take: [10, 11, fake-key]}", replies).do(102)
    assert [table.idle().do(key).text for key in ("10+101", "11+101")] == ["No.", "Splash."]
    assert [tried.answered for tried in table.view.tried] == [False, True]
    assert table.idle().do("10+102").match.outcome


def test_a_card_called_any_is_just_a_card():
    table = shed("cards: {any: {name: Annie}}\nentries: {any+101: Hello.}")
    assert table.do(101).idle().do("10+101").text == ""


def test_a_word_id_is_no_book_number():
    table = tank("{take: fake-key}").do(102).idle().do("fake-key+101")
    assert (table.heard(Acted)[0].number, table.heard(Acted)[0].title) == ("", "Twig + Pot")


@pytest.mark.parametrize(
    ("more", "code"),
    [
        ("counters: {n: {max: 2, start: 3}}", "bad-value"),
        ("counters: {n: {max: 100}}", "bad-value"),
        ("entries: {x: {add: {n: 1}}}", "unknown-counter"),
        ("entries: {x: {if: {at_most: {n: 1}}, say: Hm.}}", "unknown-counter"),
        ("entries: {x: {if: {at_most: 1}, say: Hm.}}", "bad-value"),
        ("entries: {any+10: Hm.}", "bad-key"),
        ("clues: {10+102: plaque}", "unknown-entry"),
        ("triggers: {when: reveal, level: A, after: 2, read: 102}", "bad-trigger"),
    ],
)
def test_a_slip_is_reported(more, code):
    assert [problem.code for problem in manuscript(SHED, more=more).problems] == [code]
