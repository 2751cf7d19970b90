"""What is to be simulated, and the playing of one match of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

from tabletime.core import AnyGame, IllegalAction, Library, Outcome
from tabletime.core.position import Position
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
    labels: tuple[str, ...]
    bots: tuple[str, ...]
    seed: int

    @classmethod
    def of(
        cls, game: AnyGame, options: Mapping[str, object], bots: Sequence[str] | None, seed: int
    ) -> "Experiment":
        """Raises `BadInput` now, and not in a worker. By default a middling table of bots plays."""
        plan = game.plan(read_options(game, options), _THIS_MACHINE)
        if bots is None:
            level = "medium" if "medium" in game.bot_levels else "random"
            bots = [level] * ((plan.min_seats + plan.max_seats) // 2)
        for level in bots:
            make_bot(game, level, seed)
        check_seats(plan, len(bots))
        return cls(game, options, plan.labels, tuple(bots), seed)

    def play(self, number: int) -> Result:
        """Match `number` depends on nothing else. The bots sit one seat further on each time."""
        seats = len(self.bots)
        seating = [(seat - number) % seats for seat in range(seats)]
        bots = [make_bot(self.game, self.bots[n], self._seed_for(number, n)) for n in seating]
        seed = self._seed_for(number, "dice")
        (position,) = new_record(self.game, self.options, seats, seed, _THIS_MACHINE).positions()
        frames = [position.frame]
        while position.outcome is None and position.seq < MOST_MOVES:
            seat = position.active_seats[0]
            action = bots[seat].choose(position.view(seat), position.legal_actions(seat))
            position = position.after(seat, action)
            frames.append(position.frame)
        outcome = position.outcome or Outcome((), UNFINISHED, _rounds_so_far(position))
        winning_bots = tuple(seating[seat] for seat in outcome.winners)
        return Result(outcome, winning_bots, position.seq, self.game.tally(frames))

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
