"""What goes wrong in Monochrome Inc., and how a team is warned or gets out of it."""

import pytest

from tests.games.adventure.monochrome import routes
from tests.games.adventure.monochrome.crew import Crew


@pytest.fixture
def crew():
    """Chiu and Alva, at the start of chapter 2."""
    crew = Crew.of_team("chiu", "alva")
    routes.get_clearance(crew)
    return crew


def warning(crew, label):
    [option] = [option for option in crew.view.choice.options if label in option.label]
    return option.warning


@pytest.mark.parametrize(
    ("name", "location", "blunder", "card"),
    [
        ("alva", "103", "log you in", "16"),
        ("ramon", "201", "reset", "15"),
        ("john", "206", "Climb", "20"),
        ("chiu", "703", "lens", "46"),
    ],
)
def test_a_blunder_doubles_only_its_own_characters_handicap(name, location, blunder, card):
    crew = Crew.of_team(*routes.CAST)
    routes.get_clearance(crew)
    other = next(other for other in routes.CAST if other != name)

    crew.walk(location, by=other).choose(blunder)
    assert not crew.state.in_play(card)

    crew.walk(location, by=name).choose(blunder)
    assert card in crew.hand(name)


@pytest.mark.parametrize(
    ("specialist", "location", "clue"),
    [
        ("alva", "201", "sticky-note man"),
        ("ramon", "316", "Eighty-something"),
        ("chiu", "405", "blue gas"),
        ("john", "601", "Antwerp"),
    ],
)
def test_a_specialist_gets_a_plainer_clue(specialist, location, clue):
    crew = Crew.of_team(*routes.CAST)
    if location != "405":
        routes.get_clearance(crew)
        crew.walk("18+303")
    other = next(other for other in routes.CAST if other != specialist)

    assert clue not in crew.walk(location, by=other).text
    if crew.view.choice:
        crew.choose("Leave")
    assert clue in crew.walk(location, by=specialist).text


def test_half_a_password_earns_a_nudge():
    crew = Crew.of_team("chiu", "alva").enter(63, at="201")
    assert "Now add the other" in crew.text
    assert crew.view.choice is None


def test_a_gassed_teammate_sleeps_until_the_elevator_brings_air():
    crew = Crew.of_team("chiu", "alva")
    crew.walk("202", "404", "17+29", by="chiu").walk("401", by="alva").do("30+204")
    assert "sleep" in warning(crew, "anyway")

    crew.choose("anyway")
    assert "33" in crew.hand("alva")
    assert crew.turn == "chiu"

    crew.ride("D")
    assert "33" not in crew.hand("alva")


def test_a_captive_with_nothing_to_pour_is_freed_by_the_major_alarm(crew):
    crew.walk("701", by="chiu")
    for _ in range(4):
        crew.loiter().idle()
    assert "43" in crew.hand("chiu")

    crew.loiter()
    assert "43" not in crew.hand("chiu")
    assert crew.view.alarm.majors == 1


def test_a_captive_with_a_scalpel_escapes_and_keeps_the_sample(crew):
    crew.walk("403").walk("701", by="chiu", holding=["28"]).walk("28+45", "43+85", by="chiu")
    assert crew.state.version("G") == "Q"
    assert {"43", "85"} & set(crew.hand("chiu")) == {"85"}


def test_water_cures_an_acid_burn_and_gives_the_bottle_back(crew):
    crew.walk("504", "37+107").walk("501", by="alva").choose("Snatch")
    assert {"36", "78"} <= set(crew.hand("alva"))

    crew.walk("36+40", by="alva")
    assert {"36", "37", "40", "78"} & set(crew.hand("alva")) == {"37"}


def test_a_second_visit_does_not_duplicate_the_bottle_or_the_cat(crew):
    routes.open_the_basements(crew)
    crew.walk("504", "37+107", "504", "104", "10+11", "12+203", "253", "19+68", "12+203")
    assert {"19", "37", "40", "70"} & set(crew.state.cards_in_play()) == {"40", "70"}


def test_opening_the_barrier_warns_of_the_plant(crew):
    crew.walk("107", "13+206", "21+901")
    assert "worth points" in warning(crew, "Press")

    crew.choose("Not yet").walk("902", "21+901")
    assert crew.state.version("I") == "J"


def test_shorting_the_unused_chair_warns_of_the_sample(crew):
    crew.walk("504", "37+107", "40+701")
    assert "worth points" in warning(crew, "Pour")

    crew.choose("Leave")
    assert crew.state.version("G") == "G"
    assert crew.state.in_play("40")


def test_spending_the_dose_warns_of_its_price(crew):
    crew.walk("803").choose("pedal").walk("902", "58+61")
    assert "10 points" in warning(crew, "Give")

    crew.choose("Keep")
    assert crew.state.in_play("58")


def test_the_overload_warns_until_the_virus_is_copied(crew):
    routes.find_the_truth(crew)
    routes.open_the_basements(crew)
    crew.walk("803").choose("pedal").walk("59+353")
    assert "virus" in warning(crew, "wheel")

    crew.choose("Leave").walk("315", "25+201").code(201, 86)
    crew.choose("Copy the virus").choose("Step away").walk("59+353")
    assert warning(crew, "wheel") is None


def test_a_second_visit_does_not_repeat_a_discovery(crew):
    routes.open_the_basements(crew)
    finds = "104 107 205 312 314 315 403 415 502 504 601 603 801 802 902 154 253"
    for location in finds.split():
        discovery = crew.walk(location).text[:60]
        assert discovery not in crew.walk(location).text, location


def test_whatever_will_not_short_the_chair_points_to_what_will(crew):
    crew.walk("104", "10+11", "18+303", "312", "504", "38+501")
    for card in ("12", "26", "39"):
        assert "Water would do" in crew.walk(f"{card}+701").text, card


def test_a_clue_that_is_no_longer_needed_takes_nothing_else_with_it(crew):
    routes.open_the_basements(crew)
    assert "Attempt 212" in crew.walk("502").text

    crew.walk("315").enter(86, at="201").choose("Step away").walk("205")
    crew.walk("25+201").choose("Copy the virus").choose("Step away").walk("54+252", "603")
    held = set(crew.state.cards_in_play())
    assert {"22", "42"} <= held
    assert not {"23", "24", "27", "34", "41"} & held


def mark(crew, level, number):
    return next(at.mark for at in crew.scene(level).locations if at.number == number)


def test_a_place_solved_with_a_card_is_no_longer_lit_as_unexplored(crew):
    crew.walk("107", "13+206")

    assert mark(crew, "B", "206") == "explored"


def test_a_place_where_a_card_worked_stays_lit_while_it_has_more_to_give(crew):
    crew.walk("504", "37+107")

    assert crew.state.in_play("40")
    assert mark(crew, "A", "107") == "unexplored"


def test_the_computer_lets_go_when_stepping_away_is_all_that_is_left(crew):
    crew.enter(86, at="201").choose("network watch").choose("mail")

    assert crew.view.choice is None
