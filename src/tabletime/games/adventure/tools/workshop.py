"""What the writer's panel shows. It gives the whole story away."""

from tabletime.core import BadInput
from tabletime.games.adventure.rules.state import State
from tabletime.games.adventure.tools.walkthroughs import written
from tabletime.games.adventure.wire.workshop import (
    CardRow,
    CounterRow,
    FlagRow,
    LevelRow,
    Workshop,
    WorkshopRequest,
)


def workshop(state: State, _seat: int | None, _request: WorkshopRequest) -> Workshop:
    if state.edition is None:
        raise BadInput("Only a writer can ask this, under `tabletime serve --watch`.")
    adventure = state.adventure
    levels = {id: adventure.versions[state.version(id)] for id in adventure.levels}
    return Workshop(
        levels=tuple(LevelRow(id, version.name) for id, version in levels.items()),
        cards=tuple(_card(state, id) for id in adventure.cards),
        flags=tuple(
            FlagRow(id, ("flag", id) in state.facts) for id in sorted({*adventure.targets("set")})
        ),
        counters=tuple(
            CounterRow(id, state.count(id), it.max) for id, it in adventure.counters.items()
        ),
        walkthrough=written(state),
    )


def _card(state: State, id: str) -> CardRow:
    name = state.adventure.cards[id].name
    if holder := state.holder(id):
        return CardRow(id, name, "hand", holder.character)
    is_boxed = ("boxed", id) in state.facts
    return CardRow(id, name, "table" if state.in_play(id) else "box" if is_boxed else "stack", None)
