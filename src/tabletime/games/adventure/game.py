"""Adventures as a game of the table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from types import MappingProxyType
from typing import ClassVar

from tabletime.core import (
    Asset,
    BadInput,
    Chance,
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
from tabletime.games.adventure.loader.library import BUILT_IN, find, listing, shelf
from tabletime.games.adventure.model.actions import Action, Combine, Use
from tabletime.games.adventure.model.adventure import LARGEST_TEAM, SMALLEST_TEAM, Adventure
from tabletime.games.adventure.model.setup import Options, Setup
from tabletime.games.adventure.rules import offers, refusals, view
from tabletime.games.adventure.rules.memory import remember
from tabletime.games.adventure.rules.pictures import svg_named
from tabletime.games.adventure.rules.scoring import final_score
from tabletime.games.adventure.rules.state import State
from tabletime.games.adventure.rules.turns import Referee, opening
from tabletime.games.adventure.wire.events import JournalEvent
from tabletime.games.adventure.wire.help import Advice, AdviceRequest, Hint, HintRequest
from tabletime.games.adventure.wire.lobby import Catalogue
from tabletime.games.adventure.wire.views import View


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
    simulation_warning = (
        "Bots cannot type codes. In an adventure that needs one, as both built-in stories do,"
        ' every game is called off as "unfinished". To learn whether it can be finished, run'
        " `tabletime adventure check`."
    )
    queries: ClassVar[Mapping[str, Query]] = MappingProxyType(
        {
            "hint": Query("state", hint, HintRequest, Hint),
            "what-now": Query("state", what_now, AdviceRequest, Advice),
        }
    )

    def catalogue(self, library: Library) -> Catalogue:
        return Catalogue(tuple(listing(name, path) for name, path in shelf(library).items()))

    def plan(self, options: Options, library: Library) -> Plan:
        path = find(options.adventure, library)
        adventure = _load(options, library)
        team = _team(adventure, options.team)
        names = ", ".join(adventure.characters[id].name for id in team)
        return Plan(
            min_seats=len(team) if len(team) > SMALLEST_TEAM else 1,
            max_seats=len(team) or min(LARGEST_TEAM, len(adventure.characters)),
            labels=tuple(filter(None, (adventure.title, adventure.mode_name, names))),
            source=None if path.parent == BUILT_IN else path,
        )

    def prepare(
        self, options: Options, library: Library, rng: Random, stocked: str | None
    ) -> Setup:
        adventure = _load(options, library)
        return Setup(adventure, _team(adventure, options.team))

    def begin(self, setup: Setup, seats: int, chance: Chance) -> Step[State]:
        if seats > (len(setup.team) or min(LARGEST_TEAM, len(setup.adventure.characters))):
            raise BadInput(f"This adventure has no characters for {seats} players.")
        return _step(opening(setup.adventure, seats, setup.team))

    def active_seats(self, state: State) -> tuple[Seat, ...]:
        if state.phase == "picking":
            return tuple(map(Seat, offers.still_picking(state) or state.seats))
        return (Seat(state.actor.seat),)

    def actions(self, state: State, seat: Seat) -> Sequence[Action]:
        return offers.offers(state, seat)

    def check_unlisted(self, state: State, seat: Seat, action: Action) -> None:
        refusals.check(state, seat, action)

    def apply(self, state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
        referee = Referee(state)
        referee.play(seat, action)
        return _step(referee)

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
        return isinstance(action, Use | Combine)

    def asset(self, state: State, name: str) -> Asset | None:
        if not view.may_see(state, name):
            return None
        return Asset("image/svg+xml", svg_named(state.adventure, name).encode())


def _step(referee: Referee) -> Step[State]:
    state = replace(referee.state, memory=remember(referee.state, referee.events))
    return Step(state, tuple(map(public, referee.events)))


def _load(options: Options, library: Library) -> Adventure:
    from tabletime.games.adventure.loader.manuscript import read_manuscript

    manuscript = read_manuscript(find(options.adventure, library), options.mode)
    adventure = manuscript.adventure()
    if not match_name(options.mode, manuscript.modes):
        fix = suggestion(options.mode, manuscript.modes) or ""
        raise BadInput(f'{adventure.title} has no mode "{options.mode[:40]}". {fix}'.strip())
    return adventure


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
