"""Slips that would otherwise change a story, or leave part of it out, without a word."""

import shutil

import pytest

import tabletime
from tabletime.games.adventure.loader.manuscript import read_manuscript
from tabletime.games.adventure.tools.scaffold import TEMPLATE
from tests.games.adventure.helpers import MUSEUM, edited


def codes(manuscript):
    return [(problem.file, problem.code) for problem in manuscript.problems]


@pytest.mark.parametrize("steps", ["[Well, there is a key.]", "[Hello, “Bo!”, set: met]"])
def test_a_sentence_that_a_comma_would_split_is_refused(steps):
    manuscript = edited(MUSEUM, extra=f"entries:\n  spare: {steps}")
    assert codes(manuscript) == [("extra.yaml", "unquoted-text")]


@pytest.mark.parametrize(
    "steps", ["[One., Two.]", "[One, Two]", '["One", Two.]', "\n  - A\n  - B."]
)
def test_paragraphs_that_are_meant_stay_apart(steps):
    assert codes(edited(MUSEUM, extra=f"entries:\n  spare: {steps}")) == []


def test_the_actors_name_is_filled_in_whatever_its_case():
    def story(word):
        return edited(MUSEUM, extra=f"entries:\n  spare: Go on, {word}.").adventure()

    assert story("{Actor}") == story("{actor}")


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("adventure copy.yaml", ["second-adventure"]),
        ("hall.yaml.txt", ["misnamed"]),
        ("~$hall.yaml", []),
        ("._adventure.yaml", []),
        ("adventure.yaml~", []),
    ],
)
def test_a_stray_file_is_passed_over_or_gets_one_message(tmp_path, name, found):
    folder = shutil.copytree(MUSEUM, tmp_path / "museum")
    shutil.copy(folder / "adventure.yaml", folder / name)
    assert codes(read_manuscript(folder)) == [(name, code) for code in found]


def story_with(folder, more):
    (folder / "adventure.yaml").write_bytes(TEMPLATE.read_bytes())
    (folder / "more.yaml").write_text(more, encoding="utf-8")
    return folder


def test_text_that_yaml_changed_is_logged_when_a_match_starts(tmp_path, caplog):
    story_with(tmp_path, "entries: {spare: &viz. It is shut.}")
    tabletime.new_match("adventure", options={"adventure": str(tmp_path)})
    [message] = caplog.messages
    assert message.startswith('more.yaml:1: warning[unquoted-text]: YAML takes "&viz."')


@pytest.mark.parametrize(("head", "line"), [("", "k%d: 1"), ("cards:", "  c%d: {nam: x}")])
def test_reading_stops_after_a_thousand_faults_and_says_so(tmp_path, head, line):
    more = "\n".join([head, *(line % n for n in range(1500))])
    first, *others = read_manuscript(story_with(tmp_path, more)).problems
    assert (first.code, len(others)) == ("too-many-faults", 1000)
