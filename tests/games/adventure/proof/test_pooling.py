"""Traps that careless pooling would prove safe, each beside a twin that really is."""

import pytest

from tabletime.games.adventure.proof.budget import Budget
from tabletime.games.adventure.proof.pooled import PooledGame
from tabletime.games.adventure.proof.verdict import Proof, prove
from tests.games.adventure.helpers import manuscript

HUT = """
format: tabletime-adventure/1
title: Hut
alarm: {limit: 2, entry: 999}
characters: {ann: {name: Ann}, bob: {name: Bob}}
levels:
  A: {name: Hut, locations: {101: {name: Shelf}, 102: {name: Pit}}}
  B: {name: Yard, locations: {201: {name: Gate}}}
elevators: {path: {stops: [A, B], open: true}}
cards:
  10: {name: Key}
  20: {name: Stuck, bound: true, copies: true, blocks: move}
  21: {name: Asleep, bound: true, blocks: turn}
entries: {101: {take: 10}, 201: Shut., 10+201: {end: out}}
endings: {out: {title: Out}}
"""

# Each is a section file with a gap, what makes it safe, and what makes it a trap.
TWINS = {
    "waiting for an alarm that a trigger keeps lowering": (
        """
        entries: {102: {take: 20}, 999: {restack: 20}, shout: [alarm: 1, GAP]}
        triggers: {when: turn-start, if: {holds: 20}, read: shout}
        """,
        "Help!",
        "alarm: -1",
    ),
    "waiting for an alarm that counts no heads": (
        """
        entries: {102: {take: 20}, 999: {restack: 20}, shout: {alarm: 1, GAP}}
        triggers: {when: turn-start, if: {holds: 20}, read: shout}
        """,
        "say: Help!",
        "per_character_on: B",
    ),
    "a sleeper who holds the key": (
        """
        entries: {102: [{if: first, take: 21}], 999: Hm., wake: {box: 21}}
        triggers: {when: arrival, level: B, if: GAP, read: wake}
        """,
        "{in_play: 21}",
        "{holds: 21}",
    ),
    "a trigger on the only way there": (
        """
        entries: {102: Deep., 999: Hm., search: {restack: GAP}}
        triggers: {when: turn-start, if: {in_play: 10}, read: search}
        """,
        "20",
        "10",
    ),
    "a major alarm that may strike at the last step": (
        "entries: {102: {alarm: 1}, 999: {box: GAP}}",
        "20",
        "10",
    ),
    "a mistake that only some teams can make": (
        """
        characters: {cy: {name: Cy}}
        entries: {102: {if: {in_team: [bob, cy], not: {actor: [GAP]}}, box: 10}, 999: Hm.}
        """,
        "ann, bob, cy",
        "bob, ann",
    ),
}


@pytest.mark.parametrize(("sections", "safe", "trap"), TWINS.values(), ids=TWINS)
def test_pooling_tells_a_trap_from_its_safe_twin(sections, safe, trap):
    def proof(filling):
        adventure = manuscript(HUT, more=sections.replace("GAP", filling)).adventure()
        return prove(PooledGame(adventure, Budget(60)), Budget(60))

    assert proof(safe) == Proof("proved", "pooled", winnable=True)
    assert proof(trap).verdict == "dead-end"
