"""A match in progress, as programs play it."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, Self

from typing_extensions import TypeVar

from tabletime.core.errors import BadInput
from tabletime.core.history import History
from tabletime.core.position import Position
from tabletime.core.queries import ask
from tabletime.core.record import Record, SavedMatch
from tabletime.core.values import Outcome
from tabletime.core.words import counted

ViewT = TypeVar("ViewT", default=Any)
ActionT = TypeVar("ActionT", default=Any)
EventT = TypeVar("EventT", default=Any)


class Match(Generic[ViewT, ActionT, EventT]):
    """One game from setup to outcome. Get one from `new_match` or `load_match`."""

    def __init__(self, record: Record, midway: Position | None = None) -> None:
        """A match that begins `midway` has no past, and its record no setup."""
        self._logged = History(record, midway) if midway else History.of(record)
        self._has_past = midway is None
        self._position = self._logged.position
        # A playout never looks back, so moves join the history only when it is needed.
        self._unlogged: list[Any] = []

    @property
    def game(self) -> str:
        return self._position.game.id

    @property
    def seats(self) -> int:
        return self._position.seats

    @property
    def active_seats(self) -> tuple[int, ...]:
        """Who must move next. A seat outside it may still be able to act."""
        position = self._position
        return () if position.outcome else position.game.active_seats(position.state)

    @property
    def outcome(self) -> Outcome | None:
        """How the match ended, or None while it goes on."""
        return self._position.outcome

    def view(self, seat: int | None) -> ViewT:
        """What this seat may know. `None` asks for a spectator's view."""
        view: ViewT = self._position.view(seat)
        return view

    def legal_actions(self, seat: int | None) -> Sequence[ActionT]:
        """Every action open to this seat, but those with free input, which its view offers."""
        return self._position.legal_actions(seat)

    def events(self, seat: int | None) -> list[EventT]:
        """All that this seat, or a spectator, has seen happen."""
        viewer = self._position.viewer(seat)
        return [event.body for _, event in self._history.log if event.reaches(viewer)]

    def apply(self, seat: int, action: object) -> None:
        """Play an action or its JSON object. An `IllegalAction` changes nothing."""
        self._position = position = self._position.ahead(seat, action)
        self._unlogged.append(position.move)

    def resign(self, seat: int) -> None:
        self._position = self._position.after(seat, cause="resign")
        self._unlogged.append(self._position.move)

    def undo(self, seat: int) -> None:
        """Take back this seat's last move, if the game allows. Otherwise raise `IllegalAction`."""
        self._position = self._history.position.after(seat, cause="undo")
        self._unlogged.append(self._position.move)

    def copy(self) -> Self:
        """A match that goes its own way from here, with the same secrets and dice to come."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _unlogged=self._unlogged[:])
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def query(self, name: str, seat: int | None, params: Mapping[str, object] | None = None) -> Any:
        """Ask the game for a hint, a review or another of its read-only queries."""
        if (query := self._position.game.queries.get(name)) and query.sees == "match":
            self._require_past("reviewed")
        return ask(self._history, name, seat, params or {})()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the whole match, secrets included. A failed write leaves an older file intact."""
        self._require_past("saved")
        SavedMatch.of(self._history.record).write(Path(path))

    @property
    def _history(self) -> History:
        if self._unlogged:
            # Copies of this match share the history that it had.
            history = self._logged.copy()
            for move in self._unlogged:
                history.adopt(history.position.replay(move))
            self._logged, self._unlogged = history, []
        return self._logged

    def _require_past(self, done: str) -> None:
        if not self._has_past:
            message = f"A match that was built from a view has no past, and cannot be {done}."
            raise BadInput(message, code="no-past")

    def __repr__(self) -> str:
        status = self.outcome or f"waiting for {list(self.active_seats)}"
        size = f"{counted(self.seats, 'seat')}, {counted(self._position.seq, 'move')}"
        return f"<Match of {self.game}, {size}, {status}>"
