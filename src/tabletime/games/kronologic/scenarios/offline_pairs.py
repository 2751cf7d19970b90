"""Offline Pairs: everyone has one other whom they never meet."""

from tabletime.games.kronologic.boards import BABYLON
from tabletime.games.kronologic.logic.circuit import FALSE, Bit
from tabletime.games.kronologic.logic.reading import Reading, chart, pairing
from tabletime.games.kronologic.logic.world import World
from tabletime.games.kronologic.scenarios.scenario import Level, Scenario


def read(w: World) -> Reading:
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
    return Reading(holds, [pairing("pairs", "The offline pairs", offline)], [meetings])


SCENARIO = Scenario(
    id="offline-pairs",
    title="Offline Pairs",
    board=BABYLON,
    story=(
        "The city's network knows who is near whom, and it reports six citizens who have gone "
        "dark, two by two. Partners take care never to be seen together. That care is what will "
        "give them away."
    ),
    rule="Each character has exactly one other with whom they never share a place.",
    goal="Which pairs never met?",
    ending="These never met: {pairs}.",
    read=read,
    needs="an even number of characters",
    suits=lambda board: len(board.characters) % 2 == 0,
    ours=True,
    levels=(
        Level(given=11, gold=7, silver=11, par=(4, 5)),
        Level(given=7, gold=11, silver=18, par=(6, 8)),
        Level(given=6, gold=12, silver=19, par=(8, 10)),
        Level(given=3, gold=19, silver=30, par=(10, 12)),
        Level(given=0, gold=20, silver=32, par=(12, 17)),
    ),
)
