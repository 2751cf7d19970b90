"""Adventures as a game of the table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from types import MappingProxyType
from typing import Any, ClassVar

from tabletime.core import (
    Asset,
    BadInput,
    Chance,
    Cover,
    Frame,
    Game,
    Library,
    Outcome,
    Plan,
    Query,
    Seat,
    Step,
    Types,
    public,
)
from tabletime.files import match_name, suggestion
from tabletime.games.adventure.help.advice import what_now
from tabletime.games.adventure.help.hints import hint
from tabletime.games.adventure.loader.library import BUILT_IN, Story, chosen
from tabletime.games.adventure.loader.manuscript import read_files
from tabletime.games.adventure.model.actions import Action, Combine, Use, bare
from tabletime.games.adventure.model.adventure import LARGEST_TEAM, SMALLEST_TEAM, Adventure
from tabletime.games.adventure.model.setup import Options, Setup
from tabletime.games.adventure.model.svg import as_file
from tabletime.games.adventure.rules import drafts, history, offers, refusals, view
from tabletime.games.adventure.rules.memory import remember
from tabletime.games.adventure.rules.pictures import art_named
from tabletime.games.adventure.rules.scoring import final_score
from tabletime.games.adventure.rules.state import State
from tabletime.games.adventure.rules.turns import Referee, opening
from tabletime.games.adventure.tools import sharing
from tabletime.games.adventure.tools.workshop import workshop
from tabletime.games.adventure.wire.events import JournalEvent
from tabletime.games.adventure.wire.help import (
    Advice,
    AdviceRequest,
    EarlierPoints,
    GoBackRequest,
    Hint,
    HintRequest,
)
from tabletime.games.adventure.wire.lobby import Catalogue, Preview, PreviewRequest
from tabletime.games.adventure.wire.views import View
from tabletime.games.adventure.wire.workshop import Workshop, WorkshopRequest

_PATIENCE = 10


class AdventureGame(Game[Options, Setup, State, Action, View]):
    id = "adventure"
    title = "Monochrome Inc."
    types = Types(
        options=Options,
        setup=Setup,
        action=Action,
        view=View,
        event=JournalEvent,
        catalogue=Catalogue,
    )
    has_secrets = False
    queries: ClassVar[Mapping[str, Query]] = MappingProxyType(
        {
            "hint": Query("state", hint, HintRequest, Hint),
            "go-back": Query("state", history.go_back, GoBackRequest, EarlierPoints),
            "what-now": Query("state", what_now, AdviceRequest, Advice),
            "preview": Query("nothing", sharing.preview, PreviewRequest, Preview),
            "workshop": Query("state", workshop, WorkshopRequest, Workshop),
        }
    )

    def catalogue(self, library: Library) -> Catalogue:
        return sharing.catalogue(library)

    def plan(self, options: Options, library: Library) -> Plan:
        story = chosen(options, library)
        adventure = _load(story, options)
        setup = _setup(adventure, options)
        team = setup.team
        if setup.resume:
            history.resumed(adventure, 1, setup.free_play, setup.resume)
        return Plan(
            min_seats=len(team) if len(team) > SMALLEST_TEAM and not setup.resume else 1,
            max_seats=len(team) or min(LARGEST_TEAM, len(adventure.characters)),
            labels=self.labels(setup),
            title=adventure.title,
            source=story.path if story.is_offered else None,
            keep=sharing.to_keep(story, options, library),
        )

    def prepare(
        self, options: Options, library: Library, rng: Random, stocked: str | None
    ) -> Setup:
        story = chosen(options, library)
        adventure = _load(story, options)
        edition = drafts.edition(adventure) if library.watched and story.is_offered else None
        return _setup(adventure, options, edition)

    def cover(self, options: Options, library: Library) -> Cover | None:
        story = chosen(options, library)
        if story.path == BUILT_IN / "monochrome":
            return None
        return sharing.cover(read_files(story.folder, options.mode))

    def progress(self, state: State) -> object:
        return self.facts(state), state.progress()

    def restate(self, old: State, action: Action, new: State) -> Action:
        return drafts.restated(old, action, new)

    def labels(self, setup: Setup) -> tuple[str, ...]:
        adventure = setup.adventure
        names = ", ".join(adventure.characters[id].name for id in setup.team)
        free = "Free play" if setup.free_play else ""
        return tuple(filter(None, (adventure.title, adventure.mode_name, free, names)))

    def begin(self, setup: Setup, seats: int, chance: Chance) -> Step[State]:
        if seats > (len(setup.team) or min(LARGEST_TEAM, len(setup.adventure.characters))):
            raise BadInput(f"This adventure has no characters for {seats} players.")
        if setup.resume:
            state, journal = history.resumed(setup.adventure, seats, setup.free_play, setup.resume)
            return Step(replace(state, edition=setup.edition), tuple(map(public, journal)))
        referee = opening(setup.adventure, seats, setup.team, setup.free_play)
        referee.update(edition=setup.edition)
        return _step(referee)

    def options_again(self, options: dict[str, Any], setup: Setup) -> dict[str, Any]:
        return {key: value for key, value in options.items() if key != "resume"}

    def active_seats(self, state: State) -> tuple[Seat, ...]:
        if state.phase == "picking":
            return tuple(map(Seat, offers.still_picking(state) or state.seats))
        if state.free_play and state.phase == "moving":
            return tuple(map(Seat, state.seats))
        return (Seat(state.actor.seat),)

    def actions(self, state: State, seat: Seat) -> Sequence[Action]:
        return offers.offers(state, seat)

    def help_bots(self, state: State) -> tuple[Seat, Action] | None:
        """Like a team that is stuck, they ask "What now?", and still make their own choices."""
        if state.memory.stalled < _PATIENCE:
            return None
        advice = what_now(state, None, AdviceRequest(steps=99))
        if advice.decide or advice.seat is None or advice.action is None:
            return None
        return Seat(advice.seat), advice.action

    def check_unlisted(self, state: State, seat: Seat, action: Action) -> None:
        refusals.check(state, seat, action)

    def apply(self, state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
        return _step(drafts.played(state, seat, action), action)

    def can_undo(self, before: State, after: Frame[State]) -> bool:
        told = [event.body for event in after.events]
        move = after.move
        return move is not None and history.shows_nothing(before, move.action, after.state, told)

    def resign(self, state: State, seat: Seat, chance: Chance) -> Step[State]:
        referee = Referee(state)
        referee.resign(seat)
        return _step(referee)

    def is_out(self, state: State, seat: Seat) -> bool:
        return seat not in state.seats

    def outcome(self, state: State) -> Outcome | None:
        if state.phase != "over":
            return None
        if state.ending is None:
            return Outcome((), "abandoned", state.round)
        won = state.adventure.endings[state.ending].won
        return Outcome(tuple(map(Seat, state.seats)) if won else (), state.ending, state.round)

    def facts(self, state: State) -> object:
        team = tuple((f.character, f.level, f.location, f.elevator, f.cards) for f in state.team)
        tally = state.alarm, state.majors, tuple(chapter.score for chapter in state.scores)
        return team, state.turn, state.table, tally, state.counts, final_score(state), state.ending

    def view(self, state: State, seat: Seat | None) -> View:
        return view.view(state)

    def is_form(self, action: Action) -> bool:
        return isinstance(bare(action), Use | Combine)

    def asset(self, state: State, name: str) -> Asset | None:
        if not view.may_see(state, name):
            return None
        return Asset(*as_file(art_named(state.adventure, name)))


def _step(referee: Referee, move: Action | None = None) -> Step[State]:
    state = replace(referee.state, memory=remember(referee.state, referee.events, move))
    return Step(state, tuple(map(public, referee.events)))


def _load(story: Story, options: Options) -> Adventure:
    return read_files(story.folder, options.mode).of_mode(options.mode).warned().adventure()


def _setup(adventure: Adventure, options: Options, edition: str | None = None) -> Setup:
    team = _team(adventure, options.resume.team if options.resume else options.team)
    resume = replace(options.resume, team=team) if options.resume and team else None
    return Setup(adventure, team, options.free_play, resume, edition)


def _team(adventure: Adventure, typed: Sequence[str]) -> tuple[str, ...]:
    team = []
    for name in typed:
        id = match_name(name, adventure.characters)
        if id is None:
            fix = suggestion(name, adventure.characters)
            raise BadInput(f'{adventure.title} has no character "{name[:40]}". {fix}')
        team.append(id)
    if team and not adventure.is_team(team):
        raise BadInput(f"A team is {SMALLEST_TEAM} to {LARGEST_TEAM} different characters.")
    return tuple(team)


GAME = AdventureGame()
