"""Boards small enough to list every world of. None is square."""

from functools import cache
from random import Random

from tabletime.core.chance import SeededChance
from tabletime.games.kronologic.model.case import Board, Place, Sighting
from tabletime.games.kronologic.rules.cards import deal, shared_part
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tests.games.kronologic import oracle


def board(characters, places, times, questioned):
    symbols = tuple(dict.fromkeys(symbol for place in places for symbol in place.symbols))
    return Board("custom", "Small", characters, places, symbols, times, questioned)


KITE = (
    Place("Dance Hall", ("Stage", "Cloakroom"), ("Sun",)),
    Place("Stage", ("Dance Hall", "Cloakroom"), ("Sun", "Moon")),
    Place("Cloakroom", ("Dance Hall", "Stage", "Roof"), ("Key", "Eye")),
    Place("Roof", ("Cloakroom",), ("Eye", "Star", "Moon")),
)
RING = (
    Place("North", ("East", "West"), ("Sun", "Moon")),
    Place("East", ("North", "South"), ("Moon", "Key")),
    Place("South", ("East", "West"), ("Key", "Eye")),
    Place("West", ("South", "North"), ("Eye", "Sun")),
)
TRIO = ("Detective", "Ada", "Bo")
QUARTET = (*TRIO, "Cy")

# With the first Time given, each has a few thousand worlds at most.
SMALL = {
    "secret-code": (board(QUARTET, RING, 4, "character"), ("North", "North", "East", "East")),
    "offline-pairs": (board(QUARTET, KITE, 3, "character"), ("Stage", "Stage", "Dance Hall")),
    "order-of-time": (board(TRIO[:2], KITE, 4, "character"), ("Stage",)),
    "poison": (board(TRIO, KITE, 4, "place"), ("Stage", "Roof", "Dance Hall")),
    "phantom": (board(TRIO, KITE, 3, "character"), ("Stage",)),
    "jewel": (board(TRIO, KITE, 4, "place"), ("Stage", "Roof", "Cloakroom")),
}


@cache
def all_worlds(scenario):
    small, starts = SMALL[scenario]
    given = tuple(Sighting(w, 1, place) for w, place in zip(small.characters, starts, strict=False))
    return small, given, list(oracle.worlds(small, scenario, given))


def puzzle(scenario, seed):
    """Some clues about a random world, a few heard only in part, and every world that fits them."""
    rng = Random(seed)
    small, given, worlds = all_worlds(scenario)
    paths, _ = rng.choice(worlds)
    who, time = rng.choice(small.characters), rng.randrange(2, small.times + 1)
    extra = [Sighting(who, time, paths[who][time - 1])] if rng.random() < 0.5 else []
    given = (*given, *extra)
    cards = rng.sample(deal(small, paths, given, SeededChance(seed)), rng.randrange(7))
    cards = tuple(shared_part(card) if rng.random() < 0.4 else card for card in cards)
    fitting = [
        (paths, answers)
        for paths, answers in worlds
        if all(paths[s.character][s.time - 1] == s.place for s in extra)
        and all(oracle.fits(small, paths, given, card) for card in cards)
    ]
    return Knowledge(small, scenario, given, cards), fitting
