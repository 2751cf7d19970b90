"""Chronos, as the table sees it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from random import Random
from types import MappingProxyType

from tabletime.core import (
    BadInput,
    Bot,
    Chance,
    Cover,
    Frame,
    Game,
    IllegalAction,
    Library,
    Outcome,
    Plan,
    Query,
    Seat,
    Step,
    Types,
    public,
)
from tabletime.core.codec import to_data
from tabletime.games.chronos.bots import BOTS
from tabletime.games.chronos.help.coach import suggest
from tabletime.games.chronos.help.review import review
from tabletime.games.chronos.loader.choice import choose_setup, find_variant, labels
from tabletime.games.chronos.loader.file import BUILT_IN
from tabletime.games.chronos.loader.reader import read_built_in
from tabletime.games.chronos.loader.soundness import faults
from tabletime.games.chronos.model.actions import Action
from tabletime.games.chronos.model.options import Options
from tabletime.games.chronos.model.setup import MAX_PLAYERS, MIN_PLAYERS, Setup
from tabletime.games.chronos.rules import legal, opening, turns, views
from tabletime.games.chronos.rules.refusals import explain
from tabletime.games.chronos.rules.resigning import resign
from tabletime.games.chronos.rules.state import Log, State
from tabletime.games.chronos.strategy.knowledge import resample
from tabletime.games.chronos.tally import tally
from tabletime.games.chronos.wire.catalogue import Catalogue, VariantEntry
from tabletime.games.chronos.wire.events import ChronosEvent
from tabletime.games.chronos.wire.queries import (
    NoParams,
    Review,
    ReviewRequest,
    Suggestion,
    VariantRequest,
)
from tabletime.games.chronos.wire.view import View


def _preview(library: Library, seat: None, request: VariantRequest) -> VariantEntry:
    return find_variant(request.variant, library)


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
    rules_version = 2
    bot_levels = tuple(BOTS)
    bot_pause = 1.4
    queries = MappingProxyType(
        {
            "suggest": Query("view", partial(suggest, BOTS["hard"](0)), NoParams, Suggestion),
            "review": Query("match", review, ReviewRequest, Review),
            "variant": Query("nothing", _preview, VariantRequest, VariantEntry),
        }
    )

    def catalogue(self, library: Library) -> Catalogue:
        return Catalogue(tuple(map(read_built_in, BUILT_IN)))

    def plan(self, options: Options, library: Library) -> Plan:
        return Plan(MIN_PLAYERS, MAX_PLAYERS, self.labels(choose_setup(options, library)))

    def cover(self, options: Options, library: Library) -> Cover:
        variant = find_variant(options.variant, library)
        preview = {"setup": to_data(choose_setup(options, library)), "variant": to_data(variant)}
        return Cover(variant.description or None, preview=preview)

    def labels(self, setup: Setup) -> tuple[str, ...]:
        return _labels(setup)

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
        crews = opening.crews(state.grid.setup, seat) if state.phase == "crews" else ()
        if action.type != "choose-crew" or sorted(action.units) not in map(sorted, crews):
            raise IllegalAction(explain(state, seat, action))

    def apply(self, state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
        log: Log = []
        apply = turns.apply if state.phase == "play" else opening.apply
        return _step(apply(state, seat, action, chance, log), log)

    def advance(self, state: State, seat: Seat, action: Action, chance: Chance) -> State:
        if state.phase == "play":
            return turns.apply(state, seat, action, chance, None)
        return opening.apply(state, seat, action, chance, [])

    def resign(self, state: State, seat: Seat, chance: Chance) -> Step[State]:
        log: Log = []
        return _step(resign(state, seat, chance, log), log)

    def can_undo(self, before: State, after: Frame[State]) -> bool:
        """All but a swap and a tile from the hand, which show tiles. The table rules out dice."""
        action = after.move and after.move.action
        if action is None or action.type == "swap":
            return False
        return action.type != "place-tile" or before.drawn is not None

    def is_out(self, state: State, seat: Seat) -> bool:
        return seat not in state.order

    def fallback(self, state: State, seat: Seat) -> Action:
        if state.phase == "play" and not state.drawn:
            return legal.PASS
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

    def resample(self, view: View, seat: Seat | None, rng: Random) -> tuple[State, int]:
        return resample(view, seat, rng), len(view.players)

    def tally(self, frames: Sequence[Frame[State]]) -> Mapping[str, Mapping[str, int]]:
        return tally(frames)

    def bot(self, level: str, seed: int) -> Bot:
        return BOTS[level](seed) if level in BOTS else super().bot(level, seed)


@lru_cache(maxsize=8)
def _labels(setup: Setup) -> tuple[str, ...]:
    return tuple(labels(setup))


@lru_cache(maxsize=8)
def _require_sound(setup: Setup) -> None:
    if fault := next(faults(setup), None):
        raise BadInput(f"This setup cannot be played. {fault.message}")


def _step(state: State, log: Log) -> Step[State]:
    return Step(state, tuple(map(public, log)))


GAME = Chronos()
