"""The Order of Time: moves rule out neighbours, and neighbours chain into an order."""

from itertools import combinations, pairwise, permutations, product

from tabletime.games.kronologic.help.reasoning.facts import Fact, Listed
from tabletime.games.kronologic.help.reasoning.puzzle import Goal, Puzzle
from tabletime.games.kronologic.help.reasoning.rules import Adjacency
from tabletime.games.kronologic.rules.phrases import ordinal


def teach(p: Puzzle) -> Goal:
    first, *later = map(str, p.times)
    touch: dict[tuple[str, str], Fact] = {}
    for a, b in combinations(p.times, 2):
        touch[str(a), str(b)] = touch[str(b), str(a)] = fact = p.tick("neighbours", a, b)
        fact.list_mutually(f"Time {a}", f"Time {b}", "was a neighbour of", "was not a neighbour of")
        p.rules += [Adjacency(p.board, p.at[who, a], p.at[who, b], [~fact]) for who in p.characters]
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
        p.either([[touch[first, time], second], [~touch[first, time], ~second]], opening)
        beside = [touch[time, other] for other in (first, *later) if other != time]
        p.count(beside, [1, 2], "a Time has one neighbour or two")
        p.count(beside, [1], "the last Time has just one neighbour", came[-1].among(time))
        p.count(beside, [2], "a Time in the middle has two neighbours", came[-1].but(time))
        p.count([step.among(time) for step in came], [1], "each Time comes exactly once")
        p.shaded.append(p.rules[-1])
    for step, following in (*pairwise(came), *pairwise(came[::-1])):
        for time in later:
            onward = [[following.among(t), touch[time, t]] for t in later if t != time]
            p.either([[step.but(time)], *onward], beside_it)
    for (n, step), (time, other) in product(enumerate(came), permutations(later, 2)):
        around = [[came[m].among(other)] for m in (n - 1, n + 1) if 0 <= m < len(came)]
        p.either([[step.but(time)], [~touch[time, other]], *around], beside_it)
    for trio in combinations(later, 3):
        ring = [[~touch[pair]] for pair in combinations(trio, 2)]
        p.either(ring, "three Times cannot form a ring")
    return lambda proved: came
