"""Writes a table's play down as a walkthrough, and plays those that a story keeps."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tabletime.core import IllegalAction
from tabletime.core.codec import adapter
from tabletime.files import FileError, Problem, Source, Where, match_name, suggestion
from tabletime.games.adventure.loader.manuscript import Manuscript
from tabletime.games.adventure.model import actions
from tabletime.games.adventure.model.actions import Action
from tabletime.games.adventure.model.adventure import Adventure
from tabletime.games.adventure.model.walkthrough import Walkthrough, WalkthroughStep
from tabletime.games.adventure.rules import drafts, offers, refusals
from tabletime.games.adventure.rules.state import State
from tabletime.games.adventure.rules.turns import opening
from tabletime.games.adventure.wire.events import CardTaken

_RECORD_AGAIN = "Mend the story, or record the walkthrough again."


def written(state: State) -> str:
    import yaml

    def inline(data: Any) -> str:
        text = yaml.safe_dump(
            data, default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**6
        )
        return text.removesuffix("...\n").strip()

    team, steps = tuple(figure.character for figure in state.team), []
    replayed = opening(
        state.adventure, 1, team if state.memory.moves else (), state.free_play
    ).state
    for action in state.memory.moves:
        replayed, step = _played(replayed, action)
        steps.append(step)
    walkthrough = Walkthrough(
        format="tabletime-walkthrough/1",
        team=team,
        free_play=state.free_play,
        mode=state.adventure.mode,
        ending=state.ending,
        steps=tuple(steps),
    )
    data = adapter(Walkthrough).dump_python(walkthrough, mode="json", exclude_none=True)
    listed = [f"  - {inline(_tidied(step))}" for step in data.pop("steps")]
    lines = [f"{key}: {inline(value)}" for key, value in data.items()]
    lines += ["steps:" if listed else "steps: []", *listed]
    return "\n".join(lines) + "\n"


def _played(state: State, action: Action) -> tuple[State, WalkthroughStep]:
    """The next state, and the step with what a replay of it must bring about again."""
    referee, deed = drafts.played(state, 0, action), actions.bare(action)
    gains = tuple(dict.fromkeys(e.card.id for e in referee.events if isinstance(e, CardTaken)))
    if isinstance(action, actions.Choose):
        label = offers.options(state)[action.option].label
        return referee.state, WalkthroughStep(choose=label, gains=gains)
    reads = state.adventure.entry_of(deed) if isinstance(deed, actions.EnterCode) else None
    return referee.state, WalkthroughStep(action, reads=reads, gains=gains)


def _tidied(data: dict[str, Any]) -> dict[str, Any]:
    """With `type` first, and no empty list."""
    items = sorted(data.items(), key=lambda item: item[0] != "type")
    return {key: _tidied(it) if isinstance(it, dict) else it for key, it in items if it != []}


def broken_walkthroughs(manuscript: Manuscript) -> Iterator[Problem]:
    """For each walkthrough of this mode, the first step that no longer goes as it was recorded."""
    adventure = manuscript.adventure()
    for source in manuscript.walkthroughs:
        try:
            walkthrough = source.parse(Walkthrough)
        except FileError as error:
            yield from error.problems
            continue
        if (mode := match_name(walkthrough.mode, manuscript.modes)) is None:
            yield source.problem(("mode",), "walkthrough", "There is no such mode.", _RECORD_AGAIN)
        elif mode == adventure.mode:
            yield from _replayed(source, walkthrough, adventure)


def _replayed(source: Source, walkthrough: Walkthrough, adventure: Adventure) -> Iterator[Problem]:
    def problem(where: Where, message: str) -> Problem:
        return source.problem(where, "walkthrough", message, _RECORD_AGAIN)

    if not adventure.is_team(walkthrough.team):
        yield problem(("team",), "This is not a team of the story's characters.")
        return
    # With one seat, every step is that seat's. An edition lets it tweak.
    state = replace(
        opening(adventure, 1, walkthrough.team, walkthrough.free_play).state, edition=""
    )
    for index, step in enumerate(walkthrough.steps):
        try:
            state = _after(state, step)
        except IllegalAction as refusal:
            yield problem(("steps", index), f"Step {index + 1} does not replay. {refusal.message}")
            return
    if walkthrough.ending not in (None, state.ending):
        reached = f"the ending {state.ending}" if state.ending else "no ending"
        yield problem(("ending",), f"It reaches {reached}, not {walkthrough.ending}.")


def _after(state: State, step: WalkthroughStep) -> State:
    if state.phase == "over":
        raise IllegalAction("The story has ended already.")
    action = _action(state, step)
    if action not in offers.offers(state, 0):
        refusals.check(state, 0, action)
    state, now = _played(state, action)
    if step.reads not in (None, now.reads):
        raise IllegalAction(f"The code leads to the entry {now.reads}, not {step.reads}.")
    if missing := [card for card in step.gains if card not in now.gains]:
        raise IllegalAction(f"It no longer gives the card {missing[0]}.")
    return state


def _action(state: State, step: WalkthroughStep) -> Action:
    if step.choose is None and step.do:
        return step.do
    if step.choose is None or step.do:
        raise IllegalAction("It needs either `do` or `choose`.")
    labels = [option.label for option in offers.options(state)]
    if step.choose not in labels:
        hint = suggestion(step.choose, labels) or "No choice is open."
        raise IllegalAction(f"“{step.choose}” is not on offer. {hint}")
    return actions.Choose(labels.index(step.choose))
