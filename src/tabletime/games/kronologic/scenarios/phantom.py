"""The phantom: one character is always alone."""

from tabletime.games.kronologic.boards import PARIS
from tabletime.games.kronologic.logic.reading import Beat, Reading, chart, one
from tabletime.games.kronologic.logic.world import World
from tabletime.games.kronologic.scenarios.scenario import Level, Scenario


def read(w: World) -> Reading:
    phantom = {who: w.all(w.alone(who, time) for time in w.times) for who in w.characters}
    solitude = chart(
        "alone",
        "Who was alone",
        ("character", w.characters),
        ("time", w.times),
        w.alone,
        "the {row} [was|was not] alone at Time {column}",
    )
    beats = [
        Beat(bit, time, f"The {who} goes unseen.", (who,))
        for time in w.times
        for who, bit in phantom.items()
    ]
    answer = [one("character", "The phantom", phantom)]
    return Reading(w.exactly(1, phantom.values()), answer, [solitude], beats)


SCENARIO = Scenario(
    id="phantom",
    title="The Phantom",
    board=PARIS,
    story=(
        "Lamps go out, doors lock themselves, and a voice hums in empty rooms. Six guests signed "
        "the book tonight, and each swears to have mingled. One of them was never seen by anyone."
    ),
    rule="Exactly one character was alone at every Time.",
    goal="Who is the phantom?",
    ending="The {character} is the phantom.",
    read=read,
    levels=(
        Level(given=8, gold=6, silver=10, par=(3, 5)),
        Level(given=6, gold=8, silver=13, par=(4, 6)),
        Level(given=6, gold=10, silver=16, par=(6, 8)),
        Level(given=3, gold=12, silver=19, par=(7, 10)),
        Level(given=0, gold=14, silver=22, par=(9, 11)),
    ),
)
