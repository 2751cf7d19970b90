"""Taking a move back, and going back to an earlier point of a finished story."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tabletime.core import BadInput, IllegalAction
from tabletime.games.adventure.model import actions
from tabletime.games.adventure.model.actions import Action
from tabletime.games.adventure.model.adventure import Adventure
from tabletime.games.adventure.model.setup import MOST_MOVES_RESUMED, Resume
from tabletime.games.adventure.rules import offers, refusals
from tabletime.games.adventure.rules.memory import remember
from tabletime.games.adventure.rules.state import State
from tabletime.games.adventure.rules.turns import Referee, after
from tabletime.games.adventure.wire import events
from tabletime.games.adventure.wire.events import JournalEvent
from tabletime.games.adventure.wire.help import EarlierPoint, EarlierPoints, PointKind

_ERRANDS = actions.Ride | actions.Give | actions.Wait | actions.StepIn


def shows_nothing(before: State, action: Action, now: State, told: Sequence[object]) -> bool:
    """Whether a move only carried people or cards about, and left the story as it was."""

    def story(state: State) -> object:
        known = state.memory.cards, state.memory.numbers, state.memory.art
        return state.facts, state.counts, known, sorted(state.cards_in_play())

    quiet = all(isinstance(event, events.Rode | events.Idled | events.CardGiven) for event in told)
    return isinstance(actions.bare(action), _ERRANDS) and quiet and story(before) == story(now)


def resumed(
    adventure: Adventure, seats: int, free_play: bool, resume: Resume
) -> tuple[State, list[JournalEvent]]:
    """Everyone gets their character back, unless the table has other seats now."""
    referee = _started(adventure, seats, free_play, resume)
    journal = referee.events
    state = replace(referee.state, memory=remember(referee.state, journal))
    for number, action in enumerate(resume.moves, 1):
        if not _is_playable(state, action):
            message = f"The earlier game cannot be resumed: its move {number} is not possible."
            raise BadInput(f"{message} Has the story changed?", code="cannot-resume")
        referee = Referee(state)
        referee.play(state.actor.seat, action)
        state = replace(referee.state, memory=remember(referee.state, referee.events, action))
        journal += referee.events
    if state.ending:
        raise BadInput("The earlier game is over at that point.", code="cannot-resume")
    return state, journal


def _started(adventure: Adventure, seats: int, free_play: bool, resume: Resume) -> Referee:
    referee = Referee(State(adventure, tuple(range(seats)), free_play))
    same = len(resume.seats) == len(resume.team) and set(resume.seats) == set(range(seats))
    for index, character in enumerate(resume.team):
        referee.cast(resume.seats[index] if same else index % seats, character)
    referee.start()
    return referee


def _is_playable(state: State, action: Action) -> bool:
    if state.phase == "over" or not offers.is_allowed(state, action):
        return False
    try:
        if isinstance(actions.bare(action), actions.EnterCode):
            refusals.check(state, offers.seat_for(state, action), action)
    except IllegalAction:
        return False
    return True


def go_back(state: State, seat: int | None, request: object) -> EarlierPoints:
    """The query "go-back": the start of each chapter, and the last choice."""
    if state.ending is None:
        raise BadInput("You can go back once the story has ended.", code="not-ended")
    team = tuple(figure.character for figure in state.team)
    whole = Resume(team, tuple(figure.seat for figure in state.team), state.memory.moves)
    start = _started(state.adventure, 1, state.free_play, whole).state
    return EarlierPoints(
        tuple(
            EarlierPoint(kind, title, replace(whole, moves=whole.moves[:count]))
            for kind, title, count in _points(start, whole.moves)
            if count <= MOST_MOVES_RESUMED
        )
    )


def _points(state: State, moves: Sequence[Action]) -> Iterator[tuple[PointKind, str, int]]:
    chapter, last, asked = 0, None, False
    for count, action in enumerate(moves):
        if not _is_playable(state, action):
            return  # A writer's tweak, which no other table can repeat.
        if state.phase == "moving":
            last = ("Before the last turn", count)
            if state.chapter > chapter:
                chapter = state.chapter
                yield "chapter", state.adventure.chapters[chapter - 1].title, count
            asked = False
        elif not asked and offers.options(state) and not offers.prompting(state):
            # One choice may lead to another, and the first of them opens the most endings.
            last, asked = ("The last choice", count), True
        state = after(state, action)
    if last:
        yield "choice", *last
