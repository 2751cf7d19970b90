"""The way through the heist. Spoilers, in order."""

import tabletime
from tests.games.adventure.monochrome.crew import Crew

ANSWERS = {
    "201": "A; L; I; B; I",
    "204": "1, 4, 6, 9, 11",
    "311": "Striped, Dotted, Braided, Plain, Ribbed",
    "316": "5; 8; 2; 7",
    "757": "Subtract; Add; Off; Off; Add; Subtract",
    "803": "729457",
    "252": "S; U; N; R; I; S; E",
    "906": "Iris\u2019s brother; A finder\u2019s fee; In a car",
    "351": "Friday, Monday, Wednesday, Thursday",
    "352": "Blue; Pink; Yellow; Green; Pink",
    "353": "North; Well; Roof; 4",
    "972": "Orange, Blue, Yellow, Red, Violet, Green",
}


class HeistCrew(Crew):
    @classmethod
    def of_team(cls, *team, free_play=False):
        options = {"mode": "heist", "team": team, "free_play": free_play}
        return cls(tabletime.new_match("adventure", seats=len(team), seed=0, options=options))

    def solve(self, number):
        return self.enter(ANSWERS[number], at=number)


def get_clearance(crew):
    crew.walk("202", "18+303", "403", "28+311").solve("311")
    crew.solve("201").choose("network watch").choose("Step away").solve("204")
    crew.walk("404", "17+29", "30+204", "412", "31+102")


def find_the_truth(crew, dose="Seal"):
    crew.walk("801").solve("803").choose(dose)
    crew.walk("603", "42+704").solve("757")
    crew.walk("107", "13+206", "902", "21+901", "48+906").solve("906")
    crew.solve("316").walk("35+106")


def shut_the_tubes(crew):
    crew.solve("352").solve("353").choose("Leave it")
    crew.walk("59+353").choose("in the suit").solve("972")


def take_the_formula(crew):
    holder, taker = crew.names[:2]
    crew.walk("373", by=holder).choose("Hold down")
    crew.walk("972", by=taker)


def take_everything(crew):
    """Every card that scores, and every lock. It stops at the last choice."""
    first, second = crew.names[:2]
    get_clearance(crew)
    crew.walk("205", "312", "314", "315", "25+201").choose("Copy the virus").choose("Step away")
    find_the_truth(crew)
    crew.walk("104", "10+11", "12+203", "253", "19+253", "777", "19+68", "70+153")
    crew.walk("54+252").solve("252").solve("351")
    crew.walk("802", "154", "57+65", "66+151", "354", "69+72")
    crew.walk("504", "38+501", "39+704", "26+704", "37+107")
    crew.hand_to(second, "40").walk("701", by=first).choose("Sit").walk("40+701", by=second)
    crew.walk("14+44", by=first)
    shut_the_tubes(crew)
    crew.walk("32+661", "45+661", "61+661")
    take_the_formula(crew)
