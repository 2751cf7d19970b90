import os
import shutil

import pytest

from tabletime.games.adventure.loader import folder as limits
from tabletime.games.adventure.loader.manuscript import read_manuscript
from tests.games.adventure.helpers import MUSEUM, edited

# Each edit makes one mistake: (old text, new text, the problem's code, words of its message).
MISTAKES = [
    ("take: 14,", "take: 144,", "unknown-card", 'Did you mean "14"?'),
    ("[goto: last]", "[goto: lats]", "unknown-entry", 'Did you mean "last"?'),
    ("{holds: 12}", "{flag: dustey}", "unknown-flag", 'Did you mean "dusty"?'),
    ("{holds: 12}", "{has: 12}", "bad-condition", "is not a condition"),
    ("{holds: 12}", "{not: [holds: 12, holds: 10]}", "ambiguous", "none or not all"),
    ("to_all_on: A", "to_all_on: B2", "unknown-level", 'Name its level, "B"'),
    ("end: fled", "end: flew", "unknown-ending", "fled"),
    ("art: art/chisel.svg", "art: art/chisle.svg", "unknown-art", "art/chisel.svg"),
    ("art: art/chisel.svg", "art: ../../profile.py", "unknown-art", "in this folder"),
    ("17+103:", "17+130:", "unknown-target", "130"),
    ("17+103:", "103+102:", "bad-key", "Nobody can combine"),
    ("17+103:", "M1+103:", "bad-key", "table card"),
    ("17+103:", "11 + 10:", "duplicate-id", "book.yaml:15"),
    ("  nearly:", "  denied: Twice.\n  nearly:", "duplicate-key", "lines 24 and 26"),
    (
        "  17: {name: Ticket}",
        "  103: {name: Odd}\n  17: {name: Ticket}",
        "duplicate-id",
        "both location 103 and card 103",
    ),
    (
        "      401: {name: Trunk}",
        "      402: {name: Rug}\n      401: {name: Trunk}",
        "missing-entry",
        "Add `402:`",
    ),
    ("{name: Pass}", "{name: Pass, pionts: 3}", "unknown-field", 'Did you mean "points"?'),
    ("points: 5}", "points: lots}", "bad-value", "whole number"),
    ("bound: true, blocks: move", "blocks: move", "bad-card", "bound: true"),
    ("[A hoard.,", "[The note says: run,", "unquoted-text", "in quotes"),
    ("take: 16]", "{take: 16, else: No.}]", "bad-step", "`else` needs `if`"),
    ("take: 16]", "{if: first}, take: 16]", "bad-step", "does nothing"),
    ("take: 16]", "{take: 16, to_all_on: A}]", "bad-step", "copies: true"),
    ("end_chapter: 1", "end_chapter: 2", "bad-step", "last chapter"),
    ("212: Empty.", "212:", "empty-entry", "Write what happens"),
    ("212: Empty.", "212: {goto: 212}", "endless-loop", "for ever"),
    ("212: Empty.", "212: {choose: [{option: Go, if: first}]}", "no-way-out", "without `if`"),
    ("212: Empty.", "212: {choose: [{option: Go, goto: 212}]}", "no-way-out", "lead back"),
    ("Something squeaks.", "{ask_code: 202}", "interruption", "read by a trigger"),
    ("restack: 31]\n  101", "alarm: 1]\n  101", "interruption", "raises the alarm again"),
    ("{from_chapter: 2}", "{in_play: 14}", "closing-stop", "strand someone"),
    ("reveal, level: D,", "reveal,", "bad-trigger", "never fire"),
    ("keep: [201, 299]", "keep: [201, 202, 299]", "bad-level", "one spot"),
    ("tabletime-adventure/1", "tabletime-adventure/2", "format", "upgrade"),
]


def line_of(problem, old):
    text = (MUSEUM / problem.file).read_text(encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


@pytest.mark.parametrize(("old", "new", "code", "words"), MISTAKES, ids=[m[2] for m in MISTAKES])
def test_a_mistake_gets_one_message_with_its_line_and_repair(old, new, code, words):
    [problem] = edited(MUSEUM, (old, new)).problems
    assert (problem.code, problem.severity) == (code, "error")
    assert problem.fix
    assert words in str(problem)
    if code not in ("duplicate-key", "bad-level"):
        assert problem.line == line_of(problem, old)


def test_all_problems_come_in_one_run():
    chosen = [MISTAKES[n] for n in (0, 1, 7, 13, 16, 18, 19, 30)]
    problems = edited(MUSEUM, *(mistake[:2] for mistake in chosen), extra="cards: [").problems
    assert sorted(p.code for p in problems) == sorted(["syntax", *(m[2] for m in chosen)])


def test_a_file_that_cannot_be_read_does_not_make_its_ids_unknown():
    assert [p.code for p in edited(MUSEUM, ("  denied:", "\tdenied:")).problems] == ["syntax"]


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(MUSEUM, tmp_path / "museum")


def codes(folder):
    return [(problem.file, problem.code) for problem in read_manuscript(folder).problems]


@pytest.mark.parametrize("link", ["art/chisel.svg", "more.yaml", "elsewhere"])
def test_a_link_out_of_the_folder_is_not_followed(copy, link):
    outside = shutil.copytree(MUSEUM, copy.parent / "outside")
    target = {"more.yaml": "book.yaml", "elsewhere": ""}.get(link, link)
    (copy / link).unlink(missing_ok=True)
    (copy / link).symlink_to(outside / target)
    assert codes(copy) == [(link, "outside")]


def test_a_loop_of_links_or_a_pipe_does_not_hang_the_reader(copy):
    (copy / "again").symlink_to(copy)
    (copy / "self.yaml").symlink_to(copy / "self.yaml")
    os.mkfifo(copy / "pipe.yaml")
    assert codes(copy) == []


@pytest.mark.parametrize(
    "inside",
    [
        "<script>alert(1)</script>",
        '<rect onload="alert(1)"/>',
        '<a href="#x"><rect/></a>',
        '<foreignObject><p xmlns="http://www.w3.org/1999/xhtml"/></foreignObject>',
        '<metadata><h:script xmlns:h="http://www.w3.org/1999/xhtml"/></metadata>',
        '<image href="data:image/png;base64,AA"/>',
        '<use xmlns:x="http://www.w3.org/1999/xlink" x:href="other.svg#a"/>',
        '<rect fill="URL( other.svg#a)"/>',
        '<rect style="fill:u\\72l(other.svg)"/>',
        "<style>@imp<![CDATA[ort 'other.css';]]></style>",
        '<set attributeName="href" to="other.svg"/>',
        "<?xml-stylesheet href='other.css'?>",
        "<rect>",
    ],
)
def test_art_that_could_run_script_or_load_anything_is_refused(inside):
    [problem] = edited(MUSEUM, ("<title>chisel</title>", f"\n{inside}")).problems
    assert (problem.file, problem.line, problem.code) == ("art/chisel.svg", 2, "bad-art")


def test_art_from_an_editor_is_accepted():
    inside = (
        '<e:guide xmlns:e="urn:editor" e:file="C:\\art" e:onion="1"/>'
        '<style>.a{fill:url( "#g")}</style>'
        '<use href="#a" opacity=".5"/><filter><feGaussianBlur/></filter>'
    )
    assert not edited(MUSEUM, ("<title>chisel</title>", inside)).problems


def _many_files(folder):
    for number in range(limits.MAX_FILES):
        (folder / f"{number}.txt").touch()


def _many_bytes(folder):
    for number in range(9):
        (folder / f"{number}.yaml").write_bytes(b" " * 500_000)


def _aliases(folder):
    lines = [f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]" for n in range(20)]
    (folder / "more.yaml").write_text("\n".join(["a0: &a0 x", *lines]))


@pytest.mark.parametrize(
    ("grow", "code"),
    [
        (_many_files, "too-large"),
        (_many_bytes, "too-large"),
        (lambda folder: folder.joinpath(*"123456789").mkdir(parents=True), "too-large"),
        (lambda folder: os.truncate(folder / "art" / "ann.svg", 65 * limits.MB), "too-large"),
        (lambda folder: (folder / "more.yaml").write_text("#" * 600_000), "too-large"),
        (lambda folder: (folder / "more.yaml").write_text("a: " + "[" * 200), "too-deep"),
        (_aliases, "too-many-aliases"),
    ],
)
def test_what_is_past_a_limit_is_refused(copy, grow, code):
    grow(copy)
    assert [found for _, found in codes(copy)] == [code]
