"""A state pieced together from a view, so that a bot can think with the real rules."""

from collections import Counter
from functools import lru_cache
from random import Random

from tabletime.core import BadInput, Seat
from tabletime.games.chronos.model.setup import Cell, Setup, Tile
from tabletime.games.chronos.rules.grid import Grid
from tabletime.games.chronos.rules.opening import in_time_order
from tabletime.games.chronos.rules.state import Claim, Forces, State
from tabletime.games.chronos.wire.view import View


def state_from(view: View) -> State:
    """Its pool holds every tile that this seat has not seen, in an order that means nothing."""
    tiles = tuple((tile.at, tile.tile) for tile in view.tiles)
    unseen = Counter(view.setup.tiles)
    unseen.subtract([*(tile for _, tile in tiles), *view.hand, *view.discards])
    if view.drawn:
        unseen[view.drawn] -= 1
    owners = {p.house: Seat(seat) for seat, p in enumerate(view.players) if p.house}
    # The links list the Houses in the order that they were built.
    houses = {at: owners[at] for at, _ in view.links if at in owners} | owners
    return State(
        grid=_grid(view.setup, tiles, tuple(houses.items())),
        phase=view.phase,
        order=view.order,
        queue=_queue(view),
        forces=tuple(
            Forces(tuple((p.unit, p.at) for p in player.pieces), player.reserve, player.portal)
            for player in view.players
        ),
        scores=tuple(player.score for player in view.players),
        claims={t.at: Claim(t.owner, t.locked) for t in view.tiles if t.owner is not None},
        hands=tuple(view.hand if seat == view.turn else () for seat in range(len(view.players))),
        pool=tuple(unseen.elements()),
        drawn=view.drawn,
        drawn_at=view.drawn_at,
        discards=view.discards,
        round=view.round,
        gains=tuple((seat, view.players[seat].score) for seat in view.standings),
        idle_turns=view.idle_turns,
        kept=view.kept,
    )


def resample(view: View, seat: Seat | None, rng: Random) -> State:
    """With the unseen tiles dealt by chance to the other hands and the pool."""
    if view.phase == "over":
        raise BadInput("This view is of a finished match.", code="game-over")
    seat = view.turn if seat is None else seat
    sizes = dict(enumerate(player.hand_size for player in view.players))
    if view.hand and (seat is None or sizes.get(seat) != len(view.hand)):
        raise BadInput(f"The hand in this view is not seat {seat}'s. Name its seat.")
    state = state_from(view)
    known = {seat: view.hand} if view.hand else {}
    unseen = rng.sample(state.pool, len(state.pool))
    if view.kept and state.queue[-1] not in known:
        known[state.queue[-1]] = (unseen.pop(unseen.index(view.kept)),)
    hands = []
    for holder, size in sizes.items():
        hand = known.get(Seat(holder), ())
        hand += tuple(unseen.pop() for _ in range(len(hand), size))
        hands.append(in_time_order(view.setup, hand))
    return state._replace(hands=tuple(hands), pool=tuple(unseen))


def _queue(view: View) -> tuple[Seat, ...]:
    if view.turn is not None:
        now = view.order.index(view.turn)
        return view.order[now:] + (view.order[:now] if view.phase == "tiles" else ())
    return tuple(seat for seat in sorted(view.order) if not view.players[seat].pieces)


# A map keeps the routes found on it, and most turns see the same map as the one before.
@lru_cache(maxsize=32)
def _grid(
    setup: Setup, tiles: tuple[tuple[Cell, Tile], ...], houses: tuple[tuple[Cell, Seat], ...]
) -> Grid:
    return Grid(setup, dict(tiles), dict(houses))
