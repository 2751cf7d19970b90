"""The phantom: one character is always alone."""

from tabletime.games.kronologic.rules.boards import PARIS
from tabletime.games.kronologic.rules.logic.formula import Beat, Formula, chart, one
from tabletime.games.kronologic.rules.logic.world import World
from tabletime.games.kronologic.rules.scenarios.scenario import Level, Scenario


def read(w: World) -> Formula:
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
    return Formula(w.exactly(1, phantom.values()), answer, [solitude], beats)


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
        Level.by_par(given=8, par=(4, 5)),
        Level.by_par(given=6, par=(5, 7)),
        Level.by_par(given=6, par=(7, 9)),
        Level.by_par(given=3, par=(8, 11)),
        Level.by_par(given=0, par=(10, 13)),
    ),
)
