"""A match as it is stored: its setup, and the log of moves with the luck that they drew."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from tabletime.core.chance import LoggedChance
from tabletime.core.codec import to_data, to_json
from tabletime.core.errors import DamagedMatch
from tabletime.core.game import AnyGame, Frame
from tabletime.core.position import Position
from tabletime.core.values import Cause, Move
from tabletime.core.writing import write_whole

MatchFormat = Literal["tabletime-match/1", "tabletime-match/2"]


@dataclass(frozen=True, slots=True)
class Record:
    game: AnyGame
    setup: Any
    seats: int
    seed: int
    """Only for dice still to come. Past ones are in the log."""
    opening_draws: tuple[int, ...]
    moves: tuple[Move, ...] = ()
    rules_version: int = 1

    def positions(self) -> Iterator[Position]:
        """Replay the match from its opening. Raises `DamagedMatch` at a move that does not fit."""
        if self.rules_version > self.game.rules_version:
            raise DamagedMatch(
                f"It was played under version {self.rules_version} of the rules, and this "
                f"Tabletime knows {self.game.rules_version}. Upgrade Tabletime."
            )
        chance = LoggedChance(self.opening_draws)
        position = Position.opening(self.game, self.setup, self.seats, self.seed, chance)
        yield position
        for move in self.moves:
            position = position.replay(move)
            yield position

    def frames(self) -> list[Frame[Any]]:
        """The match as it stands, without the moves that were taken back."""
        frames: list[Frame[Any]] = []
        for position in self.positions():
            if position.undone_by is not None:
                frames.pop()
            else:
                frames.append(position.frame)
        return frames


@dataclass(frozen=True, slots=True)
class SavedMove:
    seat: int
    action: Any = None
    draws: tuple[int, ...] = ()
    cause: Cause = "play"
    digest: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedMatch:
    """The saved-match file."""

    format: MatchFormat
    game: str
    rules_version: int = 1
    seats: int
    names: tuple[str, ...] = ()
    seed: str
    """As text, because many JSON tools round large numbers."""
    opening_draws: tuple[int, ...]
    moves: tuple[SavedMove, ...]
    setup: Any

    @classmethod
    def of(cls, record: Record, names: tuple[str, ...] = ()) -> "SavedMatch":
        return cls(
            format="tabletime-match/2",
            game=record.game.id,
            rules_version=record.rules_version,
            seats=record.seats,
            names=names,
            seed=str(record.seed),
            opening_draws=record.opening_draws,
            moves=tuple(SavedMove(*move) for move in record.moves),
            setup=to_data(record.setup),
        )

    def write(self, path: Path) -> None:
        """A write that fails halfway leaves an older file of that name whole."""
        write_whole(path, to_json(self) + "\n")
