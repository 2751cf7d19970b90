"""From a game's options to the record of a match that nobody has moved in."""

import secrets
from random import Random

from tabletime.core.chance import SeededChance
from tabletime.core.codec import parse
from tabletime.core.content import Library, Plan
from tabletime.core.errors import BadInput
from tabletime.core.game import AnyGame, Bot
from tabletime.core.record import Record
from tabletime.core.values import is_whole_number


def secret_seed() -> int:
    return secrets.randbits(128)


def read_options(game: AnyGame, options: object) -> object:
    return parse(game.types.options, options, f"the options of {game.id}", strict=False)


def check_seats(plan: Plan, seats: int) -> None:
    if not is_whole_number(seats) or not plan.min_seats <= seats <= plan.max_seats:
        span = " to ".join(map(str, dict.fromkeys((plan.min_seats, plan.max_seats))))
        raise BadInput(f"This game seats {span}, not {seats!r}.", code="wrong-seat-count")


def new_record(
    game: AnyGame,
    options: object,
    seats: int,
    seed: int,
    library: Library,
    stocked: str | None = None,
) -> Record:
    parsed = read_options(game, options)
    check_seats(game.plan(parsed, library), seats)
    seats = int(seats)
    setup = game.prepare(parsed, library, Random(f"setup:{seed}"), stocked)
    chance = SeededChance(seed)
    game.begin(setup, seats, chance)
    return Record(game, setup, seats, seed, tuple(chance.draws), (), game.rules_version)


def make_bot(game: AnyGame, level: str, seed: int) -> Bot:
    if level in game.own_bots:
        return game.own_bots[level](seed)
    levels = ("random", *game.bot_levels)
    if level not in levels:
        raise BadInput(
            f"{game.title} has no {level!r} bot. It has: {', '.join(levels)}.", code="no-such-bot"
        )
    return game.bot(level, seed)
