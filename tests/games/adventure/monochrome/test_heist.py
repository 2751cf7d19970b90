"""The heist can be finished, each lock has one answer, and nothing gives one away."""

import math
import re
from itertools import permutations, product
from string import ascii_uppercase

import pytest

from tabletime.games.adventure.loader.library import BUILT_IN
from tabletime.games.adventure.loader.manuscript import read_manuscript
from tabletime.games.adventure.model.actions import Explore, bare
from tabletime.games.adventure.tools.check import check
from tests.games.adventure.monochrome import heist, routes
from tests.games.adventure.monochrome.heist import ANSWERS, HeistCrew

PAIR = ("chiu", "alva")


@pytest.fixture(scope="module")
def adventure():
    return HeistCrew.of_team(*PAIR).state.adventure


def told(adventure, entry):
    """The words of an entry, with its captions."""
    ops = adventure.entries[entry]
    return " ".join(getattr(op, "text", "") or getattr(op, "caption", "") for op in ops)


@pytest.mark.soak
def test_it_is_proved_with_nothing_out_of_reach_and_a_warning_before_each_loss():
    report = check(read_manuscript(BUILT_IN / "monochrome", "heist"), 60)

    assert (report.verdict, report.problems, report.unreachable) == ("proved", (), ())
    assert all(loss.warned for loss in report.points_lost)


def test_a_thorough_team_opens_every_lock_and_scores_150(adventure):
    crew = HeistCrew.of_team(*PAIR)
    heist.take_everything(crew)
    crew.choose("sell the formula")

    assert adventure.codes.keys() == ANSWERS.keys()
    assert crew.view.result.score == 150
    assert "a man in Monaco" in crew.text
    assert not {"13", "14", "32", "42", "45", "59"} & set(crew.state.cards_in_play())


@pytest.mark.parametrize(
    ("level", "number", "source", "art"),
    [("B", "204", "315", "ducts"), ("G", "757", "756", "tracks")],
)
def test_a_lock_shows_its_picture_once_that_has_been_seen_elsewhere(level, number, source, art):
    crew = HeistCrew.of_team(*PAIR)
    if level == "G":
        heist.get_clearance(crew)
        crew.walk("603", "42+704")
    else:
        crew.walk("202", "18+303").solve("201").choose("Step away")

    def pictures():
        return next(it for it in crew.scene(level).locations if it.number == number).lock.pictures

    assert pictures() == ()
    crew.walk(source)
    assert pictures() == (f"art/heist/{art}.svg",)


@pytest.mark.parametrize(
    ("dose", "epilogue"), [("Noor", "hair stays red"), ("Abara", "up and about")]
)
def test_giving_the_dose_away_costs_its_points_and_is_remembered(dose, epilogue):
    crew = HeistCrew.of_team(*PAIR)
    heist.get_clearance(crew)
    heist.find_the_truth(crew, dose)
    heist.shut_the_tubes(crew)
    heist.take_the_formula(crew)
    crew.choose("to the press")

    assert "58" not in [card.card for card in crew.view.result.cards]
    assert "58" not in [card.id for card in crew.view.result.unseen]
    assert epilogue in crew.text


def test_the_plate_takes_two_thieves_on_two_floors():
    crew = HeistCrew.of_team(*PAIR)
    heist.get_clearance(crew)
    heist.find_the_truth(crew)
    heist.shut_the_tubes(crew)

    crew.walk("373", by="chiu").choose("Hold down").hand_to("chiu")
    assert not crew.offered(Explore)
    crew.do("9+373").walk("972", by="alva")
    assert not crew.state.in_play("79")

    heist.take_the_formula(crew)
    assert crew.state.in_play("79")
    assert not crew.state.in_play("9")


def follow_advice(crew):
    """The kind of each move. No code may come before its clues."""
    kinds = []
    while not crew.match.outcome:
        assert len(kinds) < 1000
        advice = crew.advice()
        step = bare(advice.action)
        if step.type == "enter-code":
            clues = crew.state.adventure.codes[step.location].clues
            assert [id for id in clues if ("read", id) not in crew.state.facts] == []
        kinds.append(step.type)
        crew.play(advice.action, seat=advice.seat)
    assert crew.view.result.won
    return kinds


@pytest.mark.soak
@pytest.mark.parametrize("team", routes.TEAMS, ids="-".join)
def test_what_now_wins_it_with_any_team_and_little_commuting(team):
    crew = HeistCrew.of_team(*team, free_play=True)
    kinds = follow_advice(crew)

    # The first ride to a floor is what reveals it.
    reveals = len(crew.view.levels) - 1
    assert sum(kind in ("ride", "give", "wait") for kind in kinds) - reveals <= len(kinds) / 20


@pytest.mark.soak
def test_what_now_wins_it_in_turn_order():
    assert "give" in follow_advice(HeistCrew.of_team(*PAIR))


@pytest.mark.parametrize("number", ANSWERS)
def test_a_lock_has_several_clues_graded_hints_and_too_many_settings_to_try(adventure, number):
    lock = adventure.codes[number]
    settings = [
        math.perm(len(part.values), part.count) if part.count else 2 ** len(part.values)
        for part in lock.controls
    ]

    assert lock.entry_for(ANSWERS[number]) != lock.wrong
    assert len(lock.clues) >= 2
    assert len(adventure.hints[number]) >= 3
    assert not settings or math.prod(settings) >= 120


def test_one_route_reaches_the_surgeon_without_passing_charcoal(adventure):
    plan = adventure.cards["24"].text.replace("the theatre\u2019s ", "").replace("its ", "")
    shutters = {int(n): {a, b} for n, a, b in re.findall(r"(\d+), ([a-z ]+) and ([a-z ]+)\.", plan)}

    def ways(room, closed):
        if room == "window vent":
            yield []
        for number, rooms in shutters.items():
            if room in rooms and not rooms & closed:
                [onward] = rooms - {room}
                yield from ([number, *way] for way in ways(onward, closed | {room}))

    found = ways("intake", {"washroom", "linen store"})
    assert [", ".join(map(str, sorted(way))) for way in found] == [ANSWERS["204"]]


def test_one_mix_leaves_only_the_voice(adventure):
    sliders = [control.label for control in adventure.codes["757"].controls]
    noises = [re.search(rf"{name}, (.*?)\.", told(adventure, "756"))[1] for name in sliders]
    gains = {"Subtract": -1, "Off": 0, "Add": 1}

    def is_clean(mix):
        level = dict(zip(sliders, map(gains.get, mix), strict=True))
        left = (
            sum(gain for gain, heard in zip(level.values(), noises, strict=True) if noise in heard)
            for noise in ("fan", "clock", "pump", "rain", "elevator")
        )
        return level["Door"] + level["Gallery"] > 0 and not any(left)

    assert ["; ".join(mix) for mix in product(gains, repeat=6) if is_clean(mix)] == [ANSWERS["757"]]


def test_one_order_of_the_worn_keys_plays_the_tune(adventure):
    assert "thin on 2, 4, 5 and 9, and worn twice as deep on 7" in told(adventure, "803")
    assert "down, up, down, up, up, and it ends on the note it began" in told(adventure, "801")

    tunes = {
        f"{a}{b}{c}{d}{e}{f}"
        for a, b, c, d, e, f in permutations((2, 4, 5, 7, 7, 9))
        if a > b < c > d < e < f == a and a - b == c - d
    }
    assert tunes == {ANSWERS["803"]}


def test_the_knocks_spell_the_word_on_the_cat_s_square(adventure):
    square = list(dict.fromkeys("MARMALADE" + ascii_uppercase.replace("Q", "")))
    counts = ["one", "two", "three", "four", "five"]
    knocks = re.findall(r"\b(\w+) and (\w+)\.", told(adventure, "ferret-knocks").lower())

    word = "; ".join(square[counts.index(row) * 5 + counts.index(column)] for row, column in knocks)
    assert word == ANSWERS["252"]


def test_nobody_says_ovin_s_name_before_the_players_do():
    crew = HeistCrew.of_team(*PAIR)
    heist.get_clearance(crew)
    crew.walk("314", "801").solve("316").walk("35+106", "152", "154", "603", "42+704").solve("757")
    crew.walk("107", "13+206", "902", "21+901", "906", "32+906", "65+906", "48+906")
    assert "Corvin" not in repr(crew.match.events(None))

    crew.enter(ANSWERS["906"].replace("In a car", "Abroad"), at="906")
    assert crew.view.chapter == 2
    assert "Corvin" in crew.solve("906").text
