"""The poisoning: the Detective is alone with one other character exactly once."""

from tabletime.games.kronologic.rules.boards import PARIS
from tabletime.games.kronologic.rules.logic.formula import Beat, Formula, chart, one
from tabletime.games.kronologic.rules.logic.world import World
from tabletime.games.kronologic.rules.scenarios.scenario import Level, Scenario

VICTIM = "Detective"


def read(w: World) -> Formula:
    suspects = w.others(VICTIM)
    when = {time: w.exactly(1, w.company(VICTIM, time)) for time in w.times}
    alone_with = {
        (who, time): w.all([when[time], w.together(VICTIM, who, time)])
        for who in suspects
        for time in w.times
    }
    culprit = {who: w.any(alone_with[who, time] for time in w.times) for who in suspects}
    scene = {
        place: w.any(w.all([when[time], w.at(VICTIM, time, place)]) for time in w.times)
        for place in w.places
    }
    chances = chart(
        "alone-with",
        f"Alone with the {VICTIM}",
        ("character", suspects),
        ("time", w.times),
        lambda who, time: alone_with[who, time],
        f"the {{row}} [was|was not] alone with the {VICTIM} at Time {{column}}",
    )
    beats = [
        Beat(bit, time, f"The {who} is alone with the {VICTIM}, and pours.", (who, VICTIM))
        for (who, time), bit in alone_with.items()
    ]
    answer = [
        one("character", "Who", culprit),
        one("place", "Where", scene),
        one("time", "When", when),
    ]
    return Formula(w.exactly(1, when.values()), answer, [chances], beats)


SCENARIO = Scenario(
    id="poison",
    title="The Poisoned Glass",
    board=PARIS,
    story=(
        "As the curtain fell at the opera, so did the Detective, glass in hand. He will live, but "
        "he remembers nothing. A poisoner needs a moment without witnesses, and the evening "
        "offered only one."
    ),
    rule="The Detective was alone with one other character exactly once.",
    goal="Who poisoned the Detective, where, and when?",
    ending="The {character} poisoned the Detective {place} at Time {time}.",
    read=read,
    needs=f"a character called {VICTIM}",
    suits=lambda board: VICTIM in board.characters,
    levels=(
        Level.by_par(given=8, par=(4, 5)),
        Level.by_par(given=6, par=(5, 6)),
        Level.by_par(given=6, par=(7, 8)),
        Level.by_par(given=3, par=(8, 10)),
        Level.by_par(given=0, par=(10, 12)),
    ),
)
