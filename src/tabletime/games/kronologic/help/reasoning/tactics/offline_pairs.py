"""Offline Pairs: find meetings until one stranger is left for each."""

from itertools import combinations, product

from tabletime.games.kronologic.help.reasoning.facts import NO, YES, Fact, Listed, Unknown
from tabletime.games.kronologic.help.reasoning.puzzle import Goal, Puzzle
from tabletime.games.kronologic.help.reasoning.rules import Count


def teach(p: Puzzle) -> Goal:
    met = {pair: p.tick("met", *pair) for pair in combinations(p.characters, 2)}
    for (one, other), fact in met.items():
        fact.list_mutually(f"the {one}", f"the {other}", "met", "never met")
    for who in p.characters:
        strangers = [~fact for pair, fact in met.items() if who in pair]
        p.count(strangers, [1], f"there is exactly one whom the {who} never meets")
    shared = {(pair, time): _sharing(p, *pair, time) for pair, time in product(met, p.times)}
    for pair, fact in met.items():
        for time in p.times:
            p.either([*p.apart(*pair, time), [fact]])
            p.either([[~shared[pair, time]], [fact]])
        p.either([*([shared[pair, time]] for time in p.times), [~fact]])
    for time, parties in p.parties.items():
        for card, _ in parties:
            if card.question.character:
                company = [shared[pair, time] for pair in met if card.question.character in pair]
                p.rules.append(Count(company, [card.count - 1], cards=[card]))
    return lambda proved: [unknown for unknown, _ in met.values() if YES not in proved[unknown]]


def _sharing(p: Puzzle, one: str, other: str, time: int) -> Fact:
    pair = f"the {one} and the {other} were"
    words = {YES: f"{pair} together at", NO: f"{pair} apart at"}
    bit = p.ruleset.world.together(one, other, time)
    unknown = Unknown(
        (YES, NO),
        lambda values: f"{words[min(values)]} Time {time}",
        {YES: bit, NO: -bit},
        derived=True,
    )
    fact = p.add(unknown).among(YES)
    for value, said in words.items():
        unknown.among(value).list_as(Listed(f"{said} Times {{}}", str(time)))
    together = [[*way, fact] for way in p.together(one, other, time)]
    p.either(together + [[*way, ~fact] for way in p.apart(one, other, time)])
    p.evident.append(p.rules[-1])
    return fact
