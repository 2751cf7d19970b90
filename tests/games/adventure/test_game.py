import json
import re
import shutil
from pathlib import Path
from random import Random

import pytest

import tabletime
from tabletime import BadInput
from tabletime.core import Library
from tabletime.games.adventure.game import GAME
from tabletime.games.adventure.model.setup import Options
from tests.games.adventure.helpers import MUSEUM, Table, museum
from tests.playthrough import assert_unchanged, line

FIXTURES = MUSEUM.parent


def test_a33_f15_a_game_saved_inside_a_choice_outlives_its_adventure(tmp_path):
    folder = shutil.copytree(MUSEUM, tmp_path / "story")
    table = Table.named(folder, "ann", "bob").do("10+11", 102)
    table.match.save(tmp_path / "save.json")
    shutil.rmtree(folder)
    later = Table(tabletime.load_match(tmp_path / "save.json"))
    assert later.view == table.view
    assert GAME.asset(later.state, "art/chisel.svg").body.startswith(b"<svg")
    later.choose("Ring").follow_advice()
    assert later.match.outcome.reason == "returned"


def test_a_match_saved_by_version_1_still_opens_and_finishes():
    table = Table(tabletime.load_match(FIXTURES / "saved-match.json"))
    assert (table.view.phase, table.turn, table.hand("ann")) == ("choosing", "ann", ["40", "13"])
    table.code(202, "010").follow_advice()
    assert table.match.outcome.reason == "returned"


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"card":"14"', '"card":"77"', "77"),
        ("<title>ann</title>", "<script>1</script>", "script"),
        ('"otherwise":4', '"otherwise":0', "does not follow"),
        ('"team":["ann","bob"]', '"team":["ann","ann"]', "team"),
    ],
)
def test_an_edited_save_is_checked_like_any_adventure(tmp_path, old, new, complaint):
    text = (FIXTURES / "saved-match.json").read_text(encoding="utf-8")
    assert old in text
    (tmp_path / "save.json").write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(BadInput, match=complaint):
        tabletime.load_match(tmp_path / "save.json")


def test_art_is_served_only_once_it_has_been_seen():
    table = museum()

    def served():
        return {name[4:-4] for name in table.state.adventure.art if GAME.asset(table.state, name)}

    assert served() == {"ann"}
    table.do("10+11").ride("B")
    assert served() == {"ann", "chisel", "gallery"}
    table.do(201).code(202, "010")
    assert served() == {"ann", "chisel", "gallery", "plaque", "ruins"}
    assert GAME.asset(table.state, "../adventure.yaml") is None


def test_nothing_unread_is_sent():
    table = museum().ride("B").do(202)
    sent = tabletime.to_json([table.view, table.actions, table.match.events(0)])
    for secret in (
        "010",
        "sesame",
        "Chisel",
        "Landing",
        "Attic",
        "ruins",
        "Mousehole",
        "161",
        "Goods",
    ):
        assert secret not in sent


def test_a_view_does_not_grow_with_repeated_play():
    table = museum("di", "bob").do(103, "12+103")
    size = len(tabletime.to_json(table.view))
    assert len(tabletime.to_json(table.do(*[103, "12+103"] * 7).view)) == size


def test_a_library_offers_its_adventures_and_a_broken_one_hides_none(tmp_path):
    for name in ("good", "broken", "Monochrome"):
        shutil.copytree(MUSEUM, tmp_path / name)
    (tmp_path / "broken" / "book.yaml").write_text("entries: [")
    library = Library(folders=(tmp_path, MUSEUM))
    listed = {item.name: item for item in GAME.catalogue(library).adventures if not item.built_in}
    assert {name: bool(item.problems) for name, item in listed.items()} == {
        "Monochrome-2": False,
        "broken": True,
        "good": False,
        "museum": False,
    }
    assert GAME.plan(Options(" GOOD "), library).source == tmp_path / "good"
    with pytest.raises(BadInput, match=r"book.yaml:\d+: error\[syntax\]"):
        GAME.plan(Options("broken"), library)


def test_a_server_takes_no_path_in_its_options():
    with pytest.raises(BadInput, match="no adventure"):
        GAME.plan(Options(str(MUSEUM)), Library())


def test_a_seeded_playthrough_reads_as_before():
    match = tabletime.new_match("adventure", seats=2, seed=1, options={"adventure": str(MUSEUM)})
    table, bot, rng = Table(match), tabletime.new_bot("adventure", seed=4), Random(4)
    lines = []
    while not match.outcome:
        seat = match.active_seats[0]
        if len(lines) < 150 and rng.random() < 0.6:
            action = bot.choose(match.view(seat), match.legal_actions(seat))
        else:
            advice = table.advice()
            seat, action = advice.seat, advice.action
        table.play(action, seat=seat)
        lines += [f"seat {seat}: {line(action)}", *(f"    {line(event)}" for event in table.news)]
    lines.append(json.dumps(json.loads(tabletime.to_json(table.view.result)), indent=1))
    assert_unchanged(FIXTURES / "playthrough.txt", "\n".join(lines) + "\n")


def test_the_example_of_the_rules_page_finishes_a_game(capsys):
    page = (Path(__file__).parents[3] / "docs" / "adventure-rules.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert int(capsys.readouterr().out.split()[-1]) > 0
