import re
import shlex
from pathlib import Path

import pytest

from tests.games.chronos.helpers import Scene, played, setup_of, upload

DOCS = Path(__file__).parents[3] / "docs"


def examples(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    found = re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)
    assert found
    return found


VARIANTS = examples("chronos-variants.md", "yaml")


def test_the_python_example_runs(capsys):
    (code,) = examples("chronos.md", "python")
    exec(code, {})
    assert re.fullmatch(r"Seat \d's \w+ has \d+% for \d VP\n", capsys.readouterr().out)


def test_the_table_of_eras_is_the_games():
    page = (DOCS / "chronos.md").read_text(encoding="utf-8")
    for era in setup_of().eras:
        agent, leader = Scene(f"{era.tl}@").put("Agent", "Leader").view.attempts
        row = era.name, era.tl, era.vp, era.re, f"{leader.percent}%", f"{agent.percent}%"
        assert " | ".join(map(str, row)) in page


@pytest.mark.parametrize("text", VARIANTS, ids=range(len(VARIANTS)))
def test_the_example_variants_play(text):
    assert played(["medium"] * 3, variant=upload(text)).outcome.reason == "target"


@pytest.mark.parametrize("page", ["chronos-variants.md", "simulate.md"])
def test_the_example_commands_run(page, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("reptiles.yaml").write_text(VARIANTS[-1])
    (command,) = examples(page, "sh")
    status, out, _ = cli(*shlex.split(command)[1:], "--games", 1)
    assert status == 0
    assert "Wins by setup order" in out


def test_the_example_fault_is_what_the_command_prints(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("reptiles.yaml").write_text(re.sub(r"copies: \d", "copies: 3", VARIANTS[-1]))
    status, _, err = cli("simulate", "chronos", "--option", "variant=reptiles.yaml")
    assert (status, [err]) == (2, examples("chronos-variants.md", "text"))
