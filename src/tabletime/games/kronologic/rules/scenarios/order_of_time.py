"""The Order of Time: the tiles are shuffled, and K2 holds only in their true order."""

from tabletime.games.kronologic.model.case import Medals
from tabletime.games.kronologic.rules.boards import BABYLON
from tabletime.games.kronologic.rules.logic.circuit import TRUE
from tabletime.games.kronologic.rules.logic.formula import Formula, chart, sequence
from tabletime.games.kronologic.rules.logic.world import World
from tabletime.games.kronologic.rules.scenarios.scenario import Level, Scenario


def read(w: World) -> Formula:
    order = [{time: w.came(step, time) for time in w.times} for step in w.times]
    neighbours = chart(
        "neighbours",
        "Neighbours",
        ("time", w.times),
        None,
        w.neighbours,
        "Times {row} and {column} [were|were not] neighbours",
    )
    steps = chart(
        "order",
        "The true order",
        ("step", w.times),
        ("time", w.times),
        w.came,
        "Time {column} [came|did not come] {row}",
    )
    answer = sequence("order", "The true order", "time", order, start=(1,))
    # `shuffled` below says all there is to say: the world's own laws do the rest.
    return Formula(TRUE, [answer], [neighbours, steps])


SCENARIO = Scenario(
    id="order-of-time",
    title="The Order of Time",
    board=BABYLON,
    story=(
        "A surge has struck the great clock, and the archive has filed one day's hours in the "
        "wrong order. Only the dawn is certain. Nobody crosses Babylon in a single step, so "
        "footsteps can put the day together again."
    ),
    rule=(
        "The Times are shuffled, but Time 1 came first. Everyone moves to an adjacent place "
        "in the true order, not the printed one."
    ),
    goal="In what order did the Times really come?",
    ending="The Times came in the order {order}.",
    read=read,
    needs="three Times",
    suits=lambda board: board.times >= 3,
    ours=True,
    shuffled=True,
    levels=(
        Level(given=11, par=(7, 9), medals=Medals(14, 22)),
        Level(given=8, par=(9, 11), medals=Medals(15, 24)),
        Level(given=6, par=(11, 13), medals=Medals(16, 26)),
        Level(given=3, par=(13, 15), medals=Medals(18, 29)),
        Level(given=3, par=(15, 17), medals=Medals(21, 34)),
    ),
)
