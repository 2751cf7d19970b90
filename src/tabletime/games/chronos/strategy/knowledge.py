"""A state pieced together from a view, so that a bot can think with the real rules."""

from collections import Counter
from functools import lru_cache

from tabletime.core import Seat
from tabletime.games.chronos.model.setup import Cell, Setup, Tile
from tabletime.games.chronos.rules.grid import Grid
from tabletime.games.chronos.rules.state import Claim, Forces, State
from tabletime.games.chronos.wire.view import View


def state_from(view: View) -> State:
    """Its pool holds every tile that this seat has not seen, in an order that means nothing."""
    tiles = tuple((tile.at, tile.tile) for tile in view.tiles)
    unseen = Counter(view.setup.tiles)
    unseen.subtract([*(tile for _, tile in tiles), *view.hand, *view.discards])
    if view.drawn:
        unseen[view.drawn] -= 1
    return State(
        grid=_grid(view.setup, tiles, tuple(player.house for player in view.players)),
        phase=view.phase,
        order=view.order,
        queue=view.order[view.order.index(view.turn) :] if view.turn is not None else (),
        forces=tuple(
            Forces(tuple((p.unit, p.at) for p in player.pieces), player.reserve, player.portal)
            for player in view.players
        ),
        scores=tuple(player.score for player in view.players),
        claims={t.at: Claim(t.owner, t.locked) for t in view.tiles if t.owner is not None},
        hands=((),) * len(view.players),
        pool=tuple(unseen.elements()),
        drawn=view.drawn,
        round=view.round,
    )


# A map keeps the routes found on it, and most turns see the same map as the one before.
@lru_cache(maxsize=32)
def _grid(
    setup: Setup, tiles: tuple[tuple[Cell, Tile], ...], houses: tuple[Cell | None, ...]
) -> Grid:
    return Grid(setup, dict(tiles), {at: Seat(seat) for seat, at in enumerate(houses) if at})
