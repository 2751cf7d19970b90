"""A move and the reason for it, from one seat's view alone."""

from tabletime.core import BadInput, Bot, Seat
from tabletime.games.chronos.help.reasons import reason
from tabletime.games.chronos.rules import legal, opening
from tabletime.games.chronos.strategy.knowledge import state_from
from tabletime.games.chronos.wire.queries import NoParams, Suggestion
from tabletime.games.chronos.wire.view import View


def suggest(adviser: Bot, view: View, seat: Seat | None, params: NoParams) -> Suggestion:
    if not view.setup.hints:
        raise BadInput("Hints are off at this table.", code="no-hints")
    if view.phase == "over":
        raise BadInput("The game is over. Ask for the review.", code="game-over")
    state = state_from(view)
    if seat is None or seat not in (state.queue if view.turn is None else (view.turn,)):
        raise BadInput("Ask when it is your turn.", code="not-your-turn")
    if view.phase == "tiles":
        # The other hands are among the unseen tiles, and a swap needs one in the pool itself.
        state = state._replace(pool=state.pool[: view.pool_size])
    actions = (legal if view.phase == "play" else opening).actions(state, seat)
    action = adviser.choose(view, actions)
    return Suggestion(action, reason(state, seat, action))
