"""Dead ends planted in copies of Monochrome. Each is caught, with a path that replays (F16)."""

from dataclasses import replace
from functools import cache

import pytest

from tabletime.games.adventure.loader.library import BUILT_IN
from tabletime.games.adventure.loader.manuscript import read_manuscript
from tabletime.games.adventure.model.actions import Combine, Explore, Ride, Use
from tabletime.games.adventure.model.adventure import pair
from tabletime.games.adventure.model.conditions import ALWAYS, Condition, negation
from tabletime.games.adventure.model.pieces import Trigger
from tabletime.games.adventure.model.script import (
    Branch,
    Change,
    Goto,
    Take,
)
from tabletime.games.adventure.proof.budget import Budget
from tabletime.games.adventure.proof.pooled import PooledGame
from tabletime.games.adventure.proof.verdict import prove
from tabletime.games.adventure.rules.offers import seat_for
from tabletime.games.adventure.tools.check import check
from tests.games.adventure.helpers import Table


@cache
def monochrome():
    return read_manuscript(BUILT_IN / "monochrome")


def first(key, *ops, when=ALWAYS):
    """An edit that makes an entry, new or old, start with these steps."""

    def edit(story):
        id = pair(*key.split("+")) if "+" in key else key
        onward = [Goto(story.keys[id])] if id in story.keys else []
        steps = (Branch(when, len(ops) + 1), *ops, *onward)
        entries = story.entries | {f"planted {id}": steps}
        return replace(story, entries=entries, keys=story.keys | {id: f"planted {id}"})

    return edit


def card(id, **fields):
    return lambda story: replace(
        story, cards=story.cards | {id: replace(story.cards[id], **fields)}
    )


def entry(id, *ops):
    return lambda story: replace(story, entries=story.entries | {id: ops})


def trigger(*fields):
    return lambda story: replace(story, triggers=(*story.triggers, Trigger(*fields)))


def no_waking(story):
    return replace(story, triggers=tuple(t for t in story.triggers if t.when != "arrival"))


def box(id):
    return Change("box", id)


# Each is (edits, the deed that causes it). With no deed, it may be a choice or the start itself.
PLANTED = {
    "the power cell is spent, then the table is switched off": (
        [first("42+704", box("42"))],
        Explore("757"),
    ),
    "a wrong combination uses up the ladder": ([first("13+104", box("13"))], Use("13", "104")),
    "a side puzzle eats the key": ([first("35+40", box("35"))], Combine("35", "40")),
    "a swap buries the locker": ([first("205", Change("swap", "N"))], Explore("205")),
    "exploring destroys a card that is still in the stack": (
        [first("502", box("48"))],
        Explore("502"),
    ),
    "a major alarm confiscates the ID": ([entry("999", Change("restack", "43"), box("31"))], None),
    "an arrival destroys the remote": (
        [entry("scan", box("21")), trigger("arrival", "H", None, ALWAYS, "scan")],
        Ride("H", "F2"),
    ),
    "only one character can work the gate": (
        [first("31+102", box("31"), Goto("101"), when=negation(Condition("actor", "alva")))],
        None,
    ),
    "two bound halves go to different characters": (
        [card("17", bound=True), card("29", bound=True)],
        None,
    ),
    "a bound key goes to someone who can no longer act": (
        [card("31", bound=True), card("22", bound=True, blocks=("act",))],
        None,
    ),
    "the whole team is gassed": ([first("401", Take("33", to_all_on="D"))], Explore("401")),
    "a sleeper who never wakes holds a needed card": ([no_waking], None),
    "everyone is detained, and nothing releases them": (
        [card("43", copies=True), entry("999", Change("set", "alarmed")), first("701", Take("43"))],
        Explore("701"),
    ),
}


@pytest.mark.parametrize(("edits", "cause"), PLANTED.values(), ids=PLANTED)
@pytest.mark.soak
def test_f16_a_planted_dead_end_is_caught_with_a_path_that_replays(edits, cause):
    story = monochrome().adventure()
    for edit in edits:
        story = edit(story)
    proof = prove(PooledGame(story, Budget(60)), Budget(60))
    assert proof.verdict == "dead-end"
    team, path = proof.dead_end
    table = Table.of(story, *team)
    for action in path:
        table.play(action, seat=seat_for(table.state, action))
    assert table.match.outcome is None
    assert len(path) <= 60
    assert cause is None or path[-1] == cause


def test_monochrome_is_proved_with_nothing_unreachable():
    report = check(monochrome(), seconds=60)
    assert (report.verdict, report.method, report.unreachable, report.problems) == (
        "proved",
        "pooled",
        (),
        (),
    )
    lost = {card for loss in report.points_lost for card in loss.cards}
    assert lost >= {"55", "58", "61", "62", "71", "88"}
    assert not lost & {"22", "56", "79"}
