"""The examples on Kronologic's pages run."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[3] / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def test_the_python_example_plays_a_case_to_its_review(capsys):
    (example,) = blocks("kronologic.md", "python")
    exec(example, {})
    assert "The code is" in capsys.readouterr().out


def test_the_commands_run_on_the_files_that_are_shown(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for text in blocks("kronologic-files.md", "yaml"):
        Path(text.splitlines()[0].removeprefix("# ")).write_text(text, encoding="utf-8")
    commands = "".join(blocks("kronologic-files.md", "sh")).splitlines()
    assert len(commands) == 6
    for command in commands:
        status, out, err = cli(*command.split()[1:])
        assert (status, bool(out), err) == (0, True, ""), command
