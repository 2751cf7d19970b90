"""Nothing can be added to the format that the rules or the prover pass over."""

from dataclasses import dataclass, replace
from typing import get_args

import pytest

from tabletime.games.adventure.model import conditions, script
from tabletime.games.adventure.model.actions import Explore
from tabletime.games.adventure.model.conditions import KIND_NAMED, Condition, Join
from tabletime.games.adventure.proof.budget import Budget
from tabletime.games.adventure.proof.pooled import PooledGame
from tabletime.games.adventure.rules.turns import after
from tests.games.adventure.helpers import Table, manuscript

HUT = """
format: tabletime-adventure/1
title: Hut
chapters: [{title: One}, {title: Two}]
alarm: {limit: 2}
characters: {ann: {name: Ann}, bob: {name: Bob}}
levels:
  A: {name: Hut, locations: {101: {name: Shelf}, 102: {name: Crack, hidden: A crack}}}
  B: {name: Yard, locations: {201: {name: Gate}}}
elevators: {path: {stops: [A, B]}}
counters: {tries: {max: 2}}
cards: {10: {name: Key}}
codes: {101: {answers: {1: 102}, wrong: 102}}
entries: {101: Dust., 102: {set: seen}, 201: {end: out}}
endings: {out: {title: Out}}
"""
NAMES = {
    "card": "10",
    "counter": "tries",
    "flag": "seen",
    "entry": "102",
    "chapter": "1",
    "character": "ann",
    "level": "A",
    "version": "A",
    "elevator": "path",
    "hidden-location": "102",
}
TESTS = [test for test in get_args(conditions.Test) if test not in get_args(Join)]
OPERATIONS = [
    script.Say("Hm."),
    script.Picture("a.svg", "A picture"),
    script.Take("10"),
    script.Alarm(1),
    script.Count("tries", 1),
    script.Skip(1),
    script.Choice((script.Option("Go on", 1),)),
    script.AskCode("101"),
    script.Goto("102"),
    script.End("out"),
    *(script.Change(verb, NAMES[KIND_NAMED[verb]]) for verb in get_args(script.Verb)),
    *(script.Branch(Condition(test, NAMES[KIND_NAMED[test]]), 1) for test in TESTS),
]


@dataclass(frozen=True)
class Juggle(script._Operation):
    pass


def play(op):
    table = Table.of(manuscript(HUT).adventure(), "ann", "bob")
    return after(replace(table.state, adventure=hut_with(op)), Explore("101"))


def trace(op):
    return PooledGame(hut_with(op), Budget(60))


def hut_with(op):
    hut = manuscript(HUT).adventure()
    return replace(hut, entries=hut.entries | {"101": (op,)})


def test_the_rules_and_the_prover_take_every_operation_verb_and_test():
    assert set(map(type, OPERATIONS)) == set(get_args(get_args(script.Op)[0]))
    for op in OPERATIONS:
        assert play(op).team[0].location == "101"
        assert trace(op).transitions


@pytest.mark.parametrize("read", [play, trace])
@pytest.mark.parametrize(
    "op", [Juggle(), script.Change("juggle", "10"), script.Branch(Condition("juggles", "10"), 1)]
)
def test_an_unknown_operation_verb_or_test_is_never_skipped(read, op):
    with pytest.raises(AssertionError, match="unreachable"):
        read(op)
