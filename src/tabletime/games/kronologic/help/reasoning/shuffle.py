"""K2 in shuffled Times: moves rule out neighbours, and neighbours chain into an order."""

from collections.abc import Mapping
from itertools import combinations, pairwise, permutations, product

from tabletime.games.kronologic.help.reasoning.facts import Fact
from tabletime.games.kronologic.help.reasoning.puzzle import Puzzle
from tabletime.games.kronologic.help.reasoning.rules import Adjacency
from tabletime.games.kronologic.rules.logic.charts import Cell


def add_shuffle_rules(
    p: Puzzle, neighbours: Mapping[Cell, Fact], order: Mapping[Cell, Fact]
) -> None:
    first, *later = map(str, p.times)
    touch = {**neighbours, **{(b, a): fact for (a, b), fact in neighbours.items()}}
    for (a, b), fact in neighbours.items():
        fact.list_mutually(f"Time {a}", f"Time {b}", "was a neighbour of", "was not a neighbour of")
        for who in p.characters:
            p.rules.append(
                Adjacency(p.ruleset.moves, p.at[who, int(a)], p.at[who, int(b)], [~fact])
            )
    came = [order[step, later[0]].unknown for step in later]
    opening, beside_it = "Time 1 came first", "neighbours come in a row"
    p.count([touch[first, time] for time in later], [1], f"{opening}, and has just one neighbour")
    for time in later:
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
        ring = [[~touch[a, b]] for a, b in combinations(trio, 2)]
        p.either(ring, "three Times cannot form a ring")
