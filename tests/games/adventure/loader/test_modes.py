import pytest

import tabletime
from tabletime import BadInput
from tabletime.games.adventure.loader.manuscript import read_manuscript
from tests.games.adventure.helpers import MUSEUM, SHED, Table, manuscript

MAIN = SHED + "modes: {hard: {name: Hard, minutes: 9}, odd: {name: Odd}}"
MORE = """
levels:
  B: {name: Yard, locations: {201: {name: Gate}, 202: {name: Bin}}}
elevators: {path: {stops: [A, B], open: true}}
entries: {"201, 202": Rusty., drip: Drip.}
triggers: {when: turn-start, read: drip}
hints: {"10, 102": Try the key.}
"""


def read(overlay, mode="hard"):
    return manuscript(MAIN, mode, more=MORE, hard="mode: hard\n" + overlay)


def test_only_its_own_mode_reads_a_file():
    overlay = "entries: {102: Bolted.}"
    texts = [
        Table.of(read(overlay, m).adventure(), "ann", "bob").do(102).text
        for m in ("story", "odd", "HARD")
    ]
    assert texts == ["Locked. Drip.", "Locked. Drip.", "Bolted. Drip."]


def test_a_mode_changes_only_the_fields_that_it_gives():
    story = read(
        "cards: {10: {Text: Iron.}, 11: {name: Oil}}\n"
        "levels: {a: {locations: {103: {name: Mat}, 101: {name: Urn}}}}\n"
        "entries: {103: Welcome.}"
    ).adventure()
    key, pot = story.cards["10"], story.locations["101"]
    assert (key.name, key.text, key.points, story.cards["11"].name) == ("Key", "Iron.", 1, "Oil")
    assert (pot.name, pot.x, pot.y) == ("Urn", 10, 20)
    assert story.versions["A"].locations == ("101", "102", "103")
    assert (story.start, list(story.levels), story.minutes) == ("A", ["A", "B"], 9)


def test_a_mode_replaces_one_key_of_a_shared_item():
    story = read("entries: {201: Oiled.}\nhints: {10: Think.}").adventure()
    assert [story.entries[story.keys[n]][0].text for n in ("201", "202")] == ["Oiled.", "Rusty."]
    assert [story.hints[id][0].text for id in ("10", "102")] == ["Think.", "Try the key."]


def test_a_mode_removes_things_and_changes_settings():
    story = read(
        "remove: {locations: 202, entries: [202, drip, 102 + 10], triggers: drip, hints: 102}\n"
        "entries: {10+201: {end: out}}\n"
        "bands: {0: Done}"
    ).adventure()
    assert set(story.keys) == {"101", "102", "201", "10+201"}
    assert (story.triggers, list(story.hints), story.bands[0].title) == ((), ["10"], "Done")


@pytest.mark.parametrize(
    ("overlay", "line", "code"),
    [
        ("remove: {cards: 99}", 2, "unknown-removal"),
        ("cards:\n  10:\n    points: many", 4, "bad-value"),
        ("cards:\n  11: {text: Nameless.}", 3, "missing-field"),
        ("entries:\n  102: {take: 12}", 3, "unknown-card"),
        ("title: Another", 2, "unknown-field"),
    ],
)
def test_a_fault_in_a_mode_is_reported_there_and_spares_the_story(overlay, line, code):
    assert [(p.file, p.line, p.code) for p in read(overlay).problems] == [("hard.yaml", line, code)]
    assert read(overlay, "story").problems == ()


def test_a_file_of_an_undeclared_mode_is_refused():
    [problem] = manuscript(MAIN, more="mode: herd").problems
    assert (problem.code, problem.fix) == ("unknown-mode", 'Did you mean "hard"?')


def test_a_table_takes_a_mode_by_name(tmp_path):
    (tmp_path / "adventure.yaml").write_text(MAIN)

    def start(**options):
        return tabletime.new_match(
            "adventure", seats=2, options={"adventure": str(tmp_path), **options}
        )

    assert (start().view(0).mode, start(mode=" Hard").view(0).mode) == ("story", "hard")
    with pytest.raises(BadInput, match='no mode "easy"'):
        start(mode="easy")


def test_the_sample_of_a_mode_and_a_resumed_match_of_it_still_read():
    fixtures = MUSEUM.parent
    saved = tabletime.load_match(fixtures / "cellar-resumed.json")
    view = saved.view(None)
    assert (view.mode, view.free_play, view.counters[0].value) == ("hard", True, 1)
    assert saved.outcome.reason == "out"
    assert read_manuscript(fixtures / "cellar", "hard").adventure() == Table(saved).state.adventure
