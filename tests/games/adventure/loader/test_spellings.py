"""Files as people write them give the clean file's adventure."""

import re
from itertools import combinations
from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletime.games.adventure.loader.folder import Folder, contents, read_folder
from tabletime.games.adventure.loader.manuscript import read_files
from tabletime.games.adventure.tools.check import check
from tests.games.adventure.helpers import MUSEUM, edited, manuscript, museum

CLEAN = edited(MUSEUM).adventure()


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.replace("\n", "\r\n").encode(),
    ],
)
def test_encodings_and_line_ends(saved):
    found = read_folder(MUSEUM).files
    files = tuple((name, saved(contents(name, file).decode())) for name, file in found)
    assert read_files(Folder(files)).adventure() == CLEAN


@pytest.mark.parametrize(
    "edit",
    [
        ("\ncards:", "\nCards :"),
        ("end_chapter: 1", 'End Chapter: " 1"'),
        ("swap: B2", 'SWAP: " b2 "'),
        ("box: [14, M1], unlock: L2", 'box: ["14", m1], unlock: [l2]'),
        ('      then: ["{actor}', '      Then: ["{actor}'),
        ("- if: first", "- IF: First"),
        ("10+11:", '"11 + 10":'),
        ("17+A:", "a+17:"),
        ("answers: {010: safe-opens", 'answers: {"010": Safe_Opens'),
        ("points: 5}", 'points: "5"}'),
        ("blocks: turn", "blocks: [Turn]"),
        ("blocks: move", "blocks: MOVE"),
        ("when: turn-start", "when: Turn Start"),
        ("art: art/chisel.svg", "art: .\\Art\\Chisel.SVG"),
        ("open: true", "open: yes"),
    ],
    ids=lambda edit: edit[1],
)
def test_letter_case_spaces_and_quotes(edit):
    assert edited(MUSEUM, edit).adventure() == CLEAN


def test_f17_ids_and_text_keep_their_spelling():
    extra = """
    cards: {010: {name: no}, on: {name: 1.10}, clé: {name: 鍵}}
    entries: {10+40: [take: [010, ON, "Cle\\u0301"], off]}
    """
    table = museum(extra=extra).do("10+40")
    assert [(card.id, card.name) for card in table.who("ann").cards[3:]] == [
        ("010", "no"),
        ("on", "1.10"),
        ("clé", "鍵"),
    ]
    assert table.text == "off"


@pytest.mark.parametrize("style", [">", "|"])
def test_a_blank_line_starts_a_paragraph_in_either_block_style(style):
    extra = f"entries:\n  10+40: {style}\n    One\n    two.\n\n    <b>Three</b>.\n"
    assert museum(extra=extra).do("10+40").news[1].paragraphs == ("One two.", "<b>Three</b>.")


@pytest.mark.parametrize("count", [1, 2, 5, 7, 12, 24])
def test_a_level_without_positions_is_laid_out_with_room_to_touch(count):
    places = ", ".join(f"{n}: {{name: Place}}" for n in range(101, 100 + count))
    door = "100: {name: Door, x: 380, y: 240}"
    text = f"levels: {{A: {{name: Hall, locations: {{{door}, {places}}}}}}}"
    points = [(at.x, at.y) for at in manuscript(text).draft.locations.values()]
    assert len(points) == count
    assert all(40 <= x <= 760 and 40 <= y <= 460 for x, y in points)
    assert all(dist(*two) >= 60 for two in combinations(points, 2))


_FILES = dict(read_folder(MUSEUM).files)
_SCRAPS = [
    "",
    "[]",
    "{}",
    "~",
    "x",
    "-1",
    "A",
    "10",
    "[[a]]",
    "{a: b}",
    "{if: first}",
    "B2",
    "1+2+3",
]


@given(st.sampled_from(["adventure.yaml", "book.yaml"]), st.randoms(use_true_random=False))
@pytest.mark.soak
def test_a_scrambled_file_gets_a_verdict_and_never_a_traceback(name, rng):
    text = _FILES[name].decode()
    values = list(re.finditer(r"(?<=[ \[{])[\w+-]+(?=[,\]}\n:])|\[[^][\n]*\]|\{[^{}\n]*\}", text))
    for value in sorted(rng.sample(values, 2), key=lambda found: -found.start()):
        text = text[: value.start()] + rng.choice(_SCRAPS) + text[value.end() :]
    report = check(read_files(Folder(tuple((_FILES | {name: text.encode()}).items()))), seconds=0)
    assert report.verdict == "not-proved" or any(p.severity == "error" for p in report.problems)
