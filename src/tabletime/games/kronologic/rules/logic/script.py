"""A scenario with its expressions parsed and checked. It is the same on every board."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from tabletime.files import Fault, Where, match_name, suggestion
from tabletime.games.kronologic.model.board import Board
from tabletime.games.kronologic.model.scenario import AnswerPart, Definition, Domain, Scenario
from tabletime.games.kronologic.rules.logic.syntax import (
    DOMAINS,
    Checker,
    Expression,
    Kind,
    ScenarioError,
    Slot,
    read_heading,
    refuse,
)
from tabletime.games.kronologic.rules.phrases import GAP

Shape = Literal["one", "some", "sequence", "pairs", "order"]
_SHAPES: tuple[Shape, ...] = ("one", "some", "sequence", "pairs", "order")


class Defined(NamedTuple):
    arguments: tuple[str, ...]
    slots: list[Slot]
    """For the arguments, and then the value."""
    body: Expression
    words: Definition

    @property
    def kinds(self) -> list[Kind | None]:
        return [slot.kind for slot in self.slots[:-1]]


class Asked(NamedTuple):
    """A part of the answer."""

    shape: Shape
    domain: Domain
    fits: Expression
    part: AnswerPart


class Script:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.roles: dict[str, tuple[Kind, str]] = {}
        self.definitions: dict[str, Defined] = {}
        self.holds: list[tuple[Expression, str | None]] = []
        """Each with the words that a hint quotes for it."""
        self.answer: dict[str, Asked] = {}
        self._checker = Checker()
        self._faults: list[Fault] = []
        for stage in (
            self._read_roles,
            self._read_definitions,
            self._read_holds,
            self._read_answer,
        ):
            with self._noting():
                stage()
        if self._faults:
            raise ScenarioError(*self._faults)

    def cast(self, board: Board) -> dict[str, str]:
        """Each role, as this board spells it."""
        cast = {}
        for role, (kind, name) in self.roles.items():
            named = {"character": board.characters, "place": board.place_names}
            known = named.get(kind, board.symbols)
            if (found := match_name(name, known)) is None:
                message = f"{self.scenario.title} needs a board with a {kind} called {name}."
                refuse(("roles", role), f"unknown-{kind}", message, suggestion(name, known))
            cast[role] = found
        return cast

    @contextmanager
    def _noting(self) -> Iterator[None]:
        """So that one run reports a fault in each expression."""
        try:
            yield
        except ScenarioError as error:
            self._faults += error.faults

    def _read_roles(self) -> None:
        kinds: tuple[Kind, ...] = ("character", "place", "symbol")
        for role, names in self.scenario.roles.items():
            with self._noting():
                found = [(kind, name) for kind in kinds if (name := getattr(names, kind))]
                if len(found) != 1 or not role.isidentifier():
                    message = "A role is one word, and names one character, place or symbol."
                    fix = "For example: showroom: {place: Dance Hall}"
                    refuse(("roles", role), "bad-role", message, fix)
                self._checker.declare(role, [Slot(found[0][0])], ("roles", role))
                self.roles[role] = found[0]

    def _read_definitions(self) -> None:
        declared = []
        for heading, written in self.scenario.define.items():
            with self._noting():
                name, arguments = read_heading(heading, ("define", heading))
                slots = [Slot() for _ in (*arguments, name)]
                self._checker.declare(name, slots, ("define", heading))
                declared.append((name, arguments, slots, ("define", heading), written))
        for name, arguments, slots, where, written in declared:
            words = Definition(**{"is": written}) if isinstance(written, str) else written
            with self._noting():
                names = dict(zip(arguments, slots, strict=False))
                body = self._checker.read(words.expression, (*where, "is"), slots[-1], names)
                self.definitions[name] = Defined(arguments, slots, body, words)
            for key in ("says", "denies", "because", "moment"):
                self._check_gaps(getattr(words, key), [*arguments, *self.roles], (*where, key))

    def _read_holds(self) -> None:
        for number, written in enumerate(self.scenario.holds):
            text = written if isinstance(written, str) else written.expression
            because = None if isinstance(written, str) else written.because
            self._check_gaps(because, self.roles, ("holds", number, "because"))
            with self._noting():
                expression = self._checker.read(text, ("holds", number), Slot("truth"), {})
                self.holds.append((expression, because))

    def _read_answer(self) -> None:
        for key, part in self.scenario.answer.items():
            with self._noting():
                self.answer[key] = self._read_part(part, ("answer", key))
        self._check_gaps(self.scenario.ending, [*self.scenario.answer, *self.roles], ("ending",))
        if self.scenario.shuffled != any(part.order for part in self.scenario.answer.values()):
            message = "Shuffled Times and an answer that gives their order go together."
            fix = 'Write "shuffled: true", and under "answer", "order: {order: times}".'
            refuse(("answer",), "bad-answer", message, fix)

    def _read_part(self, part: AnswerPart, where: Where) -> Asked:
        shapes = [shape for shape in _SHAPES if getattr(part, shape)]
        if len(shapes) != 1:
            message = f"A part of the answer has exactly one of: {', '.join(_SHAPES)}."
            refuse(where, "bad-answer", message, "For example: {one: characters, where: ...}")
        shape, domain = shapes[0], getattr(part, shapes[0])
        takes = {"where": shape != "order", "length": shape == "sequence"}
        for key, needed in takes.items():
            if needed and not getattr(part, key):
                refuse(where, "missing-field", f'"{key}" is missing.', "Add it.")
            if getattr(part, key) and not needed and (shape, key) != ("some", "length"):
                refuse(where, "bad-answer", f'"{shape}" takes no "{key}".', "Remove it.")
        names = {"it": Slot(DOMAINS[domain])}
        if shape == "pairs":
            names["other"] = names["it"]
        elif shape in ("sequence", "order"):
            names["n"] = Slot("number")
        text = part.where or "came(n, it)"
        fits = self._checker.read(text, (*where, "where"), Slot("truth"), names)
        return Asked(shape, domain, fits, part)

    def _check_gaps(self, sentence: str | None, names: Iterable[str], where: Where) -> None:
        known = list(names)
        for gap in GAP.finditer(sentence or ""):
            if gap["name"] not in known:
                message = f"{gap[0]} stands for nothing here."
                fix = suggestion(gap["name"], known) or "Remove it."
                self._faults.append(Fault(where, "unknown-word", message, fix))
