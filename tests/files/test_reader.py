import json
from dataclasses import dataclass
from typing import Annotated, Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import Field

from tabletime.core import Library, Upload
from tabletime.files import (
    MAX_BYTES,
    FileError,
    load_chosen,
    match_name,
    read_bytes,
    read_path,
    read_text,
    spaced,
    suggestion,
)


@dataclass(frozen=True)
class Unit:
    name: str
    move_cost: int
    kind: Literal["leader", "agent"] = "agent"
    jumps: bool = False


@dataclass(frozen=True)
class Roster:
    units: tuple[Unit, ...]


CLEAN = "units:\n  - name: Éclaireur 斥候\n    move_cost: 2\n    kind: leader\n    jumps: true\n"
ROSTER = Roster((Unit("Éclaireur 斥候", 2, "leader", True),))


def problems(text, name="file.yaml", kind=Roster):
    with pytest.raises(FileError) as refused:
        read_bytes(text if isinstance(text, bytes) else text.encode(), name).parse(kind)
    return [(problem.line, problem.code) for problem in refused.value.problems], str(refused.value)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_unicode_encoding_and_line_end_reads_alike(encoding, line_end):
    data = CLEAN.replace("\n", line_end).encode(encoding)
    assert read_bytes(data, "file.yaml").parse(Roster) == ROSTER


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_a_byte_that_is_not_utf_8_is_named_with_its_line(mark):
    found, message = problems(mark + b"a: 1\n\xe9: 2")
    assert found == [(2, "encoding")]
    assert "The byte 0xE9 is not UTF-8 text." in message


def test_letter_case_stray_spaces_and_quoted_numbers_read_alike():
    text = '{"Units ": [{"NAME": " E\\u0301claireur 斥候 ", "move cost": " 2",'
    text += '"Kind": "Leader ", "jumps": "yes"}]}'
    assert read_text(text, "file.json").parse(Roster) == ROSTER


@pytest.mark.parametrize(
    ("plain", "pasted"),
    [
        ("  ", "\xa0\xa0"),
        (": ", ":\xa0"),
        ("- ", "-\xa0"),
        (": ", ":\t"),
        ("\n", "\t\n\t\n"),
        ("2\n", "2\t# dear\n"),
        ("2", "“2”"),
        ("leader", "‘Leader’"),
        ("kind", "kind\u200b"),
    ],
)
def test_what_a_web_page_or_a_word_processor_adds_reads_alike(plain, pasted):
    assert read_text(CLEAN.replace(plain, pasted), "file.yaml").parse(Roster) == ROSTER


def test_typeset_dashes_and_quotes_count_as_plain_in_names_and_numbers_but_prose_keeps_them():
    source = read_text("[\u22124, 0\u20139, “It’s\xa0late”]", "f.yaml")
    assert source.parse(tuple[int, Literal["0-9"], str]) == (-4, "0-9", "“It’s\xa0late”")
    assert match_name("“King’s Cross”", ["Kings Cross", "King's Cross"]) == "King's Cross"
    assert (spaced("“Night Train”"), spaced("“Doc” or “Al”")) == ("Night Train", "“Doc” or “Al”")


@pytest.mark.parametrize("text", ["a: Door #2 is locked.", "a: #f2a0c4", "a:\n- Room #101"])
def test_text_that_a_number_sign_would_cut_short_is_refused(text):
    found, message = problems(text)
    assert found == [(text.count("\n") + 1, "unquoted-text")]
    assert "in quotes" in message


def test_a_comment_that_is_meant_stays_a_comment():
    text = 'a: Door # 2\nb: 3 #2nd\nc: Door #red\nd: "Door #2" #3\ne: #add\n  - x\n'
    data = {"a": "Door", "b": "3", "c": "Door", "d": "Door #2", "e": ["x"]}
    assert read_text(text, "f.yaml").data == data


@pytest.mark.parametrize(
    ("typed", "lost"),
    [
        ("&c. It is locked.", '"&c."'),
        ("Press the # key to open it.", '"# key to open it."'),
        ("Press the #star key", '"#star key"'),
        ("Press # to open it.", '"# to open it."'),
        ("It is locked. # marks the spot.", '"# marks the spot."'),
        (r'"C:\new\table"', r"C:\new"),
    ],
)
def test_text_that_yaml_may_have_changed_is_read_with_a_warning(typed, lost, caplog):
    [warning] = read_text(f"a: 1\nb: {typed}\n", "f.yaml").warnings
    assert (warning.line, warning.severity) == (2, "warning")
    assert lost in warning.message
    assert "quotes" in warning.fix
    assert caplog.messages == [str(warning)]


@pytest.mark.parametrize(
    "text",
    [
        "a: Front door  # the oak one",
        "a: It is locked. # Mend this",
        "a: 3 # three of them.",
        "a: &door It is locked.\nb: *door",
        r'a: "One\nTwo\tC:\\exit"',
        r"a: 'C:\exit'",
    ],
)
def test_yaml_that_is_meant_draws_no_warning(text):
    assert read_text(text, "f.yaml").warnings == ()


@pytest.mark.parametrize(("name", "path"), [("f.yaml", r"C:\exit\backup"), ("f.json", r"\boot")])
def test_a_backslash_makes_no_control_character(name, path):
    source = read_text(f'{{"a": "{path}"}}', name)
    assert source.parse(dict[str, str]) == {"a": path}
    assert [warning.code for warning in source.warnings] == ["escape"]


def test_no_control_character_reaches_a_terminal():
    assert "\x1b" not in problems('{"\\u001b[2J": 1}', "f.json")[1]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("counters", None),
        ("cost", None),
        ("timers", None),
        ("7", None),
        ("cuont", "count"),
        ("chaptres", "chapters"),
        ("trigger", "triggers"),
        ("desc", "description"),
        ("the ned", None),
        ("ned", "end"),
    ],
)
def test_only_a_likely_slip_is_suggested(typed, meant):
    fix = suggestion(typed, ["chapters", "count", "triggers", "description", "end", "1"])
    assert fix == f'Did you mean "{meant}"?' if meant else fix.startswith("Use one of")


@pytest.mark.parametrize(
    ("text", "repair"),
    [
        ("units:\n- {name: a, move_cost:2}", "space after the colon"),
        ("name:a\nunits: []", "space after the colon"),
        ("units:\n- {name: Old, slow and deaf, move_cost: 2}", "before a comma"),
        ("units:\n- {name: a\n- {name: b}", "the { on line 2 is closed"),
        ('a: 1\nb: "open\nc: 2\n', 'Close the " on line 2'),
        ("units:\n  \u2013 name: a\n    move_cost: 2", 'a plain "-"'),
        ("```yaml\nunits: []\n```", "Remove the lines"),
        ("a: {actor} waits.", "whole text in quotes"),
        ('a: "Locked," says Bo.', "whole text in quotes"),
        ("{\\rtf1\\ansi units: []}", "as plain text"),
        (b"PK\x03\x04\xff", "as plain text"),
    ],
)
def test_a_slip_of_the_hand_gets_its_own_repair(text, repair):
    assert repair in problems(text)[1]


def test_a_wrong_length_is_told_in_plain_words():
    kind = tuple[Annotated[str, Field(min_length=1)], Annotated[list[int], Field(max_length=2)]]
    _, message = problems('a: ["", [1, 2, 3]]', kind=dict[str, kind])
    assert '"a" should have at least 1 character.' in message
    assert '"a" should have at most 2 items.' in message


def test_dense_yaml_is_refused_where_it_passes_the_limit(monkeypatch):
    monkeypatch.setattr("tabletime.files.syntax.MAX_VALUES", 10)
    assert problems("- 1\n" * 20 + "[")[0] == [(10, "too-large")]


def test_a_dense_file_of_full_size_never_reaches_the_slow_parser(monkeypatch):
    monkeypatch.setattr("ruamel.yaml.YAML", None)
    assert problems("- 1\n" * (MAX_BYTES // 4))[0] == [(50_000, "too-large")]


def test_json_is_limited_only_by_its_size():
    assert len(read_text("[" + "1," * 50_000 + "1]", "f.json").data) == 50_001


def reading(text):
    try:
        source = read_text(text, "f.yaml")
    except FileError as error:
        return [(problem.line, problem.code, problem.fix) for problem in error.problems]
    return source.data, source.line("z"), source.warnings


PADDING = "# é😀\n" * 4000
COMMON_YAML = [
    "a: &x {b: [1, '2', ~]}\nc: *x\nd: >\n  é\n  f\ne:",
    "a: Press the # key.",
    "a: Door #2",
    r'a: "C:\exit"',
    "a: b: c",
    'a: "open',
    "a: [1, 2",
    "a: !tag b",
    "a: 1\na: 2",
    "a: 1\n---",
    "a: " + "[" * 99,
    "a: &c. It\n  is.",
    "&c. a: Tea &c. and 'cake:, too'",
    "a: ['&c. b', {c:, d:}]",
]
NEWER_YAML = [
    "a: &c. [b]",
    "a: &c. b\nd: *c.",
    "a: &b &c. d",
    "a: [:b]",
    "a: [?&c.]",
    r'a: "\ud83d\ude00"',
    "a: [b:, \uf8f1]",
    r'a: [b:, "\uf8f1"]',
]


@pytest.mark.parametrize("text", [*COMMON_YAML, *NEWER_YAML, 'a: "b\u2028c"', "a: >\n  \tb"])
def test_the_quick_parser_reads_as_the_slow_one_does(text, monkeypatch):
    padded = f"{PADDING}{text}\nz: 1\n"
    with monkeypatch.context() as patched:
        if text in COMMON_YAML:
            patched.setattr("ruamel.yaml.YAML", None)
        quick = reading(padded)
    monkeypatch.setattr("tabletime.files.syntax._parsed_quickly", lambda *_: None)
    assert quick == reading(padded)


def test_sound_yaml_of_any_length_needs_no_slow_parser(monkeypatch):
    monkeypatch.setattr("ruamel.yaml.YAML", None)
    assert read_text("a: |\n \n  Text.\n", "f.yaml").data == {"a": "\nText.\n"}


def test_f17_ids_keep_their_spelling():
    source = read_text("010: on\nno: 1e3\nnull: 0x1F\n", "file.yaml")
    assert source.parse(dict[str, str]) == {"010": "on", "no": "1e3", "null": "0x1F"}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("a: 1\nb: 2\na: 3\n", "f.yaml"),
        ('{"a": 1,\n"b": 2,\n"a": 3}', "f.json"),
        ("a: 1\nb: 2\nA: 3\n", "f.yaml"),
    ],
)
def test_f17_a_duplicate_key_is_reported_with_both_lines(text, name):
    found, message = problems(text, name, dict[str, int])
    assert found == [(3, "duplicate-key")]
    assert "lines 1 and 3" in message


def test_every_fault_is_reported_with_its_line_and_a_repair():
    found, message = problems("units:\n  - nmae: Scout\n    Move cost: far\n    kind: boss\n")
    assert found == [(2, "unknown-field"), (2, "missing-field"), (3, "bad-value"), (4, "bad-value")]
    assert 'Did you mean "name"?' in message
    assert '"move_cost" should be a whole number, but it is "far"' in message


@pytest.mark.parametrize(
    ("text", "name", "line", "code", "words"),
    [
        ("units:\n\t- name: a\n", "f.yaml", 2, "syntax", "not tabs"),
        ('{"units": [],\n}', "f.json", 2, "syntax", "extra comma"),
        ("{“units”: []}", "f.json", 1, "syntax", "straight double quotes"),
        ("a: 1\nb: caf\xe9".encode("cp1252"), "f.yaml", 2, "encoding", "UTF-8"),
        ("a: 1\n---\nb: 2\n", "f.yaml", 3, "syntax", "second YAML document"),
        ("a: !!python/object:os.system x\n", "f.yaml", 1, "syntax", "tags"),
        ("a: &loop [*loop]\n", "f.yaml", 1, "syntax", "no finished"),
        ('{"a": "\\ud800"}', "f.json", 1, "encoding", "half a character"),
        (
            "units:\n- {name: a, move_cost: 1.000}\n",
            "f.yaml",
            2,
            "ambiguous",
            "more than one number",
        ),
        ("# nothing\n", "f.yaml", None, "empty", "empty"),
        ("[" * 5000, "f.yaml", 1, "too-deep", "64 deep"),
        ("[" * 100 + "]" * 100, "f.json", 1, "too-deep", "64 deep"),
        ("[" * 100_000, "f.json", None, "too-deep", "64 deep"),
        ("a" * (MAX_BYTES + 1), "f.yaml", None, "too-large", "512 KB"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_an_unreadable_file_names_the_cause(text, name, line, code, words):
    found, message = problems(text, name)
    assert found == [(line, code)] or (
        code == "syntax" and found == [(line - 1, code)] and "comma" in words
    )
    assert words in message


def test_aliases_and_merges_work_within_their_limit():
    text = "units:\n- &scout {name: a, move_cost: 1}\n- <<: *scout\n  name: b\n"
    assert read_text(text, "f.yaml").parse(Roster) == Roster((Unit("a", 1), Unit("b", 1)))


def test_an_alias_bomb_is_refused():
    levels = ["l0: &l0 [x, x]", *(f"l{n}: &l{n} [*l{n - 1}, *l{n - 1}]" for n in range(1, 40))]
    assert [code for _, code in problems("\n".join(levels))[0]] == ["too-many-aliases"]


@dataclass(frozen=True)
class Army:
    format: Literal["tabletime-army/1"]
    size: int


@pytest.mark.parametrize(
    ("named", "repair"), [("tabletime-army/2", "upgrade"), ("tabletime-case/1", "right file")]
)
def test_another_format_is_the_only_fault_reported(named, repair):
    found, message = problems(f"morale: 3\nFormat: {named}\n", kind=Army)
    assert found == [(2, "format")]
    assert repair in message


def test_an_uploads_long_name_is_cut_short_for_messages():
    assert load_chosen(Upload("x" * 5000, "aGk="), Library(), "army") == (b"hi", "x" * 100)


def test_a_comment_above_json_is_named_as_the_fault():
    found, message = problems('// exported\n{"units": []}', "file.json")
    assert found == [(1, "syntax")]
    assert "JSON has no comments" in message


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    with pytest.raises(FileError, match=r"gone\.yaml.*No such file"):
        read_path(tmp_path / "gone.yaml")
    with pytest.raises(FileError, match="a folder"):
        read_path(tmp_path)


JSON_DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text('ab"\\{'), inner, max_size=3)
    ),
)


@given(st.lists(JSON_DATA, max_size=3), st.sampled_from([None, 2]))
def test_json_reads_as_the_standard_parser_reads_it(data, indent):
    assert read_text(json.dumps(data, indent=indent), "f.json").data == data


@given(st.text("ab:-[]{},&*!|>'\"#\n 1?", max_size=30))
def test_any_text_gives_a_value_or_a_message(text):
    try:
        assert isinstance(read_text(text, "f.yaml").parse(Roster), Roster)
    except FileError as error:
        assert error.problems  # noqa: PT017
