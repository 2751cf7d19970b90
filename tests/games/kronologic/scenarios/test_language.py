"""What expressions mean, and what a faulty file is told."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletime.files import FileError, read_text
from tabletime.games.kronologic.cases.authored import read_sound_scenario
from tabletime.games.kronologic.loader.scenario_file import read_scenario
from tabletime.games.kronologic.model.scenario import Scenario
from tabletime.games.kronologic.rules.ruleset import Ruleset, ruleset_of
from tabletime.games.kronologic.rules.scenarios import board_of
from tests.games.kronologic import oracle
from tests.games.kronologic.small_boards import KITE, TRIO, board

SMALL = board(TRIO, KITE, 3, "character")

HEAD = "id: mine\ntitle: Mine\nboard: paris\nrule: A rule.\nquestion: Who?\n"
ANSWER = "answer:\n  who:\n    some: characters\n    where: alone(it, 1)\n"

numbers = st.recursive(
    st.sampled_from(
        [
            "0",
            "2",
            "last",
            "crowd(it, t)",
            "crowd(c, 1)",
            "count(at(b, t, p) for b in characters)",
            "count(sees(b, u, s) for b in characters for u in times if u != t)",
            "count(stayed(c, u) for u in times)",
        ]
    ),
    lambda inner: st.builds("({} {} {})".format, inner, st.sampled_from("+-"), inner),
    max_leaves=3,
)
signs = st.sampled_from(["==", "!=", "<", "<=", ">", ">="])
truths = st.recursive(
    st.sampled_from(
        [
            "at(it, t, p)",
            "together(it, c, t)",
            "alone(c, t)",
            "sees(it, t, s)",
            "stayed(it, t)",
            "c != it",
            "any(at(c, t, q) for q in places if adjacent(p, q))",
            "(t > 1 and at(it, t - 1, p))",
        ]
    )
    | st.builds("({} {} {})".format, numbers, signs, numbers)
    | st.builds("(1 {} {} {} 3)".format, signs, numbers, signs),
    lambda inner: (
        st.builds("(not {})".format, inner)
        | st.builds("({} {} {})".format, inner, st.sampled_from(["and", "or", "==", "!="]), inner)
    ),
    max_leaves=4,
)


def in_python(paths):
    return {
        "characters": SMALL.characters,
        "places": SMALL.place_names,
        "times": SMALL.time_numbers,
        "last": SMALL.times,
        "count": sum,
        "at": lambda c, t, p: paths[c][t - 1] == p,
        "together": lambda a, b, t: paths[a][t - 1] == paths[b][t - 1],
        "alone": lambda c, t: not oracle.with_them(paths, c, t),
        "crowd": lambda c, t: 1 + len(oracle.with_them(paths, c, t)),
        "sees": lambda c, t, s: oracle.sees(SMALL, paths, c, t, s),
        "adjacent": lambda p, q: q in SMALL.place(p).adjacent,
        "stayed": lambda c, t: t > 1 and paths[c][t - 1] == paths[c][t - 2],
    } | {"c": "Ada", "p": "Stage", "s": "Moon"}


@settings(max_examples=40)
@given(truths, st.integers(0, 999))
def test_an_expression_means_what_it_means_in_python(truth, seed):
    where = f"count({truth} for t in times) == 1"
    scenario = Scenario(
        id="x",
        title="X",
        board="paris",
        rule="x",
        question="x",
        may_stay=True,
        roles={"c": {"character": "ada"}, "p": {"place": "Stage"}, "s": {"symbol": "Moon"}},
        answer={"who": {"some": "characters", "where": where}},
    )
    ruleset, rng = Ruleset(SMALL, scenario), Random(seed)
    for _ in range(8):
        paths = {who: rng.choice(oracle.walks(ruleset.moves)) for who in TRIO}
        fitting = tuple(it for it in TRIO if eval(where, in_python(paths) | {"it": it}))
        assert ruleset.solution(paths, (1, 2, 3)).answer == {"who": fitting}


def problems(text):
    with pytest.raises(FileError) as refused:
        read_sound_scenario(read_text(HEAD + text, "mine.yaml"))
    return [(p.line, p.code, f"{p.message} {p.fix}") for p in refused.value.problems]


def one(where, domain="characters", kind="one", more=""):
    return f"answer:\n  who:\n    {kind}: {domain}\n    where: {where}\n{more}"


def holds(*expressions):
    return "holds:\n" + "".join(f"  - {json.dumps(text)}\n" for text in expressions) + ANSWER


def define(*lines):
    return "define:\n" + "".join(f"  {line}\n" for line in lines) + one("f(it, last)", kind="some")


NESTED = " ".join(f"for t{n} in times" for n in range(12))


@pytest.mark.parametrize(
    ("text", "line", "code", "words"),
    [
        (one("alnoe(it, 1)"), 9, "unknown-word", 'Did you mean "alone"?'),
        (one("alone(c, 1)"), 9, "unknown-word", "Use it, or"),
        (one("at(it, 1, Stage)"), 9, "unknown-word", '"roles"'),
        (one("sum(alone(it, t) for t in times) == 6"), 9, "unknown-word", "all, any, count"),
        ("answer:\n  who: {one: characters, where: alone(it, 1)}\n", 7, "unknown-field", "quotes"),
        (one("alone(1, it)"), 9, "wrong-kind", "where a character is needed"),
        (one("crowd(it, 1)"), 9, "wrong-kind", "where true or false is needed"),
        (one("alone(it)"), 9, "wrong-arguments", "alone(character, Time)"),
        (one("alone(it, 7)"), 9, "no-such-time", "from 1 to 6"),
        (one("alone(it, crowd(it, 1))"), 9, "wrong-kind", "must not depend on the paths"),
        (one("at(it, 1, 'Stage')"), 9, "syntax", '"roles"'),
        (one("alone(it, 1"), 9, "syntax", "brackets"),
        (one("it.__class__"), 9, "syntax", "not part of the language"),
        (one("any(alone(it, t) for t in range(3))"), 9, "unknown-word", "characters, places"),
        (one("any(t > 2 for t in times if alone(it, t))"), 9, "if-on-paths", '"and"'),
        (one("alone(it, 1)"), 7, "unclear-answer", "has no value"),
        (one("together(it, it, 1)"), 7, "unclear-answer", "several values: Adventurer and"),
        (one("alone(it, 1)", kind="some", more="    length: 2\n"), 7, "unclear-answer", "not 2"),
        (one("alone(it, n)", kind="sequence"), 7, "missing-field", '"length"'),
        (one("together(it, other, 1)", kind="pairs"), 7, "unclear-answer", "for Adventurer"),
        (one("it == 3", "times"), 6, "no-mystery", "same answer"),
        (one("True", "symbols"), 7, "bad-answer", "at least one symbol"),
        ("answer: {}\n", 6, "bad-answer", "at least one part"),
        ("shuffled: true\n" + ANSWER, 7, "bad-answer", "order: times"),
        ("roles:\n  x: {place: Stag}\n" + ANSWER, 7, "unknown-place", '"Stage"'),
        ("roles:\n  last: {place: Stage}\n" + ANSWER, 7, "duplicate-name", "Rename"),
        ("ending: '{whom} did it'\n" + ANSWER, 6, "unknown-word", "{whom}"),
        (define("f(c, t): f(c, t)"), 7, "endless", "t > 1 and"),
        (define("f(c, t): f(c, t + 1)"), 7, "endless", "t > 1 and"),
        (define("f(c, t): alone(c, t) or f(c, t - 1)"), 7, "no-such-time", "Time 0"),
        (define("f(c, t): alone(c, t)", "g(c c): True"), 8, "bad-heading", "has(c, t)"),
        (holds("True", "any(stayed(c, 2) for c in characters)"), 8, "no-world", "may_stay"),
        (
            holds(*(f"{all_}(alone(c, 1) for c in characters)" for all_ in ("all", "not all"))),
            8,
            "no-world",
            "entries above",
        ),
        (holds(f"all(t0 > 0 {NESTED})"), 7, "too-big", "150,000 steps"),
        (holds("not " * 400 + "True"), 7, "too-big", "nested"),
        (holds("(" * 900 + "True" + ")" * 900), 7, "syntax", "nested"),
    ],
)
def test_a_fault_is_told_with_its_line_and_a_repair(text, line, code, words):
    ((found_line, found_code, message),) = problems(text)
    assert (found_line, found_code) == (line, code)
    assert words in message


def test_the_repair_for_an_empty_answer_can_be_pasted_and_a_board_may_go_by_its_title():
    with pytest.raises(FileError) as refusal:
        briefing("answer: {}\n")
    example = str(refusal.value).partition("For example:")[2]
    text = HEAD.replace("paris", "Paris 1920") + f"answer:\n {example}\n"
    assert read_scenario(read_text(text, "mine.yaml")).board == "paris"


def test_one_run_reports_each_faulty_expression():
    assert [line for line, *_ in problems(holds("nope", "True", "3"))] == [7, 9]


def test_an_answer_that_no_card_can_tell_is_refused():
    # Everyone is in the Hall at every other Time, so those Times can trade places.
    twins = """board:
  characters: [Ada, Bo]
  times: 4
  questioned: character
  places:
    - {name: Hall, adjacent: [East, West], symbols: [Sun]}
    - {name: East, symbols: [Moon]}
    - {name: West, symbols: [Moon]}
"""
    text = HEAD.replace("board: paris\n", twins) + one("came(2, it)", "times", "order")
    text = text.replace("    where: came(2, it)\n", "") + "shuffled: true\n"
    with pytest.raises(FileError, match=r"error\[not-provable\]"):
        read_sound_scenario(read_text(text, "mine.yaml"))


def briefing(text):
    scenario = read_scenario(read_text(HEAD + text, "mine.yaml"))
    return ruleset_of(board_of(scenario), scenario).briefing


def test_each_definition_with_says_gets_a_table_if_it_fits_one():
    grids = briefing(
        "define:\n"
        "  f(c, t): {is: 'alone(c, t + 1)', says: '{c} left at Time {t}'}\n"
        "  g(a, b): {is: 'together(a, b, 1)', says: '{a} began with {b}'}\n"
        "  h(p): {is: 'any(at(c, 1, p) for c in characters)', says: '{p} was used'}\n"
        "  i(a, b, t): {is: 'together(a, b, t)', says: 'too many'}\n"
        "  j(c): alone(c, 1)\n" + ANSWER
    ).grids
    assert [(g.id, g.symmetric, g.single, len(g.columns), g.figure) for g in grids] == [
        ("f", False, False, 5, "crowd"),
        ("g", True, False, 6, "meeting"),
        ("h", False, True, 6, None),
    ]


def test_without_says_the_answer_gets_a_row_that_its_form_follows():
    told = briefing(ANSWER)
    assert [(grid.id, grid.single) for grid in told.grids] == [("who", True)]
    assert (told.form[0].follows.grid, told.form[0].follows.mark) == ("who", "yes")


def test_long_counts_can_be_compared_for_every_two_characters():
    told = briefing(
        "define:\n"
        "  met(c): count(together(c, d, t) for d in characters for t in times)\n"
        + one("all(met(it) > met(d) for d in characters if d != it)", kind="some")
    )
    assert len(told.grids[0].columns) == 6
