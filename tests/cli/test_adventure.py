import json
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

import tabletime
from tests.games.adventure.helpers import MUSEUM, Table
from tests.games.adventure.shed import write_shed


@pytest.fixture
def story(cli, tmp_path):
    assert cli("adventure", "new", tmp_path / "my story")[0] == 0
    return tmp_path / "my story"


def change(folder, old, new, file="adventure.yaml"):
    text = (folder / file).read_text(encoding="utf-8")
    assert text.count(old) == 1
    (folder / file).write_text(text.replace(old, new), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


def checked(cli, *args):
    status, out, _ = cli("adventure", "check", *args, "--json")
    return status, json.loads(out)


def test_a_new_adventure_is_proved_and_plays_at_once(cli, story):
    status, report = checked(cli, story)
    assert (status, report["verdict"], report["problems"], report["unreachable"]) == (
        0,
        "proved",
        [],
        [],
    )
    assert report["counts"] == {"cards": 4, "locations": 5, "entries": 11}
    table = Table(tabletime.new_match("adventure", options={"adventure": str(story)}))
    table.follow_advice()
    assert table.match.outcome.winners == (0,)
    schema = re.search(r"\$schema=(\S+)", (story / "adventure.yaml").read_text(encoding="utf-8"))
    assert (story / schema[1]).is_file()


def test_new_overwrites_nothing(cli, story):
    change(story, "title: The Lamp Is Out", "title: Mine")
    status, _, err = cli("adventure", "new", story)
    assert (status, "is in use" in err) == (2, True)
    assert "Mine" in (story / "adventure.yaml").read_text(encoding="utf-8")


def test_errors_and_warnings_come_in_one_run(cli, story):
    line = change(story, "- take: 12", "- take: 112")
    change(story, "  101: [Explore it.]\n", "")
    change(story, "  padlock-holds: The", "  orphan: Alone.\n  padlock-holds: The")
    status, out, _ = cli("adventure", "check", story)
    assert status == 1
    assert f'adventure.yaml:{line}: error[unknown-card]: entry 10+11 names "112"' in out
    assert "warning[missing-hint]: location 101" in out
    assert "warning[unreachable]: No team can ever reach entry orphan" in out
    assert "reach card 12" not in out
    assert out.endswith("invalid: mend the 1 error above, and the proof can run.\n")


def test_a_huge_story_gets_its_errors_before_its_warnings(cli, story, monkeypatch):
    monkeypatch.setattr("tabletime.games.adventure.tools.check._MOST_PARTS_LINTED", 10)
    change(story, "\nentries:\n", "\nentries:\n  spare: {take: nil}\n")
    assert [problem["code"] for problem in checked(cli, story)[1]["problems"]] == ["unknown-card"]
    change(story, "{take: nil}", "Unread.")
    assert [problem["code"] for problem in checked(cli, story)[1]["problems"]] == ["unreachable"]


def test_what_no_state_allows_is_unreachable(cli, story):
    change(story, "  10+201:", "  11+12: [Both at once., take: 14]\n  10+201:")
    change(story, "  12: {name", "  14: {name: Never, table: true}\n  12: {name")
    status, report = checked(cli, story)
    assert (status, report["verdict"]) == (0, "proved")
    assert report["unreachable"] == ["entry 11+12", "card 14"]


def test_f16_a_dead_end_comes_with_a_path_that_replays_and_its_cause(cli, story):
    line = change(
        story, "10+201: A dry lantern will light nothing.", "10+201: [You drop it., box: 10]"
    )
    status, report = checked(cli, story)
    [problem] = report["problems"]
    assert (status, report["verdict"], problem["code"], problem["line"]) == (
        1,
        "dead-end",
        "dead-end",
        line,
    )
    trap = report["dead_end"]
    assert trap["cause"].endswith("use Empty lantern (10) on Great lamp (201)")
    table = Table.named(story, *trap["team"])
    for step in trap["path"]:
        assert table.advice().action is not None
        table.play(step["action"], seat=step["seat"])
    assert table.advice().action is None
    assert "1. Isla: explore Dresser (101)" in cli("adventure", "check", story)[1]


def test_f16_a_spent_budget_is_not_a_proof(cli, story):
    status, report = checked(cli, story, "--budget", 0)
    assert (status, report["verdict"]) == (1, "not-proved")
    assert "budget of 0 s ran out" in report["reason"]


def test_f16_what_pooling_cannot_follow_is_named_when_the_exact_search_gives_up(
    cli, story, monkeypatch
):
    change(
        story, "- option: Light the lamp", "- option: Light the lamp\n          if: {anyone_on: A}"
    )
    monkeypatch.setattr("tabletime.games.adventure.proof.exact.MOST_STATES", 20)
    report = checked(cli, story)[1]
    assert report["verdict"] == "not-proved"
    assert "passed 20 states" in report["reason"]
    assert "`anyone_on`" in report["reason"]


def test_steps_that_lose_points_are_listed_with_their_warnings(cli, tmp_path):
    folder = shutil.copytree(MUSEUM, tmp_path / "museum")
    eat = "103: {choose: [{option: Eat, warning: Sure, box: 16}, option: Rest]}"
    eat += "\n  16+102: {box: 16}"
    line = change(folder, "103: A bench.", eat, "book.yaml")
    lost = {(item["line"], item["warned"]): item for item in checked(cli, folder)[1]["points_lost"]}
    assert set(lost) == {(line, True), (line + 1, False)}
    assert lost[line, True]["step"] == "explore Bench (103), then choose “Eat”"
    assert lost[line, True]["cards"] == {"16": 3}


@pytest.mark.parametrize("command", [["check"], ["graph", "--out", "chart.svg"]])
def test_a_missing_adventure_is_bad_input(cli, command):
    status, _, err = cli("adventure", *command, "monochrom")
    assert (status, 'Did you mean "monochrome"?' in err) == (2, True)


def test_the_chart_links_each_step_to_those_that_it_needs(cli, story, tmp_path):
    change(story, "name: Can of oil", 'name: "<script>&"')
    assert cli("adventure", "graph", story, "--out", tmp_path / "chart.svg")[0] == 0
    chart = ElementTree.parse(tmp_path / "chart.svg").getroot()
    boxes = {box[1].text: box for box in chart.findall("{*}g")}
    tops = {key: int(box[0].get("y")) for key, box in boxes.items()}
    assert tops["101"] == tops["102"] < tops["10+11"] < tops["12+201"]
    assert [boxes[key][0].get("class") for key in ("101", "202", "12+201")] == [
        "needed",
        "optional",
        "ending",
    ]
    assert len(chart.findall("{*}path")) == 3
    cli("adventure", "graph", story, "--out", tmp_path / "chart.html")
    assert "<script>" not in (tmp_path / "chart.html").read_text(encoding="utf-8")
    assert cli("adventure", "graph", story, "--out", tmp_path / "chart.png")[0] == 2


def test_the_first_example_of_the_format_page_is_proved(cli, tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "adventure-format.md").read_text(encoding="utf-8")
    (tmp_path / "adventure.yaml").write_text(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    status, report = checked(cli, tmp_path)
    assert (status, report["problems"]) == (0, [])


def test_simulate_finishes_a_story_that_has_a_code(cli):
    candles = ("--option", "adventure=candles")
    status, out, _ = cli("simulate", "adventure", *candles, "--games", "1", "--jobs", "1", "--json")
    assert status == 0
    assert "unfinished" not in json.loads(out)["endings"]


def test_a_packed_story_is_checked_and_played_like_its_folder(cli, story, tmp_path):
    out = tmp_path / "out" / "Lamp.ZIP"
    assert cli("adventure", "pack", story, "--out", out)[0] == 0
    assert checked(cli, out) == checked(cli, story)
    assert tabletime.new_match("adventure", options={"adventure": str(out)}).view(0).title
    assert cli("adventure", "pack", out, "--out", out)[0] == 2


def test_a_faulty_story_is_not_packed(cli, story, tmp_path):
    (story / "more.yaml").write_text("entries: {more: {take: 99}}")
    status, _, err = cli("adventure", "pack", story, "--out", tmp_path / "a.zip")
    assert (status, "unknown-card" in err, (tmp_path / "a.zip").exists()) == (2, True, False)


def test_text_that_yaml_changes_is_warned_of_and_reaches_no_chart_or_terminal_raw(cli, story):
    line = change(story, "title: The Lamp Is Out", r'title: "C:\exit\backup"')
    status, report = checked(cli, story)
    assert (status, [(p["line"], p["code"]) for p in report["problems"]]) == (0, [(line, "escape")])
    cli("adventure", "graph", story, "--out", story / "chart.svg")
    assert ElementTree.parse(story / "chart.svg").find("{*}text").text == r"C:\exit\backup"


def test_each_mode_is_checked_and_the_worst_gives_the_verdict(cli, story):
    change(story, "minutes: 5", "modes: {hard: {name: Hard}}")
    (story / "hard.yaml").write_text("mode: hard\nentries: {opening: {take: 99}}")
    status, report = checked(cli, story)
    modes = [(it["mode"], it["verdict"]) for it in (report, *report["other_modes"])]
    assert (status, modes) == (1, [("hard", "invalid"), ("story", "proved")])
    assert "== Mode hard" in cli("adventure", "check", story)[1]
    assert checked(cli, story, "--mode", "story")[0] == 0
    assert 'Did you mean "hard"' in cli("adventure", "check", story, "--mode", "hrad")[2]


def test_a_step_that_closes_the_win_is_shown_with_a_path_that_replays(cli, tmp_path):
    drop = "10+101: [It rolls away., box: 10, set: lost]\n  shut: {if: {flag: lost}, end: stuck}"
    stuck = ("endings:", "endings:\n  stuck: {title: Stuck, won: false}")
    write_shed(tmp_path, ("shut: It stays shut.", drop), stuck)
    status, report = checked(cli, tmp_path)
    assert (status, report["verdict"], report["winnable"]) == (0, "proved", False)
    assert [(it["code"], it["severity"]) for it in report["problems"]] == [
        ("win-closed", "warning")
    ]
    trap = report["closed_win"]
    table = Table.named(tmp_path, *trap["team"])
    for played in trap["path"]:
        table.play(played["action"], seat=played["seat"])
    assert table.text == "It rolls away."
    out = cli("adventure", "check", tmp_path)[1]
    assert "A way to lose the win" in out
    assert out.endswith("but not always a winning one.\n")
    assert checked(cli, write_shed(tmp_path))[1]["winnable"] is True


@pytest.mark.parametrize(
    ("flood", "blamed"), [("end: wet", "after: 4"), ("{if: {flag: never}, end: wet}", "box: 10")]
)
def test_a_closed_win_is_blamed_on_the_timer_only_if_time_closed_it(cli, tmp_path, flood, blamed):
    timer = "triggers: {when: turn-start, after: 4, read: flood}"
    wet = f"{timer}\nendings:\n  wet: {{title: Wet, won: false}}"
    entries = f"201: A nest.\n  flood: [{flood}]"
    if blamed == "box: 10":
        entries += "\n  10+101: [box: 10, set: never]"
    write_shed(tmp_path, ("endings:", wet), ("201: A nest.", entries))
    [problem] = [it for it in checked(cli, tmp_path)[1]["problems"] if it["code"] == "win-closed"]
    assert blamed in (tmp_path / "adventure.yaml").read_text().splitlines()[problem["line"] - 1]


def test_simulate_heads_its_report_with_the_story(cli, tmp_path):
    option = f"adventure={write_shed(tmp_path)}"
    _, out, _ = cli("simulate", "adventure", "--option", option, "--games", 1, "--jobs", 1)
    assert out.startswith("The Shed: 1 game, seed 0\n\n")


def test_serve_warns_of_a_folder_that_holds_no_adventure(cli, story, tmp_path, monkeypatch):
    monkeypatch.setattr("tabletime.server.run.serve_until_stopped", lambda _, at, __: at.close())
    (empty := tmp_path / "empty").mkdir()
    folders = ("--adventures", story, "--adventures", empty)
    _, _, err = cli("serve", "--port", 0, "--db", tmp_path / "tables.db", *folders)
    assert [str(empty) in line for line in err.splitlines() if "no adventure" in line] == [True]
