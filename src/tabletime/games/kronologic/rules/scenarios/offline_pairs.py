"""Offline Pairs: everyone has one other whom they never meet."""

from itertools import combinations

from tabletime.games.kronologic.model.case import Medals
from tabletime.games.kronologic.rules.boards import BABYLON
from tabletime.games.kronologic.rules.logic.circuit import FALSE, Bit
from tabletime.games.kronologic.rules.logic.formula import Beat, Formula, chart, pairing
from tabletime.games.kronologic.rules.logic.world import World
from tabletime.games.kronologic.rules.scenarios.scenario import Level, Scenario


def read(w: World) -> Formula:
    def met(one: str, other: str) -> Bit:
        return w.any(w.together(one, other, time) for time in w.times)

    offline = {
        who: {other: FALSE if other == who else -met(who, other) for other in w.characters}
        for who in w.characters
    }
    holds = w.all(w.exactly(1, offline[who].values()) for who in w.characters)
    meetings = chart(
        "met",
        "Who met whom",
        ("character", w.characters),
        None,
        met,
        "the {row} and the {column} [met|never met]",
    )
    beats = [
        Beat(
            w.all([w.together(a, b, time), *(-w.together(a, b, t) for t in range(1, time))]),
            time,
            f"The {a} meets the {b}.",
            (a, b),
        )
        for time in w.times
        for a, b in combinations(w.characters, 2)
    ]
    return Formula(holds, [pairing("pairs", "The offline pairs", offline)], [meetings], beats)


SCENARIO = Scenario(
    id="offline-pairs",
    title="Offline Pairs",
    board=BABYLON,
    story=(
        "The city's network knows who is near whom, and it reports six citizens who have gone "
        "dark, two by two. Partners take care never to be seen together. That care is what will "
        "give them away."
    ),
    rule="Every character avoids exactly one other: the two never share a place.",
    goal="Which pairs never met?",
    ending="These never met: {pairs}.",
    read=read,
    needs="an even number of characters",
    suits=lambda board: len(board.characters) % 2 == 0,
    ours=True,
    even=True,
    levels=(
        Level(given=10, par=(4, 5), medals=Medals(7, 11)),
        Level(given=7, par=(6, 8), medals=Medals(11, 18)),
        Level(given=6, par=(8, 10), medals=Medals(12, 19)),
        Level(given=3, par=(10, 13), medals=Medals(19, 30)),
        Level(given=0, par=(13, 17), medals=Medals(20, 32)),
    ),
)
