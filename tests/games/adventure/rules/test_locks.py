import pytest

from tabletime import IllegalAction
from tabletime.games.adventure.wire.events import Acted
from tests.games.adventure.helpers import SHED, manuscript, shed

ANSWER = "C; 2; Old Wen; Chad, Laos; Di, Ana; Roof, Door"
LOCK = f"""
codes:
  102:
    text: A panel.
    controls:
      - {{dial: Ring, values: [A, B, C]}}
      - {{slider: Bass, values: [0, 1, 2]}}
      - {{question: "Who?", values: [Kevin, {{name: Old Wen}}]}}
      - {{switches: Pins, values: [Chad, Peru, Laos]}}
      - {{order: Tubes, values: [Ana, Bo, Di], count: 2}}
      - {{wires: Leads, from: [Striped, Dotted], values: [Door, Lift, Roof]}}
    answers:
      {ANSWER}: open
      A; 0; Kevin; Peru; Ana, Bo; Door, Lift: nearly
    wrong: buzz
entries: {{open: {{end: out}}, nearly: [{{if: first, say: Nearly.}}, alarm: 1], buzz: Buzz.}}
"""


def test_the_view_shows_the_controls_and_no_answer():
    lock = shed(LOCK).scene("A").locations[1].lock
    assert [(c.kind, c.count) for c in lock.controls] == [
        ("dial", 1), ("slider", 1), ("question", 1), ("switches", 0), ("order", 2), ("wires", 2)
    ]  # fmt: skip
    assert (lock.text, lock.controls[5].ends) == ("A panel.", ("Striped", "Dotted"))
    assert lock == shed(LOCK.replace("C; 2", "B; 1")).scene("A").locations[1].lock


@pytest.mark.parametrize(
    ("code", "failed"),
    [
        (ANSWER.upper(), False),
        ("A;0;Kevin;Peru;Ana,Bo;Door,Lift", True),
        (ANSWER.replace("Di, Ana", "Ana, Di"), True),
    ],
)
def test_controls_are_confirmed_together_and_the_journal_marks_a_miss(code, failed):
    table = shed(LOCK).code(102, code)
    assert table.heard(Acted)[0].failed == failed == (table.match.outcome is None)


def test_a_setting_past_the_limit_is_refused():
    with pytest.raises(IllegalAction, match="400"):
        shed(LOCK).code(102, "x" * 401)


def test_advice_spells_a_setting_as_the_controls_do():
    table = shed(LOCK, SHED.replace(", 10+102: {end: out}", ""))
    assert table.do(101).advice().action.code == ANSWER


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("C; 2", "D; 2"),
        ("C; 2; ", "C; "),
        ("Chad, Laos;", "Laos, Chad;"),
        ("Di, Ana;", "Di, Di;"),
        ("Di, Ana;", "Di, Ana, Bo;"),
        ("[A, B, C]", "[A, a, C]"),
        ("[A, B, C]", '[A, "B, b", C]'),
        ("count: 2", "count: 4"),
        ("dial: Ring", "dial: Ring, slider: Ring"),
        ("from: [Striped, Dotted], ", ""),
        ("[A, B, C]", f"[A, {'B' * 400}, C]"),
    ],
)
def test_a_lock_that_nobody_could_work_is_refused(old, new):
    problems = manuscript(SHED, more=LOCK.replace(old, new)).problems
    assert {problem.code for problem in problems} == {"bad-lock"}
