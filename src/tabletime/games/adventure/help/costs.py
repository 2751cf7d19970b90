"""What a step will cost, and whether it is one that only the players should take."""

from collections.abc import Iterator

from tabletime.core.words import counted
from tabletime.games.adventure.model.actions import Action, Choose
from tabletime.games.adventure.rules import offers, scoring
from tabletime.games.adventure.rules.state import State
from tabletime.games.adventure.rules.turns import Referee, after
from tabletime.games.adventure.wire.events import AlarmChanged


def costs(state: State, action: Action) -> Iterator[str]:
    """Advice cannot always avoid a cost, so it says when there is one."""
    referee = Referee(state)
    referee.play(state.actor.seat, action)
    adventure, onward, words = state.adventure, referee.state, state.adventure.words
    rises = [e for e in referee.events if isinstance(e, AlarmChanged) and e.change > 0]
    if rises:
        symbol = next((adventure.symbols[e.symbol].name for e in rises if e.symbol), None)
        cause = f" ({symbol})" if symbol else ""
        yield f"It raises the {words.alarm} by {sum(e.change for e in rises)}{cause}."
    if any(rise.major for rise in rises):
        yield f"That sets off the {words.major_alarm}."
    if (lost := _card_points(state) - _card_points(onward)) > 0:
        yield f"It costs {counted(lost, 'point')}."
    if onward.ending:
        yield f"It ends the game{'' if adventure.endings[onward.ending].won else ', in defeat'}."
    for was, now in zip(state.team, onward.team, strict=True):
        if onward.blocked(now, "move") and not state.blocked(was, "move"):
            name = adventure.characters[now.character].name
            yield f"It will put {name} out of action for a while."


def _card_points(state: State) -> int:
    return sum(card.points for card in scoring.card_scores(state))


def is_for_the_players(state: State, action: Action) -> bool:
    """An option with a warning, or one that ends the game, where there is another."""
    if not isinstance(action, Choose) or len(options := offers.options(state)) < 2:
        return False
    option = options[action.option]
    warned = option.warning is not None and state.satisfies(option.warn_if)
    return warned or after(state, action).ending is not None
