"""Nine Hundred Candles, played through the real engine. Spoilers."""

import math
from itertools import combinations

import pytest

from tabletime.cli.main import main
from tests.games.adventure.helpers import Table

CAST = ("odo", "wren", "mungo", "pip")
TEAMS = [team for size in (2, 3, 4) for team in combinations(CAST, size)]
MARKER_SPACING = 120
MARKER_MARGIN = 50


class Lodgers(Table):
    """Keeps together, and leaves each step to someone who can do it without a racket."""

    @classmethod
    def of_team(cls, *team):
        return cls.named("candles", *(team or ("odo", "wren")))

    def go(self, cave):
        while any(figure.level != cave for figure in self.state.team):
            if self.state.actor.level != cave:
                self.ride(cave)
            self._potter()
        return self

    def quietly(self, *steps):
        for step in steps:
            parts = step.split("+")
            while self._noisy(self.state.adventure.locations.get(parts[-1])):
                self._potter()
            for card in parts:
                if card in self.state.adventure.cards and card not in self.hand(self.turn):
                    self.give(card, self.turn)
            self.do(step)
        return self

    def bake(self):
        return self.quietly("101", "102", "10+11", "104", "12+103").go("B")

    def set_the_cake_down(self):
        self.quietly("204", "202").code(202, 858)
        return self.go("A").quietly("103", "14+15").go("C").quietly("16+301")

    def _noisy(self, place):
        cards = self.state.adventure.cards
        habits = {cards[id].symbol for id in self.hand(self.turn)} - {None}
        return place is not None and place.symbol in habits

    def _potter(self):
        """Spend the turn on something harmless: a habit combines with nothing."""
        habit, here = self.hand(self.turn)[0], self.state.actor.level
        place = next(
            id
            for id, place in self.state.adventure.locations.items()
            if place.level == here
            and not self._noisy(place)
            and id in [target.location for target in self.view.turn.targets]
        )
        self.do(f"{habit}+{place}")


@pytest.fixture(scope="module")
def adventure():
    return Lodgers.of_team().state.adventure


@pytest.mark.parametrize("team", TEAMS, ids="-".join)
def test_every_team_can_give_a_perfect_birthday(team):
    lodgers = Lodgers.of_team(*team).bake()
    lodgers.play(next(action for action in lodgers.actions if action.type == "spot"))
    lodgers.quietly("13+205", "17+203").set_the_cake_down().quietly("18+312", "19+311")
    assert lodgers.view.choice.options[0].warning is None

    result = lodgers.choose("Tickle").view.result
    assert (result.title, result.score) == ("The first treasure", 30)
    assert result.band == "The best in nine hundred years"


@pytest.mark.parametrize(
    ("step", "option", "title"),
    [("19+311", "Tickle", "Surprise!"), ("312", "Let her sleep", "The lie-in")],
)
def test_a_hasty_team_is_warned_and_gets_another_ending(step, option, title):
    lodgers = Lodgers.of_team().bake().set_the_cake_down().quietly(step)
    [chosen] = [it for it in lodgers.view.choice.options if option in it.label]
    assert "This ends the story" in chosen.warning

    result = lodgers.choose(option).view.result
    assert (result.title, result.score) == (title, 15)


@pytest.mark.parametrize("order", [("101", "102"), ("102", "101")], ids="-".join)
def test_the_book_explains_handing_over_only_when_it_is_needed(order):
    assert "Hand one over" in Lodgers.of_team().do(*order).text
    together = Lodgers.of_team().do(order[0], "103", order[1]).text
    assert "Combine the two cards" in together
    assert "Hand one over" not in together


@pytest.mark.parametrize(
    ("code", "reply"),
    [(900, "age today"), ("042", "how many years"), (942, "Take it away"), (111, "stays shut")],
)
def test_a_wrong_code_says_what_is_wrong_with_it(code, reply):
    lodgers = Lodgers.of_team().bake().quietly("202").code(202, code)
    assert reply in lodgers.text
    assert lodgers.state.holder("15") is None


def test_the_cake_is_done_only_once_the_candle_is_found():
    lodgers = Lodgers.of_team().bake().go("A").do("103")
    assert "A watched cake never rises" in lodgers.text
    assert lodgers.state.holder("14") is None


def test_grabbing_honey_makes_a_racket_and_the_gong_wakes_her():
    lodgers = Lodgers.of_team().bake().quietly("203").choose("grab")
    assert lodgers.view.alarm.level == 2

    lodgers.go("C").quietly("303").choose("tiny tap")
    assert lodgers.view.alarm.majors == 1
    assert "being thoughtful" in lodgers.text


def test_it_is_proved_with_nothing_to_report(capsys):
    with pytest.raises(SystemExit):
        main(["adventure", "check", "candles"])
    counts, verdict = capsys.readouterr().out.splitlines()
    assert counts.startswith("18 cards")
    assert verdict.startswith("proved")


def test_what_now_leads_to_an_ending():
    lodgers = Lodgers.of_team("mungo", "pip")
    lodgers.follow_advice()
    assert lodgers.view.result.title in {"The first treasure", "Surprise!", "The lie-in"}


def test_everything_has_hints_and_a_picture_of_its_own(adventure):
    assert adventure.hints.keys() == (adventure.cards.keys() - {"21"}) | adventure.numbers.keys()
    caves = {id: adventure.versions[id] for id in adventure.levels}
    groups = caves, adventure.cards, adventure.characters, adventure.endings
    pictures = [adventure.art[thing.art] for group in groups for thing in group.values()]
    assert len(set(pictures)) == len(pictures)


def test_markers_leave_room_for_a_finger(adventure):
    for id, version in adventure.versions.items():
        spots = [(adventure.locations[n].x, adventure.locations[n].y) for n in version.locations]
        assert all(min(x, y, 800 - x, 500 - y) >= MARKER_MARGIN for x, y in spots), id
        assert all(math.dist(*pair) >= MARKER_SPACING for pair in combinations(spots, 2)), id


def test_the_oven_shows_how_the_cake_is_coming_on():
    lodgers, stages = Lodgers.of_team(), {"bowl", "batter", "cake"}
    assert lodgers.drawn("A") & stages == {"bowl"}
    assert lodgers.bake().drawn("A") & stages == {"batter"}
    assert lodgers.quietly("202").code(202, 858).drawn("A") & stages == {"cake"}
    assert lodgers.go("A").quietly("103").drawn("A") & stages == set()
