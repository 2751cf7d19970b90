"""All that `adventure check` finds out, as data."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal

from tabletime.files import Fault, Problem, Where
from tabletime.files.names import likely_meant
from tabletime.games.adventure.loader.manuscript import Manuscript
from tabletime.games.adventure.model import actions, script
from tabletime.games.adventure.model.actions import Action
from tabletime.games.adventure.model.adventure import STORY, Adventure
from tabletime.games.adventure.model.flow import op_at
from tabletime.games.adventure.proof.budget import Budget, OverBudget
from tabletime.games.adventure.proof.dead_ends import DeadEnd
from tabletime.games.adventure.proof.logic import Var, attractions
from tabletime.games.adventure.proof.pooled import PooledGame
from tabletime.games.adventure.proof.reachability import Loss, Reachability
from tabletime.games.adventure.proof.space import within_memory
from tabletime.games.adventure.proof.verdict import Proof, prove
from tabletime.games.adventure.rules import offers
from tabletime.games.adventure.rules.state import State
from tabletime.games.adventure.rules.turns import after, opening
from tabletime.games.adventure.rules.wording import order, phrase, told
from tabletime.games.adventure.tools.lint import missing_hints, never_named, unfilled_placeholders
from tabletime.games.adventure.tools.walkthroughs import broken_walkthroughs

_SECTIONS = {"entry": "entries", "card": "cards", "ending": "endings"}
_MOST_SLIPS = 100
# A broken story that is larger gets its errors at once, and its warnings when they are mended.
_MOST_PARTS_LINTED = 15_000
_WORST_FIRST = ("invalid", "dead-end", "not-proved", "proved")


@dataclass(frozen=True)
class Counts:
    cards: int = 0
    locations: int = 0
    """Location numbers, renumbered ones included."""
    entries: int = 0


@dataclass(frozen=True)
class Played:
    seat: int
    action: Action
    text: str


@dataclass(frozen=True)
class Trap:
    """A way to a dead end, or past the last win. Replay it with the option `team`, a seat each."""

    team: tuple[str, ...]
    path: tuple[Played, ...]
    cause: str


@dataclass(frozen=True)
class PointsLost:
    file: str
    line: int | None
    step: str
    cards: dict[str, int]
    """Each card's points."""
    warned: bool


@dataclass(frozen=True)
class Report:
    verdict: Literal["proved", "dead-end", "not-proved", "invalid"]
    problems: tuple[Problem, ...]
    unreachable: tuple[str, ...]
    counts: Counts
    method: Literal["pooled", "exact"] | None = None
    reason: str | None = None
    dead_end: Trap | None = None
    points_lost: tuple[PointsLost, ...] = ()
    winnable: bool | None = None
    """Whether a winning ending stays within reach until the game ends. None if not settled."""
    closed_win: Trap | None = None
    mode: str = STORY
    other_modes: tuple["Report", ...] = ()

    @property
    def passes(self) -> bool:
        return self.verdict == "proved" and all(it.severity != "error" for it in self.problems)


def check_modes(read: Callable[[str], Manuscript], seconds: float) -> Report:
    """The report on the mode that fares worst, which holds those on the others."""
    reports = [check(read(mode), seconds) for mode in read(STORY).modes or [STORY]]
    worst, *others = sorted(
        reports,
        key=lambda it: (_WORST_FIRST.index(it.verdict), it.passes, it.winnable is not False),
    )
    return replace(worst, other_modes=tuple(others))


def check(manuscript: Manuscript, seconds: float) -> Report:
    adventure = manuscript.draft
    if adventure is None:
        return Report("invalid", manuscript.problems, (), Counts())
    counts = Counts(len(adventure.cards), len(adventure.numbers), len(adventure.entries))
    if manuscript.problems and len(manuscript.places) > _MOST_PARTS_LINTED:
        problems = (*manuscript.problems, *manuscript.warnings)
        return Report("invalid", problems, (), counts, mode=adventure.mode)
    lint = map(manuscript.warning, (*unfilled_placeholders(adventure), *missing_hints(adventure)))
    errors = manuscript.problems or broken_walkthroughs(manuscript)
    problems = tuple(dict.fromkeys((*errors, *manuscript.warnings, *lint)))
    report = Report("invalid", problems, (), counts, mode=adventure.mode)
    if manuscript.problems:
        return _with_unreachable(report, manuscript, _never_meant(manuscript, adventure))
    budget = Budget(seconds)
    try:
        game = PooledGame(adventure, budget)
    except OverBudget as spent:
        report = replace(report, verdict="not-proved", reason=f"The proof stopped because {spent}.")
        return _with_unreachable(report, manuscript, never_named(adventure))
    proof = prove(game, budget.share(0.75))
    report = replace(report, verdict=proof.verdict, method=proof.method, reason=proof.reason)
    return _with_lists(
        _with_traps(report, manuscript, proof), manuscript, Reachability(game, budget)
    )


def _never_meant(manuscript: Manuscript, draft: Adventure) -> list[Var]:
    """What nothing names, less what an error probably meant to. A badly broken story has none."""
    missing = set(manuscript.missing)
    if not manuscript.is_whole or len(missing) > _MOST_SLIPS:
        return []
    ids = tuple(var.id for var in attractions(draft))
    near = {id for name in missing for id in likely_meant(name, ids)}
    return never_named(draft, [var for var in attractions(draft) if var.id in near])


def _with_traps(report: Report, manuscript: Manuscript, proof: Proof) -> Report:
    adventure, found = manuscript.adventure(), []
    dead_end = closed_win = None
    if proof.dead_end:
        dead_end, where = _replayed(adventure, proof.dead_end)
        found.append(manuscript.locate(_fault("dead-end", "No ending", dead_end, where)))
    if proof.closed_win:
        closed_win, where = _replayed(adventure, proof.closed_win)
        if closed_win != dead_end:
            fault = _fault("win-closed", "No winning ending", closed_win, where)
            found.append(manuscript.warning(fault))
    if proof.free_dead_end:
        trap, where = _replayed(adventure, proof.free_dead_end, free_play=True)
        found.append(manuscript.warning(_fault("dead-end", "In free play, no ending", trap, where)))
    return replace(
        report,
        problems=(*found, *report.problems),
        dead_end=dead_end,
        winnable=proof.winnable,
        closed_win=closed_win,
    )


def _fault(code: str, lost: str, trap: Trap, where: Where) -> Fault:
    if not trap.path:
        fix = "Look at what is unreachable: the first missing link is among it."
        return Fault(where, code, f"{lost} can be reached from the start.", fix)
    fix = "Keep what it uses up or shuts off, or give the team another way."
    if where[:1] == ("triggers",):
        fix = "This trigger is the cause. Unless you mean it, as a time limit, leave another way."
    return Fault(where, code, f"{lost} can be reached after “{trap.cause}”.", fix)


def _with_lists(report: Report, manuscript: Manuscript, reachability: Reachability) -> Report:
    unreachable, losses = never_named(manuscript.adventure()), []
    try:
        with within_memory():
            unreachable = reachability.unreachable()
            losses = reachability.losses()
    except OverBudget as spent:
        message = f"The lists of what is unreachable and of lost points are incomplete: {spent}."
        fault = Fault((), "incomplete", message, "Raise --budget.")
        report = replace(report, problems=(*report.problems, manuscript.warning(fault)))
    lost = tuple(_points_lost(manuscript, loss) for loss in losses)
    return _with_unreachable(replace(report, points_lost=lost), manuscript, unreachable)


def _with_unreachable(report: Report, manuscript: Manuscript, unreachable: list[Var]) -> Report:
    names = tuple(f"{var.kind} {var.id}" for var in unreachable)
    faults = (
        Fault(
            (_SECTIONS[var.kind], var.id),
            "unreachable",
            f"No team can ever reach {name}.",
            "Check the steps and conditions that should lead to it, or remove it.",
        )
        for var, name in zip(unreachable, names, strict=True)
    )
    problems = (*report.problems, *map(manuscript.warning, faults))
    return replace(report, unreachable=names, problems=problems)


def _replayed(
    adventure: Adventure, dead_end: DeadEnd, *, free_play: bool = False
) -> tuple[Trap, Where]:
    """Play the path by the real rules, which must allow each step."""
    team = dead_end.team
    state = opening(adventure, len(team), team, free_play).state
    path: list[Played] = []
    cause, where = "The start", Where()
    for action in dead_end.path:
        assert offers.is_allowed(state, action), action
        path.append(Played(offers.seat_for(state, action), action, told(state, action)))
        cause = f"{cause}, then {phrase(state, action)}" if state.pending else path[-1].text
        where = next(chain(_clocks(state, action), _sources(state, actions.bare(action))), ())
        state = after(state, action)
    return Trap(team, tuple(path), cause), where


def _clocks(state: State, action: Action) -> Iterator[Where]:
    """The triggers that each turn runs, timers first, if this action only uses up a turn."""
    adventure = state.adventure
    running = [
        (trigger.after == 1, index)
        for index, trigger in enumerate(adventure.triggers)
        if trigger.when == "turn-start" and state.satisfies(trigger.condition)
    ]
    if running:
        alone = after(replace(state, adventure=replace(adventure, triggers=())), action)
        if alone.progress() == state.progress():
            yield from (("triggers", index) for _, index in sorted(running))


def _sources(state: State, action: Action) -> Iterator[Where]:
    """Where the writer wrote what this action does."""
    adventure = state.adventure
    match action:
        case actions.Choose() if state.pending:
            op, option = op_at(adventure, state.pending), offers.options(state)[action.option]
            index = op.options.index(option) if isinstance(op, script.Choice) else 0
            yield ("entries", *state.pending, index)
        case actions.Explore() | actions.Use() | actions.Combine() | actions.EnterCode():
            yield ("entries", adventure.entry_of(action) or "")
        case actions.Ride():
            places = [trigger.place for trigger in adventure.triggers]
            yield from (("triggers", n) for n, place in enumerate(places) if place == action.level)


def _points_lost(manuscript: Manuscript, loss: Loss) -> PointsLost:
    adventure, transition = manuscript.adventure(), loss.transition
    deed = transition.deed
    step = order(adventure, deed) if deed else _EVENTS[transition.kind].format(transition)
    where: Where = ("entries", transition.entry or "")
    warned = False
    if loss.choice and loss.option is not None:
        where = ("entries", *loss.choice, loss.option)
        if isinstance(op := op_at(adventure, loss.choice), script.Choice):
            option = op.options[loss.option]
            step, warned = f"{step}, then choose “{option.label}”", option.warning is not None
    points = {card: adventure.cards[card].points for card in loss.cards}
    return PointsLost(*manuscript.place(where), step, points, warned)


_EVENTS = {
    "blunder": "set off a major alarm",
    "spot": "find location {0.location}",
    "reveal": "reveal level {0.level}",
    "arrival": "arrive on level {0.level}",
    "turn-start": "start a turn",
}
