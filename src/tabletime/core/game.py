"""The game contract: all that the table, the bots and the simulator know about a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from types import MappingProxyType
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Protocol

from typing_extensions import TypeVar

from tabletime.core.chance import Chance
from tabletime.core.content import Library, Plan
from tabletime.core.errors import BadInput, IllegalAction
from tabletime.core.values import Event, Move, Outcome, Seat, StateT, Step, Timer

OptionsT = TypeVar("OptionsT")
SetupT = TypeVar("SetupT")
ActionT = TypeVar("ActionT")
ViewT = TypeVar("ViewT")
SeenT = TypeVar("SeenT", contravariant=True, default=Any)
ChosenT = TypeVar("ChosenT", default=Any)


class Bot(Protocol[SeenT, ChosenT]):
    def choose(self, view: SeenT, actions: Sequence[ChosenT]) -> ChosenT:
        """One of `actions`. An equal seed and view give an equal choice."""


class Frame(NamedTuple, Generic[StateT]):
    """A state, and the move and events that led to it. The first frame of a match has no move."""

    state: StateT
    move: Move | None
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class Query:
    """A named, read-only question about a match. The server runs it in a worker process.

    `run(subject, seat, params)` returns a `result`, or raises `BadInput`. Its subject is
    - "view": the asker's view, so that the answer cannot hold a secret;
    - "match": every `Frame`, once the match is over;
    - "state": the live state, for help whose purpose is to let a secret out, such as a book's hint;
    - "nothing": the server's `Library`, for a question that needs no table, such as a preview.
    Only a seat may ask about a live match; for a finished one, `seat` may be None.
    """

    sees: Literal["view", "match", "state", "nothing"]
    run: Callable[[Any, Any, Any], object]
    params: Any
    result: Any


@dataclass(frozen=True, slots=True)
class Types:
    """A game's JSON types: frozen dataclasses, or unions of them told apart by a `type` field.

    The page's TypeScript types are generated from these, all but `setup`.
    """

    options: Any
    """Every field has a default."""
    setup: Any
    """Stored with each match, so it must stay readable for good."""
    action: Any
    """Stored too."""
    view: Any
    event: Any
    catalogue: Any = None
    document: Any = None
    """A seat's private notes, which the server keeps and the rules never read."""


class Asset(NamedTuple):
    media_type: str
    body: bytes


@dataclass(frozen=True, slots=True)
class Cover:
    """What a lobby shows of its content. Anyone may see it."""

    blurb: str | None = None
    picture: str | None = None
    """A data: URL."""
    preview: Any = None
    """JSON for the game's rules sheet and options form."""


class Game(ABC, Generic[OptionsT, SetupT, StateT, ActionT, ViewT]):
    """A game's rules. An instance holds no data, and setups and states are immutable and pickle.

    Only the methods under "Before play" may read files or take long. The rest are pure and quick:
    the server calls them on its event loop.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    types: ClassVar[Types]
    rules_version: ClassVar[int] = 1
    """Stored with each match. Raise it when an earlier Tabletime could not replay a new match."""
    has_secrets: ClassVar[bool] = True
    """Whether seats see different things. If not, any player may take over an empty seat."""
    bot_levels: ClassVar[tuple[str, ...]] = ()
    """The opponents that a lobby offers, weakest first. Every game also has a "random" bot."""
    own_bots: Mapping[str, Callable[[int], Bot]] = MappingProxyType({})
    """Bots from people's files, by name. The command sets these on its own copy of the game."""
    bot_pause: ClassVar[float] = 1.0
    """Seconds that a bot leaves people to follow the move before its own."""
    stock_keys: ClassVar[tuple[str, ...]] = ()
    """The slow content to have ready before anyone asks, the most popular first."""
    queries: ClassVar[Mapping[str, Query]] = MappingProxyType({})

    # Before play

    def catalogue(self, library: Library) -> object:
        """What the options form can offer: scenarios, variants, adventures."""
        return None

    @abstractmethod
    def plan(self, options: OptionsT, library: Library) -> Plan:
        """Check the options and any file that they name, or raise `BadInput`."""

    @abstractmethod
    def prepare(
        self, options: OptionsT, library: Library, rng: Random, stocked: str | None
    ) -> SetupT:
        """Everything that the rules will need, so that replay needs no generator or file.

        `stocked` is a result of `make_stock` for these options, if one was ready.
        """

    def labels(self, setup: SetupT) -> tuple[str, ...]:
        """Like `Plan.labels`, for a saved match, which has no options."""
        return ()

    def cover(self, options: OptionsT, library: Library) -> Cover | None:
        """None leaves a lobby with the game's own picture, tagline and rules sheet."""
        return None

    def options_again(self, options: dict[str, Any], setup: SetupT) -> dict[str, Any]:
        """The options of a rematch, as JSON. A puzzle that has been solved should not come back."""
        return options

    def stock_key(self, options: OptionsT) -> str | None:
        """Names the slow content that these options would like to find ready, if any."""
        return None

    def make_stock(self, key: str, rng: Random) -> str:
        """Make one such item. This runs in the background, and nobody waits for it."""
        raise NotImplementedError

    # The rules

    @abstractmethod
    def begin(self, setup: SetupT, seats: int, chance: Chance) -> Step[StateT]: ...

    @abstractmethod
    def active_seats(self, state: StateT) -> tuple[Seat, ...]:
        """Who must move next. One at least, each with an action."""

    @abstractmethod
    def actions(self, state: StateT, seat: Seat) -> Sequence[ActionT]:
        """All that this seat may do now, in or out of turn, in a fixed order, but free input."""

    def check_unlisted(self, state: StateT, seat: Seat, action: ActionT) -> None:
        """Return if this is a form that was properly filled in. Otherwise say why it is refused."""
        if seat not in self.active_seats(state):
            raise IllegalAction("It is not your turn.", code="not-your-turn")
        raise IllegalAction("That is not possible now. Choose one of the actions on offer.")

    @abstractmethod
    def apply(self, state: StateT, seat: Seat, action: ActionT, chance: Chance) -> Step[StateT]:
        """Carry out an action that is listed, passed `check_unlisted`, or is the `fallback`."""

    def advance(self, state: StateT, seat: Seat, action: ActionT, chance: Chance) -> StateT:
        """The state that `apply` gives. Override it if playouts are quicker without events."""
        return self.apply(state, seat, action, chance).state

    @abstractmethod
    def resign(self, state: StateT, seat: Seat, chance: Chance) -> Step[StateT]:
        """Take a seat that is still in play out of it, at any moment."""

    def is_out(self, state: StateT, seat: Seat) -> bool:
        """Whether the match goes on without this seat, which resigned or was eliminated."""
        return False

    def fallback(self, state: StateT, seat: Seat) -> ActionT | None:
        """What an active seat does when the timer ends or the host skips it. None forbids both."""
        return None

    def can_undo(self, before: StateT, after: Frame[StateT]) -> bool:
        """Whether this move showed nobody anything hidden, so that its seat may take it back.

        It is asked only while no luck has been drawn and nobody else has acted since.
        """
        return False

    def timer(self, state: StateT) -> Timer | None:
        return None

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None: ...

    def facts(self, state: StateT) -> object:
        """Scores, positions and holdings as plain JSON, by which a stored match checks its replay.

        Their form is fixed for good, so take them from the model, never from views or sentences.
        """
        return None

    def progress(self, state: StateT) -> object:
        """All that later moves depend on, to find the first that a writer's edit has changed."""
        return self.facts(state)

    def restate(self, old: StateT, action: ActionT, new: StateT) -> ActionT:
        """A logged action as it must read once a writer has edited the content, if it still can."""
        return action

    def resample(self, view: ViewT, seat: Seat | None, rng: Random) -> tuple[StateT, int]:
        """A live state that gives `seat` this view, with its secrets drawn anew; and its seats.

        `seat` is None for the seat that the view itself names, or the one on turn.
        """
        raise BadInput(
            f"A match of {self.title} cannot be rebuilt from a view.", code="no-resample"
        )

    # What leaves the rules

    @abstractmethod
    def view(self, state: StateT, seat: Seat | None) -> ViewT:
        """What a seat, or a spectator, may know. Build it from named fields, never by deleting.

        A view goes out with every move, so history that grows without bound belongs in events.
        """

    def is_form(self, action: ActionT) -> bool:
        """Whether the page builds this listed action from a form, so that pushes may omit it."""
        return False

    def asset(self, state: StateT, name: str) -> Asset | None:
        """A picture that the spectator's view names. Anyone who knows the table can fetch it."""
        return None

    def help_bots(self, state: StateT) -> tuple[Seat, ActionT] | None:
        """A move that a simulation plays for bots that are stuck, such as a code. No table does."""
        return None

    def tally(self, frames: Sequence[Frame[StateT]]) -> Mapping[str, Mapping[str, int]]:
        """Counts that the simulator adds up for a designer, by heading and row.

        Rows under a heading that begins with "Wins" get confidence intervals.
        """
        return {}

    def bot(self, level: str, seed: int) -> Bot:
        """A bot of one of `bot_levels`, or "random"."""
        return RandomBot(seed)


AnyGame = Game[Any, Any, Any, Any, Any]


class RandomBot:
    """Draws a kind of action, then one of that kind, so that no long list crowds out the rest."""

    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)

    def choose(self, view: Any, actions: Sequence[Any]) -> Any:
        kind = self._rng.choice(list(dict.fromkeys(map(type, actions))))
        return self._rng.choice([action for action in actions if type(action) is kind])
