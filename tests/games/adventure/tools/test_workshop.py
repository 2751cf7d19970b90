"""The writer's panel, and the walkthroughs that it records."""

from random import Random

import pytest

from tabletime import IllegalAction, TabletimeError
from tabletime.core import Library
from tabletime.core.match import Match
from tabletime.core.start import new_record
from tabletime.games.adventure.game import GAME
from tabletime.games.adventure.loader.manuscript import read_manuscript
from tabletime.games.adventure.model.actions import Choose, EnterCode
from tabletime.games.adventure.tools.check import check
from tabletime.games.adventure.tools.walkthroughs import broken_walkthroughs
from tests.games.adventure.helpers import MUSEUM, Table
from tests.games.adventure.shed import OPEN_TIN, PULL_CORD, TEAM, TRY_DOOR, UNLOCK, write_shed

SAMPLE = MUSEUM.with_name("shed.walkthrough.yaml")


def watched(folder, team=TEAM, *, watched=True, **options):
    options |= {"adventure": folder.name, "team": team}
    return Table(
        Match(new_record(GAME, options, 1, 0, Library(folders=(folder,), watched=watched)))
    )


def tweak(table, verb, target):
    return table.play({"type": "tweak", "verb": verb, "target": target})


def panel(table):
    return table.match.query("workshop", 0)


@pytest.fixture
def shed(tmp_path):
    return write_shed(tmp_path / "shed")


def test_only_a_watched_story_has_the_panel(shed):
    built_in = Match(new_record(GAME, {"team": "chiu,alva"}, 1, 0, Library(watched=True)))
    for table in (watched(shed, watched=False), Table(built_in)):
        assert table.view.edition is None
        with pytest.raises(IllegalAction, match="Only a writer"):
            tweak(table, "take", "10")
        with pytest.raises(TabletimeError, match="Only a writer"):
            panel(table)


def test_a_writer_goes_anywhere_and_takes_any_card_without_using_the_turn(shed):
    table = tweak(tweak(watched(shed), "go", "B"), "take", "10")
    assert [who.level for who in table.view.characters] == ["B", "B"]
    assert (table.turn, table.hand("ada"), panel(table).cards[0].holder) == ("ada", ["10"], "ada")
    assert table.do(201).text == "A nest."
    assert panel(tweak(table, "drop", "10")).cards[0].place == "stack"


def test_flags_and_counters_are_shown_and_set_and_a_way_closes_with_its_flag(shed):
    table = tweak(tweak(watched(shed), "set", "ladder"), "raise", "knocks").ride("B")
    assert (panel(table).flags[0].is_set, panel(table).counters[0].value) == (True, 1)
    tweak(table, "clear", "ladder")
    assert (table.view.elevators, table.who("ada").elevator) == ((), None)
    assert tweak(table, "set", "ladder").view.elevators


def test_a_tweak_names_something_real_and_waits_for_an_open_choice(shed):
    with pytest.raises(IllegalAction, match='no "99"'):
        tweak(watched(shed), "take", "99")
    with pytest.raises(IllegalAction, match="open choice"):
        tweak(watched(shed).do(102), "go", "B")


@pytest.mark.parametrize("seed", range(6))
def test_any_mix_of_tweaks_and_play_leaves_a_game_that_goes_on_and_replays(tmp_path, seed):
    rng, table = Random(seed), watched(MUSEUM, ["ann", "bob"], free_play=seed % 2 == 1)
    adventure = table.state.adventure
    targets = {"go": adventure.levels, "take": adventure.cards, "drop": adventure.cards}
    tweak(table, "finish", "1")
    for _ in range(80):
        if table.match.outcome:
            break
        if table.view.choice or rng.random() < 0.6:
            table.play(rng.choice(table.actions))
        else:
            verb = rng.choice(list(targets))
            tweak(table, verb, rng.choice(list(targets[verb])))
    for file in MUSEUM.rglob("*.*"):
        (copy := tmp_path / file.relative_to(MUSEUM)).parent.mkdir(exist_ok=True)
        copy.write_bytes(file.read_bytes())
    (tmp_path / "walk.yaml").write_text(panel(table).walkthrough, encoding="utf-8")
    manuscript = read_manuscript(tmp_path)
    assert (len(manuscript.walkthroughs), [*broken_walkthroughs(manuscript)]) == (1, [])


def test_play_is_recorded_as_the_sample_of_format_1(shed):
    table = watched(shed).play(OPEN_TIN, TRY_DOOR, PULL_CORD, UNLOCK)
    assert panel(table).walkthrough == SAMPLE.read_text(encoding="utf-8")


def test_an_old_move_keeps_its_meaning_on_an_edited_story_or_is_refused(shed):
    old = watched(shed).do(102).state
    write_shed(
        shed, ("- {option: Knock", "- {option: Sing}\n        - {option: Knock"), ("1234", "9")
    )
    new = watched(shed).do(102).state
    assert GAME.restate(old, Choose(1), new) == Choose(2)
    assert GAME.restate(old, EnterCode("101", "5"), new) == EnterCode("101", "5")
    with pytest.raises(IllegalAction, match="1234 is no longer an answer"):
        GAME.restate(old, EnterCode("101", "1234"), new)


def checked(folder, *edits):
    (folder / "walk.yaml").write_bytes(SAMPLE.read_bytes())
    return check(read_manuscript(write_shed(folder, *edits)), 10)


def test_a_walkthrough_outlives_new_words_and_a_new_option(shed):
    new_option = ("        - {option: Knock", "        - {option: Sing}\n        - {option: Knock")
    assert checked(shed, new_option, ("It opens.", "Click.")).passes


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (("1234:", "4321:"), "Step 1 does not replay. The code leads to the entry shut, not opens"),
        (("opens., take: 10]", "opens.]\n  10+101: {take: 10}"), "Step 1 does not replay. It no"),
        (("Pull the cord", "Pull the card"), "Step 3 does not replay. “Pull the cord” is not on"),
        (("turns., end: out]", "turns.]\n  10+101: {end: out}"), "It reaches no ending, not out"),
        (("  bo:", "  cy:"), "not a team"),
    ],
)
def test_check_blames_the_first_step_that_went_differently(shed, edit, words):
    report = checked(shed, edit)
    [problem] = [problem for problem in report.problems if problem.code == "walkthrough"]
    assert (problem.file, report.passes) == ("walk.yaml", False)
    assert words in problem.message
    assert watched(shed, []).view.title, "a broken walkthrough does not stop play"


@pytest.mark.parametrize(
    ("old", "new", "fix"),
    [
        ("A nest.", '"{water} deep."', "`counters`"),
        ("A nest.", '"{actro} climbs."', 'Did you mean "actor"?'),
        ("{name: Key}", '{name: Key, text: "{actor} found it."}', "Only an entry's paragraphs"),
        ("option: Knock", 'option: "Knock {knocks}"', "Only an entry's paragraphs"),
        ("A nest.", '"{actor} counts {Knocks}."', None),
    ],
)
def test_a_placeholder_that_nothing_fills_draws_a_warning(shed, old, new, fix):
    problems = check(read_manuscript(write_shed(shed, (old, new))), 10).problems
    assert [(it.code, fix in it.fix) for it in problems] == [("unknown-placeholder", True)] * bool(
        fix
    )
