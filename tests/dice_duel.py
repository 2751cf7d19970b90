"""A tiny game that uses every part of the contract, for testing the core and the server.

Each seat holds a secret number. Seats take turns to roll a die, and the first to `target` wins.
Anyone may wave at any time, and a seat may guess its left neighbour's secret as free input.
"""

import os
import time
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from tabletime.core import (
    Asset,
    BadInput,
    Game,
    Outcome,
    Plan,
    Query,
    Step,
    Timer,
    Types,
    private,
    public,
)


@dataclass(frozen=True)
class Options:
    target: int = 1000
    timer: float | None = None
    stocked: bool = False


@dataclass(frozen=True)
class Setup:
    target: int
    timer: float | None
    origin: str


@dataclass(frozen=True)
class Play:
    type: Literal["roll", "wave", "pass"]


@dataclass(frozen=True)
class Guess:
    secret: int
    type: Literal["guess"] = "guess"


@dataclass(frozen=True)
class Happened:
    type: str
    seat: int
    value: int = 0


@dataclass(frozen=True)
class State:
    setup: Setup
    secrets: tuple[int, ...]
    scores: tuple[int, ...]
    turns: int = 0
    waves: int = 0
    resigned: int | None = None


@dataclass(frozen=True)
class View:
    scores: tuple[int, ...]
    waves: int
    origin: str
    secret: int | None


@dataclass(frozen=True)
class Notes:
    text: str = ""


@dataclass(frozen=True)
class Echo:
    crash: bool = False
    sleep: float = 0


def echo(view, seat, params):
    if params.crash:
        os._exit(1)
    time.sleep(params.sleep)
    return {"secret": view.secret, "pid": os.getpid()}


def review(frames, seat, params):
    return {"frames": len(frames)}


class Roller:
    def choose(self, view, actions):
        return Play("roll")


class DiceDuel(Game):
    id = "duel"
    title = "Dice Duel"
    types = Types(
        options=Options, setup=Setup, action=Play | Guess, view=View, event=Happened, document=Notes
    )
    bot_levels = ("easy", "medium")
    bot_pause = 0.0
    queries: ClassVar = {
        "echo": Query("view", echo, Echo, dict),
        "review": Query("match", review, Echo, dict),
    }

    def plan(self, options, library):
        if options.target < 1:
            raise BadInput("The target must be 1 or more.")
        return Plan(2, 3, (f"First to {options.target}",), next(iter(library.folders), None))

    def prepare(self, options, library, rng, stocked):
        written = [(folder / "origin.txt").read_text() for folder in library.folders]
        if "broken" in written:
            raise BadInput("origin.txt:1: it is broken.")
        return Setup(options.target, options.timer, stocked or "".join(written) or "fresh")

    stock_keys = ("vintage",)

    def stock_key(self, options):
        return "aged" if options.stocked else None

    def make_stock(self, key, rng):
        return key

    def begin(self, setup, seats, chance):
        secrets = tuple(10**8 + chance.below(10**8) for _ in range(seats))
        told = tuple(
            private(Happened("dealt", seat, secret), seat) for seat, secret in enumerate(secrets)
        )
        return Step(State(setup, secrets, (0,) * seats), told)

    def active_seats(self, state):
        return (state.turns % len(state.scores),)

    def actions(self, state, seat):
        return (Play("roll"), Play("wave")) if seat in self.active_seats(state) else (Play("wave"),)

    def check_unlisted(self, state, seat, action):
        if not (isinstance(action, Guess) and seat in self.active_seats(state)):
            super().check_unlisted(state, seat, action)

    def apply(self, state, seat, action, chance):
        if action.type == "wave":
            return Step(replace(state, waves=state.waves + 1), (public(Happened("waved", seat)),))
        if action.type == "guess":
            points = state.setup.target * (action.secret == state.secrets[seat - 1])
        else:
            points = chance.roll(6) if action.type == "roll" else 0
        scores = tuple(score + points * (who == seat) for who, score in enumerate(state.scores))
        return Step(
            replace(state, scores=scores, turns=state.turns + 1),
            (public(Happened(action.type, seat, points)),),
        )

    def resign(self, state, seat, chance):
        return Step(replace(state, resigned=seat))

    def fallback(self, state, seat):
        return Play("pass")

    def can_undo(self, before, after):
        return after.move.action.type == "wave"

    def timer(self, state):
        return state.setup.timer and Timer(str(state.turns), state.setup.timer)

    def outcome(self, state):
        seats = range(len(state.scores))
        if state.resigned is not None:
            return Outcome(tuple(s for s in seats if s != state.resigned), "resigned", state.turns)
        winners = tuple(seat for seat in seats if state.scores[seat] >= state.setup.target)
        return Outcome(winners, "target", state.turns) if winners else None

    def facts(self, state):
        return state.scores, state.waves

    def view(self, state, seat):
        secret = None if seat is None else state.secrets[seat]
        return View(state.scores, state.waves, state.setup.origin, secret)

    def is_form(self, action):
        return action.type == "wave"

    def asset(self, state, name):
        return Asset("image/svg+xml", b"<svg/>") if name == "art/table.svg" else None

    def bot(self, level, seed):
        return super().bot(level, seed) if level == "random" else Roller()


GAME = DiceDuel()


def redraw(state, seat, rng):
    secrets = tuple(
        s if who == seat else rng.randrange(10**8) for who, s in enumerate(state.secrets)
    )
    return replace(state, secrets=secrets)
