"""The query "what now?": one useful step, told from a nudge to the very next action."""

from typing import TYPE_CHECKING, NamedTuple

from tabletime.core import BadInput
from tabletime.games.adventure.help.costs import costs, is_for_the_players
from tabletime.games.adventure.model import actions
from tabletime.games.adventure.model.actions import Deed
from tabletime.games.adventure.proof.budget import OverBudget
from tabletime.games.adventure.rules import offers
from tabletime.games.adventure.rules.state import State
from tabletime.games.adventure.rules.turns import after
from tabletime.games.adventure.rules.wording import label, level_label, order, phrase, told
from tabletime.games.adventure.wire.help import Advice, AdviceRequest

if TYPE_CHECKING:
    from tabletime.games.adventure.help.planner import Tip
    from tabletime.games.adventure.proof.transitions import Transition

_REASONS = {
    "clue": "The way on is a puzzle, and you have not seen all of its clues.",
    "no-win": "No way to win was found from here, but the story can still end.",
    "guard": "The way on would cost points, unless you fetch something first.",
    "points": "The way on would lose points for good, and you can have them first.",
    "hands": "The way on ties somebody down, and there are points to be had first.",
    "last-points": "The end is in reach, but there are still points to be had.",
}
_YOURS = "This choice is yours. Read each option, and any warning, before you take one."
_FORGOES = "After it, some points can no longer be had."


class _Clue(NamedTuple):
    text: str
    focus: tuple[str, ...] = ()


def what_now(state: State, seat: int | None, request: AdviceRequest) -> Advice:
    from tabletime.games.adventure.help.coach import coach_for

    if state.phase == "over":
        raise BadInput("The story is over.", code="no-advice")
    if state.phase == "picking":
        return _before_the_start(state)
    try:
        tip = coach_for(state.adventure).tip(state)
    except OverBudget:
        tip = None
    if tip is None:
        sorry = "No way to an ending was found from here. The hints for what you hold may help."
        return Advice((sorry,), 1, (), None, None)
    decide = is_for_the_players(state, tip.action)
    prices = (*costs(state, tip.action), *[_FORGOES] * tip.forgoes)
    if decide:
        # Which ending to have is nobody's business but theirs.
        way = f"If you want a way on: {phrase(state, tip.action)}."
        ends = after(state, tip.action).ending
        clues = [_Clue(_YOURS), *([] if ends else [_Clue(" ".join([way, *prices]))])]
    else:
        clues = _about_transition(state, tip.toward) if tip.toward else _about_action(state, tip)
        step = f"Next, {told(state, tip.action)}."
        clues.append(_Clue(" ".join([step, *prices]) + _why_pass(state, tip)))
    if tip.reason:
        clues[0] = clues[0]._replace(text=f"{_REASONS[tip.reason]} {clues[0].text}")
    shown = clues[: max(1, request.steps)]
    steps = tuple(clue.text for clue in shown)
    focus = tuple(dict.fromkeys(id for clue in shown for id in clue.focus))
    if len(shown) < len(clues):
        return Advice(steps, len(clues), focus, None, None)
    seat = offers.seat_for(state, tip.action)
    return Advice(steps, len(clues), focus, seat, tip.action, decide, prices)


def _before_the_start(state: State) -> Advice:
    seat = (offers.still_picking(state) or state.seats)[0]
    text = "Pick your characters, and then who starts."
    return Advice((text,), 1, (), seat, offers.offers(state, seat)[0])


def _why_pass(state: State, tip: "Tip") -> str:
    """Nobody likes to give up a turn without being told why."""
    transition, actor, adventure = tip.toward, state.actor, state.adventure
    passes = isinstance(tip.action, actions.StepIn | actions.Wait)
    if not (passes and transition and transition.deed):
        return ""
    place = transition.location if transition.level and state.revealed(transition.level) else None
    if place and offers.alarm_at(state, place):
        name, where = adventure.characters[actor.character].name, state.number(place)
        return f" {name} would raise the {adventure.words.alarm} at {label(adventure, where)}."
    for card in (*transition.cards, *tip.cards):
        if (holder := state.holder(card)) and holder != actor:
            name = adventure.characters[holder.character].name
            return f" The step needs {label(adventure, card)}, which {name} holds."
    if state.phase == "arrived" and transition.level not in (None, actor.level):
        level = adventure.words.level
        return f" The step is on another {level}, and one ride is all a turn allows."
    return " This step falls to a teammate."


def _about_action(state: State, tip: "Tip") -> list[_Clue]:
    if isinstance(action := actions.bare(tip.action), actions.EnterCode):
        return _about_code(state, action.location)
    if not tip.helps:
        return [_Clue("Nothing here decides whether you can finish. Do as you like.")]
    return [_Clue("One of these options leads on." if state.pending else "There is a way on.")]


def _about_code(state: State, number: str) -> list[_Clue]:
    place = label(state.adventure, number)
    return [_Clue(f"You need the code for {place}. Its hints lead to the clues.", (number,))]


def _about_transition(state: State, transition: "Transition") -> list[_Clue]:
    words = state.adventure.words
    if transition.level is None:
        return _about_deed(state, transition.deed, "") if transition.deed else _about_waiting(state)
    where = level_label(state, transition.level)
    if not state.revealed(transition.level):
        nudge = f"There is a {words.level} that you have not seen."
        return [_Clue(nudge), _Clue(f"Go to {where}.")]
    if transition.deed:
        return _about_deed(state, transition.deed, where)
    if transition.kind == "spot":
        return [_Clue("Something is hiding in plain sight."), _Clue(f"Look closely at {where}.")]
    by = transition.elevator
    line = state.adventure.elevators[by].name if by else words.elevator
    return [_Clue(f"Someone must go to {where}."), _Clue(f"Arrive there by {line}.")]


def _about_waiting(state: State) -> list[_Clue]:
    held = tuple(dict.fromkeys(card for _, card in state.statuses()))
    names = " and ".join(label(state.adventure, card) for card in held)
    ask = [_Clue(f"The hints for {names} may know a better way than this.", held)] if held else []
    return [*ask, _Clue("Letting time pass will transition things on.")]


def _about_deed(state: State, deed: Deed, where: str) -> list[_Clue]:
    adventure = state.adventure
    solution = order(adventure, deed)
    solution = f"{solution[0].upper()}{solution[1:]}."
    match deed:
        case actions.Explore():
            return [
                _Clue(f"Look to {where}: there is more to find."),
                _Clue(solution, (deed.location,)),
            ]
        case actions.Use():
            return [
                _Clue(f"Look to {where}: one of the team’s cards is of use there."),
                _Clue(f"Think about {label(adventure, deed.card)}.", (deed.card,)),
                _Clue(solution, (deed.location,)),
            ]
        case actions.Combine():
            return [
                _Clue("Two of the team’s cards go together."),
                _Clue(f"One of them is {label(adventure, deed.first)}.", (deed.first,)),
                _Clue(solution, (deed.second,)),
            ]
        case actions.EnterCode():
            nudge = _Clue(f"Look to {where}: something there is waiting for a code.")
            return [nudge, *_about_code(state, deed.location), _Clue(solution)]
