"""The Secret Code: count those who see each symbol."""

from tabletime.games.kronologic.help.reasoning.facts import NONE, Candidates, Listed, Unknown
from tabletime.games.kronologic.help.reasoning.puzzle import Goal, Puzzle
from tabletime.games.kronologic.rules.scenarios.secret_code import LENGTH, WITNESSES


def teach(p: Puzzle) -> Goal:
    symbols, reason = p.board.symbols, "a symbol fires when exactly four see it"
    fired = []
    for time in p.times:
        line = {symbol: (time, symbol) for symbol in symbols}
        which = p.choice(
            "fires", line, f"{{}} fired at Time {time}", ("no symbol", "a symbol"), time
        )
        fired.append(which)
        which.among(NONE).list_as(Listed("no symbol fired at Times {}", str(time)))
        for symbol in symbols:
            which.but(symbol).list_as(Listed(f"the {symbol} did not fire at Times {{}}", str(time)))
            p.crowd(time, p.showing(symbol), [WITNESSES], reason, which.among(symbol))
            p.crowd(time, p.showing(symbol), p.any_but(WITNESSES), reason, which.but(symbol))
    for symbol in symbols:
        p.count([which.among(symbol) for which in fired], [0, 1], "no symbol fires twice")
    p.count([which.but(NONE) for which in fired], [LENGTH], "exactly four Times fire a symbol")

    def goal(proved: Candidates) -> list[Unknown]:
        sure = [which for which in fired if NONE not in proved[which]]
        return sure if len(sure) == LENGTH else fired

    return goal
