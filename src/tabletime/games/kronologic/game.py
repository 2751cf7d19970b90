"""Kronologic, as the table sees it."""

from random import Random
from typing import Any

from tabletime.core import Bot, Chance, Game, Library, Outcome, Plan, Seat, Step, Timer, Types
from tabletime.core.errors import DamagedMatch
from tabletime.games.kronologic.cases import choice
from tabletime.games.kronologic.help.queries import QUERIES
from tabletime.games.kronologic.model.actions import Action, Announce, Decline, Pass
from tabletime.games.kronologic.model.notes import Sheet
from tabletime.games.kronologic.model.options import Options, Setup
from tabletime.games.kronologic.rules import turns, views
from tabletime.games.kronologic.rules.audit import audit
from tabletime.games.kronologic.rules.state import State
from tabletime.games.kronologic.wire.catalogue import Catalogue
from tabletime.games.kronologic.wire.events import CaseEvent
from tabletime.games.kronologic.wire.view import View


class Kronologic(Game[Options, Setup, State, Action, View]):
    id = "kronologic"
    title = "Kronologic"
    rules_version = 2
    types = Types(
        options=Options,
        setup=Setup,
        action=Action,
        view=View,
        event=CaseEvent,
        catalogue=Catalogue,
        document=Sheet,
    )
    bot_levels = ("easy", "medium", "hard")
    bot_pause = 4.0
    stock_keys = choice.STOCK_KEYS
    queries = QUERIES

    def catalogue(self, library: Library) -> Catalogue:
        return choice.catalogue()

    def plan(self, options: Options, library: Library) -> Plan:
        return Plan(1, 4, choice.labels(options, library))

    def prepare(
        self, options: Options, library: Library, rng: Random, stocked: str | None
    ) -> Setup:
        return choice.prepare(options, library, rng, stocked)

    def labels(self, setup: Setup) -> tuple[str, ...]:
        return choice.setup_labels(setup)

    def options_again(self, options: dict[str, Any], setup: Setup) -> dict[str, Any]:
        return choice.options_again(options, setup)

    def stock_key(self, options: Options) -> str | None:
        return choice.stock_key(options)

    def make_stock(self, key: str, rng: Random) -> str:
        return choice.make_stock(key, rng)

    def begin(self, setup: Setup, seats: int, chance: Chance) -> Step[State]:
        found = audit(setup.case)
        if isinstance(found, list):
            raise DamagedMatch(f"Its case does not hold together. {found[0].message}")
        if not 1 <= seats <= 4:
            raise DamagedMatch(f"Kronologic seats 1 to 4, not {seats}.")
        return turns.begin(setup, found, seats, chance)

    def active_seats(self, state: State) -> tuple[Seat, ...]:
        return turns.active_seats(state)

    def actions(self, state: State, seat: Seat) -> list[Action]:
        return turns.actions(state, seat)

    def check_unlisted(self, state: State, seat: Seat, action: Action) -> None:
        turns.check_unlisted(state, seat, action)

    def apply(self, state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
        return turns.apply(state, seat, action)

    def resign(self, state: State, seat: Seat, chance: Chance) -> Step[State]:
        return turns.resign(state, seat)

    def is_out(self, state: State, seat: Seat) -> bool:
        return state.players[seat].status != "playing"

    def fallback(self, state: State, seat: Seat) -> Action:
        return Pass() if state.announcer is None else Decline()

    def timer(self, state: State) -> Timer | None:
        if state.announcer is None or state.setup.answer_timer is None:
            return None
        return Timer(f"announced by {state.announcer}", state.setup.answer_timer)

    def outcome(self, state: State) -> Outcome | None:
        return turns.outcome(state)

    def facts(self, state: State) -> object:
        players = tuple((p.status, p.questions, p.used_hints, p.declined) for p in state.players)
        heard = (card for card in state.setup.case.cards if (card.question,) == state.heard[-1:])
        newest = tuple((card.count, card.private) for card in heard)
        return state.turn, state.round, state.announcer, players, newest, state.medal(0)

    def view(self, state: State, seat: Seat | None) -> View:
        return views.view(state, seat)

    def resample(self, view: View, seat: Seat | None, rng: Random) -> tuple[State, int]:
        from tabletime.games.kronologic.cases.resample import resample

        return resample(view, rng), len(view.investigators)

    def is_form(self, action: Action) -> bool:
        return isinstance(action, Announce)

    def bot(self, level: str, seed: int) -> Bot:
        from tabletime.games.kronologic.bots.detectives import BOTS

        return BOTS[level](seed)


GAME = Kronologic()
