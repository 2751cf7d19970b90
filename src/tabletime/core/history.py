"""A match so far, held in memory, so that no move or look back costs more as the match grows."""

from dataclasses import replace

from tabletime.core.position import Position
from tabletime.core.record import Record
from tabletime.core.values import Event, Move

_CHECKPOINT_EVERY = 16


class History:
    def __init__(self, record: Record, opening: Position) -> None:
        self._start = replace(record, moves=())
        self._moves: list[Move] = []
        self._checkpoints: list[Position] = []
        self.log: list[tuple[int, Event]] = []
        """Every event, with the seq of its move."""
        self.adopt(opening)

    @classmethod
    def of(cls, record: Record) -> "History":
        positions = record.positions()
        history = cls(record, next(positions))
        for position in positions:
            history.adopt(position)
        return history

    @property
    def record(self) -> Record:
        return replace(self._start, moves=tuple(self._moves))

    def adopt(self, position: Position) -> None:
        self.position = position
        if position.move:
            self._moves.append(position.move)
        if position.seq % _CHECKPOINT_EVERY == 0:
            self._checkpoints.append(position)
        self.log += [(position.seq, event) for event in position.events]

    def at(self, seq: int) -> Position:
        position = self._checkpoints[seq // _CHECKPOINT_EVERY]
        for move in self._moves[position.seq : seq]:
            position = position.replay(move)
        return position
