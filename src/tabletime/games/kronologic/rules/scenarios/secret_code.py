"""The Secret Code: four symbols, each seen by exactly four characters at once."""

from tabletime.games.kronologic.model.case import Medals
from tabletime.games.kronologic.rules.boards import BABYLON
from tabletime.games.kronologic.rules.logic.formula import Beat, Formula, chart, sequence
from tabletime.games.kronologic.rules.logic.world import World
from tabletime.games.kronologic.rules.scenarios.scenario import Level, Scenario

WITNESSES = 4
LENGTH = 4


def read(w: World) -> Formula:
    symbols = w.board.symbols
    fires = {
        (time, symbol): w.exactly(WITNESSES, [w.sees(who, time, symbol) for who in w.characters])
        for time in w.times
        for symbol in symbols
    }
    fired = [w.any(fires[time, symbol] for symbol in symbols) for time in w.times]
    holds = w.all(
        [w.exactly(LENGTH, fired)]
        + [-w.at_least(2, [fires[time, symbol] for symbol in symbols]) for time in w.times]
        + [-w.at_least(2, [fires[time, symbol] for time in w.times]) for symbol in symbols]
    )
    code = [
        {
            symbol: w.any(
                w.all([fires[time, symbol], w.exactly(earlier, fired[: time - 1])])
                for time in w.times
            )
            for symbol in symbols
        }
        for earlier in range(LENGTH)
    ]
    firings = chart(
        "fires",
        "Which symbol fired",
        ("time", w.times),
        ("symbol", symbols),
        lambda time, symbol: fires[time, symbol],
        "the {column} [fired|did not fire] at Time {row}",
    )
    showing = {s: tuple(p.name for p in w.board.places if s in p.symbols) for s in symbols}
    beats = [
        Beat(bit, time, f"Four see the {symbol}, and it fires.", places=showing[symbol])
        for (time, symbol), bit in fires.items()
    ]
    return Formula(holds, [sequence("code", "The code", "symbol", code)], [firings], beats)


SCENARIO = Scenario(
    id="secret-code",
    title="The Secret Code",
    board=BABYLON,
    story=(
        "Under the hanging gardens stands a vault that no engineer has opened. Last night it "
        "chimed four times, as six citizens wandered the city above. Its lock listens to what "
        "people see."
    ),
    rule=(
        "A symbol fires when exactly 4 characters see it at one Time. Four Times fire one symbol "
        "each, the others none. No symbol fires twice."
    ),
    goal="Which four symbols fired, in Time order?",
    ending="The code is {code}.",
    read=read,
    needs="four characters, four Times and four symbols",
    suits=lambda board: (
        len(board.characters) >= WITNESSES and min(board.times, len(board.symbols)) >= LENGTH
    ),
    levels=(
        Level(given=14, par=(5, 7), medals=Medals(9, 14)),
        Level(given=10, par=(7, 9), medals=Medals(13, 21)),
        Level(given=6, par=(10, 11), medals=Medals(14, 22)),
        Level(given=3, par=(12, 14), medals=Medals(21, 34)),
        Level(given=0, par=(14, 18), medals=Medals(22, 35)),
    ),
)
