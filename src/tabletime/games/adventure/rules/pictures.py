"""A level's picture as the story has left it. Parts that are not showing never leave the server.

A picture with parts has an asset name for each set of them, such as "art/B.svg@1a": the bits
of that number say which are drawn. So a browser may keep each one for good.
"""

from tabletime.games.adventure.model.adventure import Adventure
from tabletime.games.adventure.model.svg import without_elements
from tabletime.games.adventure.rules.state import State


def scene_art(state: State, level: str) -> str | None:
    art = state.adventure.versions[state.version(level)].art
    if art is None or not (parts := state.adventure.parts_of(art)):
        return art
    drawn = sum(state.satisfies(part.condition) << bit for bit, part in enumerate(parts))
    return f"{art}@{drawn:x}"


def art_named(adventure: Adventure, name: str) -> str:
    """The name must be one that the team was shown."""
    if name in adventure.art:
        return adventure.art[name]
    art, _, digits = name.rpartition("@")
    drawn = int(digits, 16)
    cut = {part.id for bit, part in enumerate(adventure.parts_of(art)) if not drawn >> bit & 1}
    return without_elements(adventure.art[art], cut)
