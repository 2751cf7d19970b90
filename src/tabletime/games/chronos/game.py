"""Chronos, as the table sees it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random

from tabletime.core import (
    BadInput,
    Bot,
    Chance,
    Event,
    Frame,
    Game,
    IllegalAction,
    Library,
    Outcome,
    Plan,
    Seat,
    Step,
    Types,
)
from tabletime.games.chronos.bots import BOTS
from tabletime.games.chronos.loader.choice import BUILT_IN, choose_setup, labels
from tabletime.games.chronos.loader.reader import read_built_in
from tabletime.games.chronos.loader.soundness import faults
from tabletime.games.chronos.model.actions import Action
from tabletime.games.chronos.model.options import Options
from tabletime.games.chronos.model.setup import MAX_PLAYERS, MIN_PLAYERS, Setup
from tabletime.games.chronos.rules import legal, opening, turns, views
from tabletime.games.chronos.rules.refusals import explain
from tabletime.games.chronos.rules.resigning import resign
from tabletime.games.chronos.rules.state import Log, State, build
from tabletime.games.chronos.tally import tally
from tabletime.games.chronos.wire.catalogue import Catalogue
from tabletime.games.chronos.wire.events import ChronosEvent
from tabletime.games.chronos.wire.view import View


class Chronos(Game[Options, Setup, State, Action, View]):
    id = "chronos"
    title = "Chronos"
    types = Types(
        options=Options,
        setup=Setup,
        action=Action,
        view=View,
        event=ChronosEvent,
        catalogue=Catalogue,
    )
    bot_levels = tuple(BOTS)
    bot_pause = 1.4

    def catalogue(self, library: Library) -> Catalogue:
        return Catalogue(tuple(map(read_built_in, BUILT_IN)))

    def plan(self, options: Options, library: Library) -> Plan:
        return Plan(MIN_PLAYERS, MAX_PLAYERS, tuple(labels(choose_setup(options, library))))

    def prepare(
        self, options: Options, library: Library, rng: Random, stocked: str | None
    ) -> Setup:
        return choose_setup(options, library)

    def begin(self, setup: Setup, seats: int, chance: Chance) -> Step[State]:
        # A saved match brings its own setup and seats, which no lobby has checked.
        if not MIN_PLAYERS <= seats <= MAX_PLAYERS:
            raise BadInput(f"Chronos seats {MIN_PLAYERS} to {MAX_PLAYERS}, not {seats}.")
        _require_sound(setup)
        log: Log = []
        return _step(opening.begin(setup, seats, chance, log), log)

    def active_seats(self, state: State) -> tuple[Seat, ...]:
        return state.queue if state.phase == "crews" else state.queue[:1]

    def actions(self, state: State, seat: Seat) -> tuple[Action, ...]:
        if state.phase == "play":
            return legal.actions(state, seat) if seat == state.queue[0] else ()
        return opening.actions(state, seat) if seat in self.active_seats(state) else ()

    def check_unlisted(self, state: State, seat: Seat, action: Action) -> None:
        if seat not in self.active_seats(state):
            super().check_unlisted(state, seat, action)
        # A crew may be named in any order.
        crews = opening.crews(state.grid.setup) if state.phase == "crews" else ()
        if action.type != "choose-crew" or sorted(action.units) not in map(sorted, crews):
            raise IllegalAction(explain(state, seat, action))

    def apply(self, state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
        log: Log = []
        apply = turns.apply if state.phase == "play" else opening.apply
        return _step(apply(state, seat, action, chance, log), log)

    def resign(self, state: State, seat: Seat, chance: Chance) -> Step[State]:
        log: Log = []
        return _step(resign(state, seat, chance, log), log)

    def is_out(self, state: State, seat: Seat) -> bool:
        return seat not in state.order

    def fallback(self, state: State, seat: Seat) -> Action:
        actions = self.actions(state, seat)
        return legal.PASS if legal.PASS in actions else actions[0]

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def facts(self, state: State) -> object:
        forces = tuple([(own.pieces, own.portal) for own in state.forces])
        claims = tuple(sorted([(at, *claim) for at, claim in state.claims.items()]))
        return state.scores, state.queue, forces, claims, state.hands, state.drawn, len(state.pool)

    def view(self, state: State, seat: Seat | None) -> View:
        return views.view(state, seat)

    def tally(self, frames: Sequence[Frame[State]]) -> Mapping[str, Mapping[str, int]]:
        return tally(frames)

    def bot(self, level: str, seed: int) -> Bot:
        return BOTS[level](seed) if level in BOTS else super().bot(level, seed)


@lru_cache(maxsize=8)
def _require_sound(setup: Setup) -> None:
    if fault := next(faults(setup), None):
        raise BadInput(f"This setup cannot be played. {fault.message}")


def _step(state: State, log: Log) -> Step[State]:
    """Every event is public."""
    events: tuple[Event, ...] = ()
    for body in log:
        events += (build(Event, (body, None)),)
    return build(Step, (state, events))


GAME = Chronos()
