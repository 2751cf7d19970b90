"""The ways through the tower. Spoilers, in order."""

from itertools import combinations

CAST = ("chiu", "john", "ramon", "alva")
TEAMS = [team for size in (2, 3, 4) for team in combinations(CAST, size)]


def get_clearance(crew):
    crew.walk("202", "404", "17+29", "30+204", "412", "31+102")


def fetch_the_tape(crew):
    crew.walk("603", "42+704", "756").choose("Play the tape")


def find_the_truth(crew):
    fetch_the_tape(crew)
    crew.walk("107", "13+206", "21+901").choose("Press the button")
    crew.walk("48+906")


def open_the_basements(crew):
    crew.walk("18+303").enter(87, at="316").walk("35+106")


def take_the_formula(crew):
    crew.walk("353").choose("bare-handed")
    crew.walk("972")


def hurry_to_the_reactor(crew):
    get_clearance(crew)
    find_the_truth(crew)
    open_the_basements(crew)


def set_the_charges(crew):
    crew.walk("906", "63+101", "64+911")


def take_everything(crew):
    """Every card that scores, with the alarm never raised. It stops at the last choice."""
    first, second = crew.names[:2]

    # Chapter 1: the cat, the watch, the security office and Gerald's computer.
    crew.walk("104", "10+11", "12+203", "107", "13+206", "205", "105")
    crew.walk("202", "18+303", "312", "314", "315", "316", "403", "28+311", "405")
    crew.enter(86, at="201").choose("network watch").choose("Step away")
    crew.walk("25+201").choose("Copy the virus").choose("Step away")
    crew.walk("404", "17+29", "30+204", "412", "31+102")

    # Chapter 2: the laboratories, and a blood sample with a friend standing by.
    crew.walk("502", "34+602", "504", "38+501", "39+704", "26+704", "37+107")
    crew.hand_to(second, "40").walk("701", by=first).walk("40+701", by=second)
    crew.walk("14+44", by=first)
    crew.walk("703").choose("SUBJECTS")
    crew.walk("801", "802", "803").choose("pedal")

    # The basements are open to anyone who has read the safe's two notes.
    crew.enter(87, at="316").walk("35+106", "154", "57+65", "66+151")
    crew.walk("54+252", "253", "19+253", "777", "56+89", "19+68", "70+153")
    fetch_the_tape(crew)
    crew.walk("902", "61+80", "21+901", "906", "48+906")

    # Chapter 3: full power wakes the sequencer as well as the core.
    crew.walk("12+351", "354", "69+72", "59+353").choose("in the suit")
    crew.walk("32+661", "45+661", "76+661", "972")
