"""The one gate before the rules. People, bots, timers and replays all pass through it."""

from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import Any

from tabletime.core.chance import Chance, LoggedChance, SeededChance
from tabletime.core.codec import parse, to_json
from tabletime.core.errors import BadInput, DamagedMatch, IllegalAction, MalformedAction
from tabletime.core.game import AnyGame, Frame
from tabletime.core.values import Cause, Event, Move, Seat, Step, is_whole_number

_MOST_UNDOS = 32

Quiet = tuple[int, Any, Move, tuple[Event, ...]]
"""A chosen move that drew no luck: its seq, the state before it, the move and its events."""


class Position:
    """A match at one moment. It never changes: a move gives the next position.

    So the server can work out a move, store it, and only then adopt it.
    """

    __slots__ = (
        "_drawn",
        "_legal",
        "_quiet",
        "events",
        "game",
        "move",
        "outcome",
        "seats",
        "seed",
        "seq",
        "state",
    )

    def __init__(
        self,
        game: AnyGame,
        seats: int,
        seed: int,
        step: tuple[Any, tuple[Event, ...]],
        move: Move | None,
        seq: int,
        drawn: int,
        quiet: tuple[Quiet, ...] = (),
    ) -> None:
        self.game = game
        self.seats = seats
        self.seed = seed
        self.state, self.events = step
        self.move = move
        self.seq = seq
        self.outcome = game.outcome(self.state)
        self._drawn = drawn
        # The last mover's unbroken run of them. The game is asked about one only when need be.
        self._quiet = quiet
        self._legal: dict[int, Sequence[Any]] = {}

    @classmethod
    def opening(
        cls, game: AnyGame, setup: object, seats: int, seed: int, chance: Chance
    ) -> "Position":
        step = game.begin(setup, seats, chance)
        return cls(game, seats, seed, step, None, 0, len(chance.draws))

    @property
    def frame(self) -> Frame[Any]:
        return Frame(self.state, self.move, self.events)

    @property
    def active_seats(self) -> tuple[Seat, ...]:
        return () if self.outcome else self.game.active_seats(self.state)

    @property
    def out_seats(self) -> list[int]:
        return [seat for seat in range(self.seats) if self.game.is_out(self.state, Seat(seat))]

    @property
    def undone_by(self) -> Seat | None:
        """The seat whose undo led here, if one did."""
        return self.move.seat if self.move and self.move.cause == "undo" else None

    def view(self, seat: int | None) -> Any:
        return self.game.view(self.state, self.viewer(seat))

    def viewer(self, seat: int | None) -> Seat | None:
        """A seat of this match, or None for a spectator. Any other raises `BadInput`."""
        return None if seat is None else self._seat(seat, BadInput)

    def legal_actions(self, seat: int | None) -> Sequence[Any]:
        if seat is None or self.outcome:
            return ()
        legal = self._legal.get(seat)
        if legal is None:
            plain = type(seat) is int and 0 <= seat < self.seats
            viewer: Any = seat if plain else self._seat(seat, BadInput)
            legal = self._legal[seat] = self.game.actions(self.state, viewer)
        return legal

    def fallback(self, seat: int) -> Any:
        """The action that a timeout or a skip would take for this seat, if it can be skipped."""
        return self.game.fallback(self.state, Seat(seat)) if seat in self.active_seats else None

    def undoable(self, seat: int | None) -> int | None:
        """The seq of the move that this seat may take back now, if there is one."""
        if self.outcome or not self._quiet:
            return None
        seq, before, move, events = self._quiet[-1]
        allowed = move.seat == seat and self.game.can_undo(before, Frame(self.state, move, events))
        return seq if allowed else None

    def after(
        self,
        seat: int,
        action: object = None,
        cause: Cause = "play",
        chance: Chance | None = None,
        *,
        to_store: bool = False,
    ) -> "Position":
        """The position after a move, or `IllegalAction`. Only "play" takes an action.

        Only a move `to_store` gets a digest, which would slow playouts down.
        """
        if self.outcome:
            raise IllegalAction("The game is over.", code="game-over")
        mover = self._seat(seat, IllegalAction)
        chance = chance or SeededChance(self.seed, self._drawn)
        if cause == "resign":
            if self.game.is_out(self.state, mover):
                raise IllegalAction("You are out of this game already.", code="out")
            action, step = None, self.game.resign(self.state, mover, chance)
        elif cause == "undo":
            if self.undoable(mover) is None:
                raise cannot_undo()
            action, step = None, Step(self._quiet[-1][1])
        else:
            action = self._checked(mover, action) if cause == "play" else self._skipping(mover)
            step = self.game.apply(self.state, mover, action, chance)
        digest = self._digest(step.state) if to_store else None
        move = Move(mover, action, tuple(chance.draws), cause, digest)
        drawn = self._drawn + len(move.draws)
        seq, quiet = self.seq + 1, self._quiet
        if cause == "play" and not move.draws:
            own = quiet[-_MOST_UNDOS:] if quiet and quiet[-1][2].seat == mover else ()
            quiet = (*own, (seq, self.state, move, step.events))
        else:
            quiet = quiet[:-1] if cause == "undo" else ()
        return Position(self.game, self.seats, self.seed, step, move, seq, drawn, quiet)

    def ahead(self, seat: int, action: object) -> "Position":
        """As `after`, for a playout: it may leave out the events, and what an undo would need."""
        for listed in self._legal.get(seat, ()) if type(seat) is int else ():
            if listed is action:
                break
        else:
            return self.after(seat, action)
        chance = SeededChance(self.seed, self._drawn)
        step = self.game.advance(self.state, seat, action, chance), ()  # type: ignore[arg-type]
        move = tuple.__new__(Move, (seat, action, tuple(chance.draws), "play", None))
        drawn = self._drawn + len(chance.draws)
        return Position(self.game, self.seats, self.seed, step, move, self.seq + 1, drawn)

    def replay(self, move: Move) -> "Position":
        """The position after a logged move, with the dice that it logged."""
        chance = LoggedChance(move.draws)
        try:
            position = self.after(move.seat, move.action, move.cause, chance, to_store=True)
        except (IllegalAction, DamagedMatch) as error:
            raise DamagedMatch(f"Move {self.seq + 1} does not replay. {error}") from None
        if len(chance.draws) != len(move.draws):
            raise DamagedMatch(f"Move {self.seq + 1} logs more dice and draws than it uses.")
        if position.move and move.digest not in (None, position.move.digest):
            raise DamagedMatch(
                f"Move {self.seq + 1} does not do what it did when it was played. "
                "The match has been altered, or the rules have."
            )
        return position

    def _digest(self, state: object) -> str:
        outcome = self.game.outcome(state)
        facts = to_json([self.game.facts(state), outcome and sorted(outcome.winners)])
        return blake2b(facts.encode(), digest_size=4).hexdigest()

    def _seat(self, seat: int, error: type[BadInput | IllegalAction]) -> Seat:
        if not is_whole_number(seat) or not 0 <= seat < self.seats:
            raise error(
                f"There is no seat {seat!r}. Seats run from 0 to {self.seats - 1}.",
                code="no-such-seat",
            )
        return Seat(int(seat))

    def _checked(self, seat: Seat, action: object) -> object:
        legal = self.legal_actions(seat)
        # Bots hand back a listed object, and identity is far cheaper than comparing values.
        for listed in legal:
            if listed is action:
                return action
        if not isinstance(action, Mapping) and not hasattr(action, "type"):
            raise MalformedAction('An action is an object with a "type".')
        action = parse(self.game.types.action, action, "the action", error=MalformedAction)
        if action not in legal:
            self.game.check_unlisted(self.state, seat, action)
        return action

    def _skipping(self, seat: Seat) -> object:
        action = self.fallback(seat)
        if action is None:
            raise IllegalAction("That player cannot be skipped now.", code="cannot-skip")
        return action


def cannot_undo() -> IllegalAction:
    return IllegalAction(
        "You can take back only your own last move, and only until luck is drawn, something "
        "hidden is shown or somebody else acts.",
        code="cannot-undo",
    )
