"""A match so far, held in memory, so that no move or look back costs more as the match grows."""

from copy import copy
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
        """The events of every move that stands, each with that move's seq."""
        self.undos = 0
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

    def copy(self) -> "History":
        twin = copy(self)
        twin._moves, twin._checkpoints, twin.log = self._moves[:], self._checkpoints[:], self.log[:]
        return twin

    def adopt(self, position: Position) -> None:
        if move := position.move:
            self._moves.append(move)
            if move.cause == "undo":
                self.undos += 1
                undone = self.position.undoable(move.seat)
                while self.log and self.log[-1][0] == undone:
                    self.log.pop()
        self.position: Position = position
        if position.seq % _CHECKPOINT_EVERY == 0:
            self._checkpoints.append(position)
        self.log += [(position.seq, event) for event in position.events]

    def at(self, seq: int) -> Position:
        position = self._checkpoints[seq // _CHECKPOINT_EVERY]
        for move in self._moves[position.seq : seq]:
            position = position.replay(move)
        return position
