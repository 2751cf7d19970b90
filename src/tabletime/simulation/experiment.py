"""What is to be simulated, and the playing of one match of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import Any, NamedTuple

from tabletime.core import AnyGame, BadInput, Frame, IllegalAction, Library, Outcome
from tabletime.core.history import History
from tabletime.core.own_bots import MOVE_SECONDS, BotClass, BotFault, illegal_move, with_bots
from tabletime.core.position import Position
from tabletime.core.record import Record, SavedMatch
from tabletime.core.start import check_seats, make_bot, new_record, read_options

MOST_MOVES = 5_000
"""Bots can wander for ever in a game without a round limit. Such a match is called off here."""

UNFINISHED = "unfinished"

_THIS_MACHINE = Library(any_path=True)


class Result(NamedTuple):
    outcome: Outcome
    winning_bots: tuple[int, ...]
    """Places in the experiment's list of bots."""
    moves: int
    tally: Mapping[str, Mapping[str, int]]


@dataclass(frozen=True, slots=True)
class Experiment:
    game: AnyGame
    options: Mapping[str, object]
    title: str
    labels: tuple[str, ...]
    bots: tuple[str, ...]
    seed: int

    @classmethod
    def of(
        cls,
        game: AnyGame,
        options: Mapping[str, object],
        bots: Sequence[str] | None,
        seed: int,
        move_seconds: float = MOVE_SECONDS,
    ) -> "Experiment":
        """Raises `BadInput` now, and not in a worker. By default a middling table of bots plays."""
        plan = game.plan(read_options(game, options), _THIS_MACHINE)
        if bots is None:
            level = "medium" if "medium" in game.bot_levels else "random"
            bots = [level] * ((plan.min_seats + plan.max_seats) // 2)
        own = {spec: BotClass.load(spec, move_seconds) for spec in bots if ":" in spec}
        if stranger := next((spec for spec, bot in own.items() if not bot.plays(game)), None):
            raise BadInput(f'The bot "{stranger}" names another `game` than "{game.id}".')
        game = with_bots(game, own)
        for level in bots:
            make_bot(game, level, seed)
        check_seats(plan, len(bots))
        return cls(game, options, plan.title or game.title, plan.labels, tuple(bots), seed)

    def play(self, number: int) -> Result:
        """Match `number` depends on nothing else. The bots sit one seat further on each time."""
        _, frames, last = self._play(number)
        outcome = last.outcome or Outcome((), UNFINISHED, _rounds_so_far(last))
        winning_bots = tuple(self._seating(number)[seat] for seat in outcome.winners)
        return Result(outcome, winning_bots, last.seq, self.game.tally(frames))

    def saved(self, number: int) -> SavedMatch:
        """The same match, played again to be kept."""
        start, frames, _ = self._play(number)
        moves = tuple(frame.move for frame in frames if frame.move)
        names = (f"{self.bots[n].rpartition(':')[2][:16]} {n}" for n in self._seating(number))
        return SavedMatch.of(History.of(replace(start, moves=moves)).record, tuple(names))

    def _seating(self, number: int) -> list[int]:
        return [(seat - number) % len(self.bots) for seat in range(len(self.bots))]

    def _play(self, number: int) -> tuple[Record, list[Frame[Any]], Position]:
        game, seating = self.game, self._seating(number)
        seed = self._seed_for(number, "dice")
        record = new_record(game, self.options, len(seating), seed, _THIS_MACHINE)
        (position,) = record.positions()
        frames = [position.frame]
        try:
            bots = [make_bot(game, self.bots[n], self._seed_for(number, n)) for n in seating]
            while position.outcome is None and position.seq < MOST_MOVES:
                if helped := game.help_bots(position.state):
                    position = position.after(*helped)
                    frames.append(position.frame)
                    continue
                seat = position.active_seats[0]
                actions = position.legal_actions(seat)
                action = bots[seat].choose(position.view(seat), actions)
                try:
                    position = position.after(seat, action)
                except IllegalAction as refusal:
                    name = self.bots[seating[seat]]
                    raise illegal_move(name, bots[seat], action, refusal) from None
                frames.append(position.frame)
        except BotFault as fault:
            where = f"In game {number + 1} of seed {self.seed}, at move {position.seq + 1}:"
            raise BotFault(f"{where}\n{fault.message}") from None
        return record, frames, position

    def _seed_for(self, number: int, purpose: object) -> int:
        text = f"{self.seed}:{number}:{purpose}"
        return int.from_bytes(blake2b(text.encode(), digest_size=8).digest())


def _rounds_so_far(position: Position) -> int:
    """Only an outcome counts rounds, and every game has one once all its seats have resigned."""
    for seat in range(position.seats):
        try:
            position = position.after(seat, cause="resign")
        except IllegalAction:
            continue
    return position.outcome.rounds if position.outcome else 0
