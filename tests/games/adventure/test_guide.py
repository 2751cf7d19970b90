"""docs/writing-adventures.md, followed from top to bottom as a reader would."""

import re
import shlex
from pathlib import Path

import pytest

from tabletime.cli.main import main
from tests.games.adventure.helpers import Table

GUIDE = Path(__file__).parents[3] / "docs" / "writing-adventures.md"
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
MOVES = {
    r"explore (\d+)": Table.do,
    r"use (\w+) on (\w+)": lambda table, card, target: table.do(f"{card}+{target}"),
    r"go to (\w+)": Table.ride,
    r"enter (\d+) at (\d+)": lambda table, code, location: table.code(location, code),
    r"choose (.+)": Table.choose,
}


def named_file(block):
    """A listing's first line is a comment that names its file."""
    heading, _, body = block.partition("\n")
    return Path(heading.split()[1]), body


def write(block):
    path, _ = named_file(block)
    path.parent.mkdir(exist_ok=True)
    path.write_text(block, encoding="utf-8")


def edit(block):
    path, body = named_file(block)
    lines = body.splitlines(keepends=True)
    before, after = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
    text = path.read_text(encoding="utf-8")
    assert text.count(before) == 1, block
    path.write_text(text.replace(before, after), encoding="utf-8")


def play(block):
    """The block's moves in a new game, each followed by what the players are read."""
    table, transcript = Table.named(Path("last-train").resolve(), "nell", "omar"), ""
    for line in re.findall(r"^> (.*)", block, re.MULTILINE):
        [(move, words)] = [(m, w) for said, m in MOVES.items() if (w := re.fullmatch(said, line))]
        transcript += f"> {line}\n{move(table, *words.groups()).text}".rstrip() + "\n"
    return transcript


def run(block, capsys):
    """The block's command, followed by what it prints."""
    command = block.partition("\n")[0]
    with pytest.raises(SystemExit):
        main(shlex.split(command)[2:])
    printed = capsys.readouterr()
    return f"{command}\n{printed.out}{printed.err}"


def test_each_stage_plays_and_checks_as_the_page_says(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    blocks = BLOCK.findall(GUIDE.read_text(encoding="utf-8"))
    for language, block in blocks:
        if language in {"yaml", "xml"}:
            write(block)
        elif language == "diff":
            edit(block)
        elif language == "text":
            assert play(block) == block
        elif language == "console":
            assert run(block, capsys).split() == block.split()
        else:
            assert language == "sh"
    for path in Path("last-train").glob("*.yaml"):
        for schema in re.findall(r"\$schema=(.*)", path.read_text(encoding="utf-8")):
            assert (path.parent / schema).is_file()
    assert "Violin" in Path("chart.svg").read_text(encoding="utf-8")
