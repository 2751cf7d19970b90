"""What leaves the rules. Of the hands and the pool, others learn only the sizes."""

from dataclasses import replace
from functools import lru_cache

from tabletime.core import Seat
from tabletime.games.chronos.model.setup import Cell
from tabletime.games.chronos.rules.control import attempts, prospects
from tabletime.games.chronos.rules.endings import standings
from tabletime.games.chronos.rules.state import Forces, State
from tabletime.games.chronos.wire.view import MapTile, Piece, PlayerView, View

_UNOWNED = None, False

# Most of a view is as it was a move ago, and finding a part is quicker than building it.
_map_tile = lru_cache(maxsize=8192)(MapTile)
_piece = lru_cache(maxsize=1024)(Piece)


_last: tuple[State, View] | None = None
"""A table asks for every seat's view of one state in a row, and they share all but the hand."""


def view(state: State, seat: Seat | None) -> View:
    global _last
    if (last := _last) is None or last[0] is not state:
        last = _last = state, _public_view(state)
    hand = () if seat is None else state.hands[seat]
    return replace(last[1], hand=hand) if hand else last[1]


def _public_view(state: State) -> View:
    grid, claims = state.grid, state.claims
    return View(
        setup=grid.setup,
        target=state.target,
        map_size=state.map_size,
        phase=state.phase,
        round=state.round,
        order=state.order,
        turn=state.queue[0] if state.queue and state.phase != "crews" else None,
        tiles=tuple(
            [_map_tile(at, tile, *claims.get(at, _UNOWNED)) for at, tile in grid.tiles.items()]
        ),
        links=grid.links,
        players=tuple([_player(state, Seat(each)) for each in range(len(state.scores))]),
        standings=standings(state),
        attempts=tuple(attempts(state)),
        prospects=tuple(prospects(state, state.queue[0])) if state.phase == "play" else (),
        hand=(),
        drawn=state.drawn,
        pool_size=len(state.pool),
        discards=state.discards,
        drawn_at=state.drawn_at,
        idle_turns=state.idle_turns,
        kept=state.kept,
    )


def _player(state: State, seat: Seat) -> PlayerView:
    house, hand_size = state.grid.house_of.get(seat), len(state.hands[seat])
    resigned = seat not in state.order
    return _player_view(state.scores[seat], house, state.forces[seat], hand_size, resigned)


@lru_cache(maxsize=8192)
def _player_view(
    score: int, house: Cell | None, forces: Forces, hand_size: int, resigned: bool
) -> PlayerView:
    return PlayerView(
        score=score,
        house=house,
        portal=forces.portal,
        pieces=tuple([_piece(*piece) for piece in forces.pieces]),
        reserve=forces.reserve,
        hand_size=hand_size,
        resigned=resigned,
    )
