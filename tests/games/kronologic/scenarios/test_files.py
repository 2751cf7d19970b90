"""Someone's own scenario, from its file to a finished match."""

import base64
import json
from pathlib import Path
from random import Random

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

import tabletime
from tabletime.core import BadInput, Library, Upload
from tabletime.files import read_path, read_text
from tabletime.games.kronologic.cases.authored import (
    load_scenario,
    read_sound_scenario,
    with_levels,
)
from tabletime.games.kronologic.cases.choice import scenario_entry
from tabletime.games.kronologic.cases.generator import make_case, read_proved_case
from tabletime.games.kronologic.game import GAME
from tabletime.games.kronologic.loader.case_file import case_text
from tabletime.games.kronologic.loader.scenario_file import json_schema
from tabletime.games.kronologic.model.options import Options
from tabletime.games.kronologic.rules.scenarios import FOLDER, SCENARIOS
from tests.games.kronologic import oracle
from tests.games.kronologic.helpers import FIXTURES, play_out, table
from tests.games.kronologic.test_docs import DOCS, blocks

SAMPLES = FIXTURES / "scenarios"

TRAIN = """board:
  characters: [Arne, Bo, Cy]
  times: 3
  places:
    - {name: Diner, adjacent: [Sleeper, Van]}
    - {name: Sleeper, adjacent: [Van]}
    - {name: Van, adjacent: [Roof]}
    - {name: Roof}
"""


def sample(name):
    return load_scenario(str(SAMPLES / f"{name}.yaml"), Library(any_path=True))


@pytest.fixture
def train(tmp_path):
    path = tmp_path / "train.yaml"
    path.write_text((SAMPLES / "phantom.yaml").read_text("utf-8").replace("board: paris\n", TRAIN))
    return path


@pytest.mark.parametrize("name", ["frost", "jewel", "phantom"])
def test_a_case_file_holds_its_whole_scenario_even_under_a_built_in_id(name):
    case = make_case(sample(name), 2, 1)
    assert oracle.answers_of(case.board, name, case.paths) == [case.answer]
    text = case_text(case)
    assert json.loads(text)["scenario"]["rule"] == sample(name).rule
    assert read_proved_case(read_text(text, "case.json")) == case


@pytest.mark.soak
def test_a_rule_that_blind_draws_never_meet_is_played_by_bots_and_saved(tmp_path):
    case = make_case(sample("frost"), 1, 3)
    match = play_out(table(case), "hard")
    assert match.outcome.winners == (0,)
    assert match.view(0).investigators[0].questions < 15
    match.save(tmp_path / "match.json")
    assert tabletime.load_match(tmp_path / "match.json").view(0) == match.view(0)


def test_a_kept_match_of_an_uploaded_scenario_opens():
    view = tabletime.load_match(SAMPLES / "frost-match.json").view(0)
    assert (view.briefing.title, view.investigators[0].status) == ("Frost", "won")


def test_a_set_may_be_given_in_any_order_but_not_with_a_name_twice():
    case = make_case(SCENARIOS["alliance"], 1, 1)
    one, other = case.answer["allies"]
    match = table(case)
    with pytest.raises(tabletime.IllegalAction, match="2 different ones"):
        match.apply(0, {"type": "answer", "answer": {"allies": [one, one]}})
    match.apply(0, {"type": "answer", "answer": {"allies": [other, one]}})
    assert match.outcome.winners == (0,)


def test_an_upload_gets_measured_levels_and_names_without_an_article(train):
    options = Options(Upload("mine.yaml", base64.b64encode(train.read_bytes()).decode()), level=4)
    assert GAME.plan(options, Library()).labels == (
        "Scenario from a file",
        "The Phantom",
        "Level 4",
    )
    case = GAME.prepare(options, Library(), Random(1), None).case
    pars = [sum(level.par) for level in case.scenario.levels]
    assert pars == sorted(set(pars))
    assert case.medals == case.scenario.levels[3].medals
    view = play_out(table(case), "hard").view(0)
    assert view.solution.story == f"Character: {case.answer['character']}."
    assert view.wording.characters["Arne"] == "Arne"
    assert with_levels(case.scenario) is case.scenario


def test_a_level_gives_as_many_positions_as_it_says_on_a_small_board(train):
    scenario = with_levels(load_scenario(str(train), Library(any_path=True)))
    promised = [level.given for level in scenario_entry(scenario).levels]
    assert [len(make_case(scenario, level, 0).given) for level in range(1, 6)] == promised


def test_a_server_opens_no_scenario_by_its_path(train):
    with pytest.raises(BadInput, match="Upload the scenario file"):
        GAME.plan(Options(str(train)), Library())


def test_check_shows_an_example_the_spread_and_levels_that_can_be_pasted(cli, train):
    status, out, _ = cli("kronologic", "check", train, "--json")
    report = json.loads(out)
    assert (status, report["ok"], report["problems"]) == (0, True, [])
    assert sum(report["answers"]["counts"]["character"].values()) == 60
    assert min(report["answers"]["counts"]["character"].values()) >= 10
    assert len(report["example"]["paths"]) == 3
    status, out, _ = cli("kronologic", "check", train)
    pasted = read_text(train.read_text() + out[out.index("levels:") :], "train.yaml")
    pars = [[*level.par] for level in read_sound_scenario(pasted).levels]
    assert pars == [level["par"] for level in report["levels"]]


def test_check_exits_with_1_on_faults_and_2_without_a_file(cli, train):
    train.write_text((SAMPLES / "phantom.yaml").read_text("utf-8").replace("alone(c", "alnoe(c"))
    status, out, _ = cli("kronologic", "check", train, "--json")
    assert (status, [problem["line"] for problem in json.loads(out)["problems"]]) == (1, [8])
    assert f"{train}:8: error[unknown-word]" in cli("kronologic", "check", train)[1]
    assert cli("kronologic", "check", train.with_name("none.yaml"))[0] == 2


def test_new_takes_a_scenario_file_and_solve_needs_only_the_case(cli, train, tmp_path):
    _, out, _ = cli("kronologic", "new", "--scenario", train, "--level", 4, "--out", tmp_path)
    train.unlink()
    case = read_proved_case(read_path(Path(out.strip())))
    assert case.par <= case.medals.gold
    solved = json.loads(cli("kronologic", "solve", out.strip(), "--json")[1])
    assert solved["answers"] == [case.answer]


def test_the_schema_is_current_and_fits_the_files():
    kept = json.loads((DOCS / "schemas" / "scenario.schema.json").read_text("utf-8"))
    assert kept == json_schema()
    validator, yaml = Draft202012Validator(kept), YAML(typ="safe")
    for path in (*SAMPLES.glob("*.yaml"), FOLDER / "cat.yaml", FOLDER / "order-of-time.yaml"):
        validator.validate(yaml.load(path))
    assert not validator.is_valid({**yaml.load(path), "may_stey": True})


@pytest.mark.soak
def test_the_guides_example_is_sound_at_every_stage():
    data = {}
    for block in blocks("kronologic-scenarios.md", "yaml"):
        data |= read_text(block, "critic.yaml").data
        assert read_sound_scenario(read_text(json.dumps(data), "critic.json")).id == "critic"


def test_the_guide_lists_the_levels_in_use():
    page = (DOCS / "kronologic-built-in.md").read_text(encoding="utf-8")
    for name, scenario in SCENARIOS.items():
        cells = [
            f"{tier.given}; {tier.par[0]}–{tier.par[1]}; {tier.medals.gold}/{tier.medals.silver}"
            for tier in scenario.levels
        ]
        assert f"| `{name}` | {' | '.join(cells)} |" in page
        assert scenario.rule in page
