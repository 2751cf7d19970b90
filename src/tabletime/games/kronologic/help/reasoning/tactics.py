"""Each scenario's rule, broken into the small rules that a person argues from.

A tactic adds them to the puzzle, and returns how to read an answer off the sheet.
"""

from collections.abc import Callable
from itertools import combinations, pairwise, permutations, product

from tabletime.games.kronologic.help.reasoning.facts import (
    NO,
    NONE,
    YES,
    Fact,
    Listed,
    OneOf,
    Options,
    Unknown,
)
from tabletime.games.kronologic.help.reasoning.moves import Move
from tabletime.games.kronologic.help.reasoning.puzzle import Puzzle
from tabletime.games.kronologic.help.reasoning.rules import Count
from tabletime.games.kronologic.phrases import ordinal, within
from tabletime.games.kronologic.scenarios.jewel import SHOWROOM
from tabletime.games.kronologic.scenarios.poison import VICTIM
from tabletime.games.kronologic.scenarios.secret_code import LENGTH, WITNESSES

Goal = Callable[[Options], list[Unknown]]
"""Given all that can be proved, the unknowns that spell out the answer."""


def secret_code(p: Puzzle) -> Goal:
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

    def goal(proved: Options) -> list[Unknown]:
        sure = [which for which in fired if NONE not in proved[which]]
        return sure if len(sure) == LENGTH else fired

    return goal


def offline_pairs(p: Puzzle) -> Goal:
    met = {pair: p.tick("met", *pair) for pair in combinations(p.characters, 2)}
    for (one, other), fact in met.items():
        _relate(fact, f"the {one}", f"the {other}", "met", "never met")
    for who in p.characters:
        strangers = [~fact for pair, fact in met.items() if who in pair]
        p.count(strangers, [1], f"there is exactly one whom the {who} never meets")
    shared = {(pair, time): _sharing(p, *pair, time) for pair, time in product(met, p.times)}
    for pair, fact in met.items():
        for time in p.times:
            p.cases([*p.apart(*pair, time), [fact]])
            p.cases([[~shared[pair, time]], [fact]])
        p.cases([*([shared[pair, time]] for time in p.times), [~fact]])
    for time, parties in p.parties.items():
        for card, _ in parties:
            if card.question.character:
                company = [shared[pair, time] for pair in met if card.question.character in pair]
                p.rules.append(Count(company, [card.count - 1], cards=[card]))
    return lambda proved: [unknown for unknown, _ in met.values() if YES not in proved[unknown]]


def _sharing(p: Puzzle, one: str, other: str, time: int) -> Fact:
    pair = f"the {one} and the {other} were"
    words = {YES: f"{pair} together at", NO: f"{pair} apart at"}
    bit = p.mystery.world.together(one, other, time)
    unknown = Unknown(
        (YES, NO),
        lambda values: f"{words[min(values)]} Time {time}",
        {YES: bit, NO: -bit},
        derived=True,
    )
    fact = p.add(unknown).among(YES)
    for value, said in words.items():
        unknown.among(value).list_as(Listed(f"{said} Times {{}}", str(time)))
    together = [[*case, fact] for case in p.together(one, other, time)]
    p.cases(together + [[*case, ~fact] for case in p.apart(one, other, time)])
    p.evident.append(p.rules[-1])
    return fact


def _relate(fact: Fact, one: str, other: str, does: str, does_not: str) -> None:
    """A mutual relation can be listed from either side."""
    sides = (one, other), (other, one)
    fact.list_as(*(Listed(f"{a} {does} {{}}", b) for a, b in sides))
    (~fact).list_as(*(Listed(f"{a} {does_not} {{}}", b, "or") for a, b in sides))


def order_of_time(p: Puzzle) -> Goal:
    first, *later = map(str, p.times)
    touch: dict[tuple[str, str], Fact] = {}
    for a, b in combinations(p.times, 2):
        touch[str(a), str(b)] = touch[str(b), str(a)] = fact = p.tick("neighbours", a, b)
        _relate(fact, f"Time {a}", f"Time {b}", "was a neighbour of", "was not a neighbour of")
        p.rules += [Move(p.board, p.at[who, a], p.at[who, b], [~fact]) for who in p.characters]
    came = [
        p.choice("order", {time: (step, time) for time in later}, f"{{}} came {ordinal(step)}")
        for step in p.times[1:]
    ]
    opening, beside_it = "Time 1 came first", "neighbours come in a row"
    p.count([touch[first, time] for time in later], [1], f"{opening}, and has just one neighbour")
    for time in later:
        for number, step in enumerate(came, 2):
            step.but(time).list_as(Listed(f"Time {time} did not come {{}}", ordinal(number), "or"))
        second = came[0].among(time)
        p.cases([[touch[first, time], second], [~touch[first, time], ~second]], opening)
        beside = [touch[time, other] for other in (first, *later) if other != time]
        p.count(beside, [1, 2], "a Time has one neighbour or two")
        p.count(beside, [1], "the last Time has just one neighbour", came[-1].among(time))
        p.count(beside, [2], "a Time in the middle has two neighbours", came[-1].but(time))
        p.count([step.among(time) for step in came], [1], "each Time comes exactly once")
    for step, following in (*pairwise(came), *pairwise(came[::-1])):
        for time in later:
            onward = [[following.among(t), touch[time, t]] for t in later if t != time]
            p.cases([[step.but(time)], *onward], beside_it)
    for (n, step), (time, other) in product(enumerate(came), permutations(later, 2)):
        around = [[came[m].among(other)] for m in (n - 1, n + 1) if 0 <= m < len(came)]
        p.cases([[step.but(time)], [~touch[time, other]], *around], beside_it)
    for trio in combinations(later, 3):
        ring = [[~touch[pair]] for pair in combinations(trio, 2)]
        p.cases(ring, "three Times cannot form a ring")
    return lambda proved: came


def poison(p: Puzzle) -> Goal:
    suspects = [who for who in p.characters if who != VICTIM]
    reason = f"being alone with the {VICTIM} means exactly two in the place"
    guest = {}
    for time in p.times:
        wording = f"{{}} was alone with the {VICTIM} at Time {time}"
        line = {who: (who, time) for who in suspects}
        guest[time] = which = p.choice("alone-with", line, wording, ("nobody", "someone"), time)
        for place in p.places:
            there = p.at[VICTIM, time].among(place)
            p.crowd(time, [place], [2], reason, there, which.but(NONE))
            p.crowd(time, [place], p.any_but(2), reason, there, which.among(NONE))
        for who in suspects:
            p.cases([*p.together(VICTIM, who, time), [which.but(who)]])
            p.cases([*p.apart(VICTIM, who, time), [which.among(who, NONE)]])
    once = f"the {VICTIM} was alone with someone exactly once"
    p.count([which.but(NONE) for which in guest.values()], [1], once)
    return lambda proved: [
        unknown
        for time, which in guest.items()
        if NONE not in proved[which]
        for unknown in (which, p.at[VICTIM, time])
    ]


def phantom(p: Puzzle) -> Goal:
    denials = {who: f"the {who} is not the phantom" for who in p.characters}
    bits = dict(zip(p.characters, p.mystery.blanks[0], strict=True))
    culprit = p.add(Unknown(p.characters, OneOf("{} is the phantom", denials), bits))
    alone = {who: [_solitude(p, who, time) for time in p.times] for who in p.characters}
    p.cases([[culprit.among(who), *alone[who]] for who in alone], "the phantom is always alone")
    for who, facts in alone.items():
        seen = [[~fact] for fact in facts]
        p.cases([[culprit.among(who)], *seen], "only the phantom is always alone")
    return lambda proved: [culprit]


def _solitude(p: Puzzle, who: str, time: int) -> Fact:
    fact = p.tick("alone", who, time, time)
    fact.list_as(Listed(f"the {who} was alone at Times {{}}", str(time)))
    (~fact).list_as(Listed(f"{{}} were not alone at Time {time}", f"the {who}"))
    for place in p.places:
        there = p.at[who, time].among(place)
        p.crowd(time, [place], [1], "", there, fact)
        p.crowd(time, [place], p.any_but(1), "", there, ~fact)
    return fact


def jewel(p: Puzzle) -> Goal:
    theft = f"the first to be alone {within(SHOWROOM)} takes the jewel"
    holder: dict[int, Unknown] = {}
    for time in p.times:
        wording = f"{{}} held the jewel after Time {time}"
        line = {who: (who, time) for who in p.characters}
        has = holder[time] = p.choice("holder", line, wording, ("nobody", "someone"), time)
        had = holder.get(time - 1)
        untaken = [had.among(NONE)] if had else []
        p.crowd(time, [SHOWROOM], [1], theft, *untaken, has.but(NONE))
        p.crowd(time, [SHOWROOM], p.any_but(1), theft, has.among(NONE))
        for who in p.characters:
            at = p.at[who, time]
            taken = [[~fact] for fact in untaken]
            p.cases([*taken, [has.but(who)], [at.among(SHOWROOM)]], theft)
            p.cases([*taken, [has.among(who, NONE)], [at.but(SHOWROOM)]], theft)
        if had:
            _handover(p, time, had, has)
    end = p.times[-1]
    p.cases([[holder[end].but(NONE)]], "the jewel was stolen")
    return lambda proved: [holder[end], *(p.at[who, end] for who in proved[holder[end]])]


def _handover(p: Puzzle, time: int, had: Unknown, has: Unknown) -> None:
    """The rules that settle most come first, so that they are the ones to be quoted."""
    passes = "a holder who is with exactly one other passes the jewel on"
    keeps = "the jewel changes hands only in a pair"
    spots = [
        (who, place, p.at[who, time].among(place)) for who in p.characters for place in p.places
    ]
    for who, place, there in spots:
        p.crowd(time, [place], [2], keeps, there, had.among(who), has.but(who))
        p.crowd(time, [place], p.any_but(2), passes, there, had.among(who), has.among(who))
    for who, other in permutations(p.characters, 2):
        p.cases([[had.but(who)], [has.among(who, other)], *p.apart(who, other, time)], keeps)
    for who, other in permutations(p.characters, 2):
        met = p.together(who, other, time)
        p.cases([[had.but(who)], [has.but(other)], *met], "a handover takes a meeting")
    for who, place, there in spots:
        p.crowd(time, [place], [2], keeps, there, had.but(who, NONE), has.among(who))
    p.cases([[had.among(NONE)], [has.but(NONE)]], "the jewel is never put back")


def untaught(p: Puzzle) -> Goal:
    """For a scenario with no tactic. The solver fills in its grids, without the steps between."""
    for chart in p.mystery.reading.charts:
        for row, column in chart.bits:
            p.tick(chart.grid.id, row, column)
    return lambda proved: []


TACTICS: dict[str, Callable[[Puzzle], Goal]] = {
    "secret-code": secret_code,
    "offline-pairs": offline_pairs,
    "order-of-time": order_of_time,
    "poison": poison,
    "phantom": phantom,
    "jewel": jewel,
}
