from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, reject, settings
from hypothesis import strategies as st

import tabletime
from tabletime import BadInput
from tabletime.core import Library
from tabletime.core.start import read_options
from tabletime.files import FileError
from tabletime.games.chronos.game import GAME
from tabletime.games.chronos.loader.file import BUILT_IN
from tabletime.games.chronos.model.setup import Era, UnitType
from tests.games.chronos.helpers import played, setup_of, upload, variant

SAMPLE = Path(__file__).with_name("fixtures") / "variant-1.yaml"
TEXT = SAMPLE.read_text(encoding="utf-8")


def labels(**options):
    return GAME.plan(read_options(GAME, options), Library()).labels


def refusal(file):
    with pytest.raises(FileError) as refused:
        setup_of(variant=file)
    return [str(problem) for problem in refused.value.problems]


def test_a_file_sets_every_part_of_the_game():
    setup = setup_of(variant=upload(TEXT))
    assert setup.eras[0] == Era("Mocha", tl=-1, vp=2, re=3, copies=6, art="egypt")
    assert setup.units[2] == UnitType("Regular", 3, 2, jumps=True, joins_leader=True)
    assert (setup.targets, setup.hand_size, setup.tiles_per_player) == ((14, 12, 10), 4, 2)
    assert (setup.portal, setup.die, setup.round_cap) == ("field", "0-9", 60)
    assert (len(setup.tiles), setup.change_control) == (17, True)
    easy = setup_of(variant=upload(TEXT), scenario="easy", target="suggested")
    assert (len(easy.tiles), easy.targets) == (13, (7, 7, 7))


def test_the_tables_options_override_the_files_defaults():
    setup = setup_of(variant=upload(TEXT), change_control=False, portal="anywhere")
    assert (setup.change_control, setup.portal, setup.die) == (False, "anywhere", "0-9")


def test_a_fixed_crew_starts_without_being_chosen():
    match = played(["random"] * 3, until="crews", variant=str(SAMPLE), round_cap=1)
    crews = [event.units for event in match.events(None) if event.type == "crew-chosen"]
    assert match.outcome, "there was no crews phase to stop at"
    assert crews == [("Barista", "Regular")] * 3


def test_what_a_file_leaves_out_is_standard():
    assert setup_of(variant=variant("")) == replace(setup_of(), variant="Mine")


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + TEXT.replace("\n", "\r\n").encode(),
        TEXT.encode("utf-16"),
        TEXT.replace("é", "e\u0301"),
        TEXT.replace("[Barista, Regular]", "['barista ', REGULAR]").replace("[Mocha", "[MOCHA"),
        TEXT.replace("vp: 2", 'VP: " 2"').replace("hand_size", "Hand size"),
        TEXT.replace("true", "yes").replace("portal: field", "portal: Field"),
    ],
    ids=["bom-crlf", "utf-16", "accents", "names", "fields", "words"],
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(data):
    assert setup_of(variant=upload(data)) == setup_of(variant=upload(TEXT))


def test_non_breaking_spaces_in_names_read_as_plain_ones():
    def setup(gap):
        text = TEXT.replace("Mocha", f"Old{gap}Mocha").replace("Regular", f"Old{gap}Hand")
        return setup_of(variant=upload(text), scenario="easy")

    assert setup("\u00a0") == setup("\u202f") == setup(" ")
    assert (setup("\u00a0").eras[0].name, setup("\u00a0").crew[1]) == ("Old Mocha", "Old Hand")
    titled = upload("format: tabletime-chronos/1\nname: My\u00a0Own\ntarget: 9")
    assert labels(variant=titled)[0] == "My Own"


def test_the_lobby_tells_the_target_in_points():
    assert "First to 22 points" in labels()
    assert "First to 1 point" in labels(target=1)
    assert "First to 13/11/9 points with 3/4/5 players" in labels(
        scenario="easy", target="suggested"
    )


def test_f17_names_keep_their_spelling():
    text = TEXT.replace("Mocha", "010").replace("Wien", "no").replace("Regular", "on")
    setup = setup_of(variant=upload(text))
    assert ([era.name for era in setup.eras[:2]], setup.crew[1]) == (["010", "no"], "on")


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (
            "chronos/1",
            "chronos/2",
            ':1: error[format]: The format is "tabletime-chronos/2", and this version reads',
        ),
        ("{3: 14, ", "{", ':4: error[bad-value]: "target": give a target for exactly 3, 4 and 5'),
        ("4: 12", "4: many", ':4: error[bad-value]: "target": write a whole number'),
        (
            "hand_size",
            "hand_sise",
            ':5: error[unknown-field]: "hand_sise" is no field here. Did you',
        ),
        ("timewarps: 1", "hand_size: 5", ":7: error[duplicate-key]"),
        ("player: 2", "player: 4", ":9: error[small-pool]: The pool has 17 tiles"),
        ("[Barista,", "[Barrista,", ':8: error[unknown-unit]: The crew has "Barrista"'),
        ("[Barista,", "[Owner,", ":8: error[leader-in-crew]"),
        ("[Barista,", "[Regular, Regular,", ":8: error[large-crew]"),
        ("vp: 2", "vp: lots", ':12: error[bad-value]: "vp" should be a whole number'),
        ("copies: 4", "copies: 4000", ':25: error[bad-value]: "copies" should be less than'),
        ("    re: 5\n", "", ':16: error[missing-field]: "re" is missing.'),
        ("name: 東京", "name: mocha", '"mocha" is used twice. The first is on line 10.'),
        ("name: 東京", "name: Time Warp", ":21: error[reserved-name]"),
        ("    controls: true\n    leader", "    leader", ":30: error[idle-influence]"),
        ("    leader: true\n", "", ":41: error[no-leader]"),
        ("tl: 0", "tl: 7", ":9: error[unplayable-mix]"),
        ("[Mocha, Wien]", "[Mocha, Wein]", ":44: error[unknown-era]"),
        ("[Mocha, Wien]", "[Mocha]", ":44: error[small-pool]: In the easy scenario"),
    ],
)
def test_a_faulty_file_is_refused_with_file_line_and_cause(old, new, expected):
    (problem,) = refusal(upload(TEXT.replace(old, new)))
    assert problem.startswith("mine.yaml:")
    assert expected in problem


def test_several_faults_are_reported_together():
    units = "units:\n  - {name: Statue, count: 2, movement: 0}"
    codes = [problem.split("[")[1].split("]")[0] for problem in refusal(variant(units))]
    assert sorted(codes) == ["large-crew", "no-control", "no-movement"]


def test_a_target_above_the_points_in_the_pool_is_a_warning():
    assert "Warning: the target of 160 is above the 159 points in the pool" in labels(target=160)
    assert not any("Warning" in label for label in labels(target=159))


@pytest.mark.parametrize("target", [0, "many", 2.5])
def test_a_bad_target_gets_one_plain_message(target):
    with pytest.raises(BadInput, match="chronos: target: write a whole number"):
        labels(target=target)


def test_a_path_is_read_only_on_the_callers_own_machine():
    assert tabletime.new_match("chronos", options={"variant": str(SAMPLE)}).view(0).map_size == 6
    with pytest.raises(BadInput, match="no variant"):
        labels(variant=str(SAMPLE))


def test_a_variant_without_an_easy_scenario_says_so():
    with pytest.raises(BadInput, match="no easy scenario"):
        labels(variant="Deep Time", scenario="easy")


@pytest.mark.parametrize("id", BUILT_IN)
def test_a_built_in_variant_is_offered_and_plays_to_its_target(id):
    assert id in [entry.id for entry in GAME.catalogue(Library()).variants]
    assert played(["medium"] * 4, variant=id).outcome.reason == "target"


ERAS = st.lists(st.tuples(*(st.integers(0, n) for n in (3, 5, 14, 8))), min_size=2, max_size=6)
UNITS = st.lists(
    st.tuples(st.integers(0, 4), st.integers(0, 6), *[st.booleans()] * 4), min_size=1, max_size=3
)


@settings(max_examples=15, suppress_health_check=list(HealthCheck))
@given(ERAS, UNITS, st.integers(0, 12), st.integers(0, 2), st.sampled_from(["field", "here"]))
def test_any_variant_is_refused_or_plays_to_an_end(eras, units, timewarps, crew, portal):
    lines = [f"timewarps: {timewarps}", f"crew: {crew}", "tiles_per_player: 2", "eras:"]
    for n, (tl, vp, re, copies) in enumerate(eras):
        lines.append(f"- {{name: E{n}, tl: {tl}, vp: {vp}, re: {re}, copies: {copies}}}")
    lines += ["units:", "- {name: Boss, count: 2, movement: 0, controls: yes, leader: yes}"]
    for n, (movement, influence, controls, jumps, joins, leader) in enumerate(units):
        lines.append(
            f"- {{name: U{n}, count: 2, movement: {movement}, influence: {influence * controls}, "
            f"controls: {controls}, jumps: {jumps}, joins_leader: {joins}, leader: {leader}}}"
        )
    options = {"variant": variant("\n".join(lines)), "portal": portal, "round_cap": 5}
    try:
        labels(**options)
    except FileError:
        reject()
    assert played(["hard", "medium", "easy", "random"], **options).outcome.reason != "unplayable"


def extension(body, base="standard"):
    """Its own lines begin at line 4."""
    return upload(f"format: tabletime-chronos/1\nname: Mine\nextends: {base}\n{body}")


@pytest.mark.parametrize("id", BUILT_IN)
def test_an_extension_that_changes_nothing_is_its_base(id):
    assert setup_of(variant=extension("", id)) == replace(setup_of(variant=id), variant="Mine")


def test_an_extension_adds_changes_and_leaves_out():
    file = extension(
        "eras:\n- {name: Moon Base, tl: 13, vp: 8, re: 9, text: Cold and far.}\n"
        "- {Name: ROME, VP: 9}\n"
        "units:\n- {name: Spy, count: 2, movement: 3, text: Quiet.}\n- {name: agent, count: 2}\n"
        "without: [explorer, Prehistory]\ndefaults: {die: 0-9}"
    )
    setup, standard = setup_of(variant=file), setup_of()
    assert [era.tl for era in setup.eras] == list(range(2, 14))
    assert setup.era["Rome"] == replace(standard.era["Rome"], vp=9)
    assert (setup.eras[-1].text, setup.units[-1].text) == ("Cold and far.", "Quiet.")
    assert [(u.name, u.count) for u in setup.units] == [("Leader", 1), ("Agent", 2), ("Spy", 2)]
    assert (setup.targets, setup.die, setup.round_cap) == ((22, 22, 22), "0-9", 100)


def test_an_extension_has_its_bases_easy_scenario_while_that_can_be_played():
    easy = setup_of(variant=extension("eras: [{name: Rome, vp: 9}]"), scenario="easy")
    assert (len(easy.eras), easy.era["Rome"].vp, easy.targets) == (5, 9, (15, 15, 15))
    with pytest.raises(BadInput, match="no easy scenario"):
        setup_of(variant=extension("tiles_per_player: 5"), scenario="easy")


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        (extension("", "standrd"), ':3: error[bad-value]: "extends" should be'),
        (extension("eras:\n- {name: Moon, tl: 13, vp: 8}"), ':5: error[missing-field]: "re"'),
        (extension("eras:\n- {name: Rome}\n- {name: rome}"), ":6: error[duplicate-name]"),
        (extension("without: [Rom]"), ':4: error[unknown-name]: "Standard" has no era or unit'),
        (extension("eras: [{name: Rome}]\nwithout: [Rome]"), ":5: error[duplicate-name]"),
        (extension("hand_size: 4\ntiles_per_player: 8"), ":5: error[small-pool]"),
        (variant("hand_size: 4\ntiles_per_player: 8"), ":5: error[small-pool]"),
        (
            extension("hand_size: 4\nwithout: [Rome, Acre, Venice]", "silk-road"),
            ":5: error[small-pool]",
        ),
        (
            variant("eras:\n- {name: Moon, tl: 13, vp: 8, re: 9}"),
            ":4: error[small-pool]: The pool has 5 tiles, and the map for 5 players needs 15. "
            '"eras" replaces the whole timeline',
        ),
    ],
)
def test_a_fault_in_a_small_variant_is_on_the_line_to_change(file, expected):
    (problem,) = refusal(file)
    assert expected in problem


def test_the_sample_extension_reads():
    setup = setup_of(variant=upload(SAMPLE.with_name("extension-1.yaml").read_bytes()))
    assert (setup.eras[-1].name, len(setup.eras), setup.unit["Agent"].count) == ("Moon Base", 13, 3)


def test_the_command_writes_out_a_variant_and_overwrites_nothing(cli, tmp_path):
    file = tmp_path / "mine.yaml"
    assert cli("chronos", "variant", "Silk Road", "--out", file)[0] == 0
    assert setup_of(variant=upload(file.read_bytes())) == setup_of(variant="silk-road")
    status, _, err = cli("chronos", "variant", "--out", file)
    assert (status, "there already" in err, "Silk" in file.read_text()) == (2, True, True)
    assert "name: Standard" in cli("chronos", "variant")[1]
