"""A case and its parts: the cards and the answer."""

from dataclasses import dataclass

from tabletime.games.kronologic.model.board import Board as Board
from tabletime.games.kronologic.model.board import Medal as Medal
from tabletime.games.kronologic.model.board import Medals as Medals
from tabletime.games.kronologic.model.board import Place as Place
from tabletime.games.kronologic.model.scenario import Scenario

Answer = dict[str, str | int | tuple[str | int | tuple[str, str], ...]]
"""One value for each field of the scenario's form, such as `{"code": ("Sun", "Key", ...)}`."""


@dataclass(frozen=True, slots=True)
class Sighting:
    """A character in a place at a Time: starting information, or a cell of the note sheet."""

    character: str
    time: int
    place: str


@dataclass(frozen=True, slots=True)
class Question:
    """Exactly two of the three are set."""

    character: str | None = None
    time: int | None = None
    place: str | None = None


@dataclass(frozen=True, slots=True)
class Card:
    """A question and what is printed for it, as far as someone has heard it."""

    question: Question
    count: int
    replay: bool
    private: str | int | None
    """A symbol (character + Time), a Time (character + place) or a character (place + Time).
    Null on a replay, and for those who only heard a rival ask."""


@dataclass(frozen=True, slots=True)
class Case:
    board: Board
    scenario: str | Scenario
    """The id of a built-in one, or else all of it."""
    given: tuple[Sighting, ...]
    paths: dict[str, tuple[str, ...]]
    answer: Answer
    cards: tuple[Card, ...]
    level: int | None = None
    par: int | None = None
    medals: Medals | None = None
    title: str | None = None
