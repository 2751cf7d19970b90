"""A match in progress, as programs play it."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tabletime.core.history import History
from tabletime.core.position import Position
from tabletime.core.queries import ask
from tabletime.core.record import Record, SavedMatch
from tabletime.core.values import Outcome
from tabletime.core.words import counted


class Match:
    """One game from setup to outcome. Get one from `new_match` or `load_match`."""

    def __init__(self, record: Record) -> None:
        self._history = History.of(record)

    @property
    def game(self) -> str:
        return self._position.game.id

    @property
    def seats(self) -> int:
        return self._position.seats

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
        return [event.body for _, event in self._history.log if event.reaches(viewer)]

    def apply(self, seat: int, action: object) -> None:
        """Play an action or its JSON object. An `IllegalAction` changes nothing."""
        self._history.adopt(self._history.position.after(seat, action))

    def resign(self, seat: int) -> None:
        self._history.adopt(self._position.after(seat, cause="resign"))

    def undo(self, seat: int) -> None:
        """Take back this seat's last move, if the game allows. Otherwise raise `IllegalAction`."""
        self._history.adopt(self._position.after(seat, cause="undo"))

    def query(self, name: str, seat: int | None, params: Mapping[str, object] | None = None) -> Any:
        """Ask the game for a hint, a review or another of its read-only queries."""
        return ask(self._history, name, seat, params or {})()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the whole match, secrets included. A failed write leaves an older file intact."""
        # A replay gives each move its digest.
        SavedMatch.of(History.of(self._history.record).record).write(Path(path))

    @property
    def _position(self) -> Position:
        return self._history.position

    def __repr__(self) -> str:
        status = self.outcome or f"waiting for {list(self.active_seats)}"
        size = f"{counted(self.seats, 'seat')}, {counted(self._position.seq, 'move')}"
        return f"<Match of {self.game}, {size}, {status}>"
