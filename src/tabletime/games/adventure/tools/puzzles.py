"""The puzzle dependency chart as data: which step needs which, on the first way to each prize."""

from dataclasses import dataclass
from typing import Literal

from tabletime.games.adventure.model import actions
from tabletime.games.adventure.model.adventure import Adventure
from tabletime.games.adventure.proof.budget import Budget
from tabletime.games.adventure.proof.logic import OVER, Var
from tabletime.games.adventure.proof.pooled import PooledGame
from tabletime.games.adventure.proof.transitions import Transition
from tabletime.games.adventure.rules.wording import label

Role = Literal["needed", "optional", "ending"]


@dataclass(frozen=True, eq=False)
class Puzzle:
    key: str
    """Such as "12+203"."""
    title: str
    gives: list[str]
    role: Role
    needs: tuple["Puzzle", ...]
    """Only the nearest: what these need in turn is left out."""


def puzzles(adventure: Adventure, budget: Budget) -> list[Puzzle]:
    """Each comes after those that it needs."""
    game = PooledGame(adventure, budget, sketch=True)
    prizes = [
        home
        for id, card in adventure.cards.items()
        if not (card.bound or card.table) or card.points > 0
        for home in game.words.homes(id)
    ]
    story = game.storyline
    needed = {story.transition(var) for var in story.steps_to([OVER])}
    found: dict[tuple[object, ...], Puzzle] = {}
    makers: dict[Var, Puzzle] = {}
    earlier: dict[Puzzle, set[Puzzle]] = {}
    for var in story.steps_to([*(Var("ending", id) for id in adventure.endings), *prizes]):
        if (transition := story.transition(var)) is None:
            continue
        needs = dict.fromkeys(makers[need] for need in story.enablers(var) if need in makers)
        implied = {before for need in needs for before in earlier[need]}
        nearest = tuple(need for need in needs if need not in implied)
        is_ending = var.kind == "ending"
        role: Role = "ending" if is_ending else "needed" if transition in needed else "optional"
        # What one transition gives on the same terms shares a box.
        box = (transition, frozenset(nearest), is_ending and var)
        new = Puzzle(*_caption(adventure, transition), [], role, nearest)
        puzzle = makers[var] = found.setdefault(box, new)
        earlier[puzzle] = implied.union(needs)
        if (result := _result(adventure, var)) not in puzzle.gives:
            puzzle.gives.append(result)
    return list(found.values())


def _caption(adventure: Adventure, transition: Transition) -> tuple[str, str]:
    if (deed := transition.deed) is None:
        return transition.kind, transition.location or transition.level or ""
    code = f", code {deed.code}" if isinstance(deed, actions.EnterCode) else ""
    return "+".join(deed.ids) + code, " + ".join(map(adventure.name_of, deed.ids))


def _result(adventure: Adventure, var: Var) -> str:
    match var.kind:
        case "play" | "holds":
            card = adventure.cards[var.id]
            return label(adventure, var.id) + (f", {card.points:+}" if card.points else "")
        case "unlocked":
            return adventure.elevators[var.id].name
        case "showing":
            return f"{adventure.words.level} {adventure.versions[var.id].level} changes"
        case "ending":
            return adventure.endings[var.id].title
        case _:
            return f"{var.kind} {var.id}"
