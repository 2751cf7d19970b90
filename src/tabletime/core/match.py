"""A match in progress, as programs play it."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from tabletime.core.position import Position
from tabletime.core.queries import ask
from tabletime.core.record import Record, SavedMatch
from tabletime.core.values import Event, Move, Outcome
from tabletime.core.words import counted


class Match:
    """One game from setup to outcome. Get one from `new_match` or `load_match`."""

    def __init__(self, record: Record) -> None:
        self._start = replace(record, moves=())
        self._moves: list[Move] = []
        self._events: list[Event] = []
        for position in record.positions():
            self._adopt(position)

    @property
    def game(self) -> str:
        return self._start.game.id

    @property
    def seats(self) -> int:
        return self._start.seats

    @property
    def active_seats(self) -> tuple[int, ...]:
        """Who must move next. A seat outside it may still be able to act."""
        return self._position.active_seats

    @property
    def outcome(self) -> Outcome | None:
        """How the match ended, or None while it goes on."""
        return self._position.outcome

    def view(self, seat: int | None) -> Any:
        """What this seat may know. `None` asks for a spectator's view."""
        return self._position.view(seat)

    def legal_actions(self, seat: int | None) -> Sequence[Any]:
        """Every action open to this seat, but those with free input, which its view offers."""
        return self._position.legal_actions(seat)

    def events(self, seat: int | None) -> list[Any]:
        """All that this seat, or a spectator, has seen happen."""
        viewer = self._position.viewer(seat)
        return [event.body for event in self._events if event.reaches(viewer)]

    def apply(self, seat: int, action: object) -> None:
        """Play an action or its JSON object. An `IllegalAction` changes nothing."""
        self._adopt(self._position.after(seat, action))

    def resign(self, seat: int) -> None:
        self._adopt(self._position.after(seat, cause="resign"))

    def query(self, name: str, seat: int | None, params: Mapping[str, object] | None = None) -> Any:
        """Ask the game for a hint, a review or another of its read-only queries."""
        return ask(self._position, self._record(), name, seat, params or {})()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the whole match, secrets included. A failed write leaves an older file intact."""
        SavedMatch.of(self._record()).write(Path(path))

    def _record(self) -> Record:
        return replace(self._start, moves=tuple(self._moves))

    def _adopt(self, position: Position) -> None:
        self._position = position
        self._events += position.events
        if position.move:
            self._moves.append(position.move)

    def __repr__(self) -> str:
        status = self.outcome or f"waiting for {list(self.active_seats)}"
        size = f"{counted(self.seats, 'seat')}, {counted(self._position.seq, 'move')}"
        return f"<Match of {self.game}, {size}, {status}>"
