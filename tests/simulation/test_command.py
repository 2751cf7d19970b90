import json

import pytest

QUICK = "simulate", "chronos", "--games", 4, "--jobs", 1, "--option", "target=15"


def test_json_is_one_document_and_progress_goes_to_stderr(cli):
    status, out, err = cli(*QUICK, "--bots", "Medium, random,random", "--seed", 3, "--json")
    report = json.loads(out)
    assert status == 0
    assert (report["games"], report["wins"], report["endings"]) == (4, [4, 0, 0], {"target": 4})
    assert report["rounds"]["min"] <= report["mean_rounds"] <= report["rounds"]["max"]
    assert sum(seat["wins"] for seat in report["by_seat"]) == 4
    assert "4/4" in err


def test_the_terminal_report_has_tables_and_charts(cli):
    status, out, _ = cli(*QUICK, "--option", "Change-Control=on")
    assert status == 0
    for part in ("Change of control", "3 medium", "Wins by seat", "95% interval", "Explorer", "█"):
        assert part in out


def test_a_warning_about_the_options_has_a_line_of_its_own(cli):
    _, out, _ = cli(*QUICK[:-1], "target=200", "--option", "round_cap=1")
    assert "Warning: the target of 200 is above the 159 points in the pool" in out.splitlines()


@pytest.mark.parametrize(
    ("args", "complaint"),
    [
        (["--option", "easy"], "KEY=VALUE"),
        (["--option", "target=9"], "given twice"),
        (["--option", "colour=red"], 'no option "colour". Use one of: scenario'),
        (["--option", "senario=easy"], 'Did you mean "scenario"?'),
        (["--option", "variant="], "KEY=VALUE"),
        (["--option", "round_cap=0"], "round_cap"),
        (["--option", "variant=nowhere.yaml"], "nowhere.yaml: error[unreadable]"),
        (["--bots", "medium,medium"], "seats 3 to 5, not 2"),
        (["--bots", "medium,medium,expert"], "no 'expert' bot"),
    ],
)
def test_bad_input_names_its_cause(cli, args, complaint):
    status, out, err = cli(*QUICK, *args)
    assert (status, out) == (2, "")
    assert complaint in err


def test_names_match_in_any_case_and_a_path_may_start_at_home(cli, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    (tmp_path / "Mine.yaml").write_text("format: tabletime-chronos/1\nname: Sprint\ntarget: 5\n")
    options = "--option", "variant=~/Mine.yaml", "--option", "Portal=Here"
    _, out, _ = cli(
        "simulate", "Chronos", *QUICK[2:6], *options, "--bots", "easy easy,easy,", "--json"
    )
    report = json.loads(out)
    assert {"Sprint", "Portals where the payer stands"} <= set(report["labels"])
    assert report["bots"] == ["easy"] * 3
