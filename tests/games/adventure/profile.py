from dataclasses import replace

from tabletime.games.adventure.game import GAME
from tabletime.games.adventure.model.script import Say
from tests.conformance.suite import Profile
from tests.games.adventure.helpers import MUSEUM


def redraw(state, seat, rng):
    """The same table with another book: other text, other codes and other combinations."""
    book = state.adventure
    open_entry = state.pending and state.pending.entry
    entries = {
        id: ops if id == open_entry else (Say(str(rng.random())),)
        for id, ops in book.entries.items()
    }
    keys = {key: id for key, id in book.keys.items() if "+" not in key or rng.random() < 0.5}
    codes = {n: replace(c, answers={str(rng.random()): c.wrong}) for n, c in book.codes.items()}
    known = state.memory.cards.union(*(who.cards for who in book.characters.values()))
    cards = {
        id: c if id in known else replace(c, name="?", text="?") for id, c in book.cards.items()
    }
    versions = {
        id: v
        if state.revealed(v.level) and state.version(v.level) == id
        else replace(v, name="?", art=None, color=None)
        for id, v in book.versions.items()
    }
    other = replace(book, entries=entries, keys=keys, codes=codes, cards=cards, versions=versions)
    return replace(state, adventure=other)


PROFILE = Profile(
    GAME,
    [
        {},
        {"adventure": str(MUSEUM)},
        {"adventure": str(MUSEUM), "team": ["bob", "ann"]},
        {"adventure": str(MUSEUM), "free_play": True},
    ],
    redraw,
)
