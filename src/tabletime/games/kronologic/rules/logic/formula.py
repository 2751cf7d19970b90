"""A scenario written out for a board: its rule, its answer, its tables and its moments."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

from tabletime.files import Where
from tabletime.games.kronologic.model.board import Board
from tabletime.games.kronologic.model.scenario import Scenario
from tabletime.games.kronologic.rules.logic.answers import ways_to_fill
from tabletime.games.kronologic.rules.logic.charts import (
    Chart,
    answer_chart,
    charts_of,
    instances,
    link,
)
from tabletime.games.kronologic.rules.logic.expansion import Expansion
from tabletime.games.kronologic.rules.logic.script import Asked, Script
from tabletime.games.kronologic.rules.logic.syntax import refuse
from tabletime.games.kronologic.rules.logic.terms import Named, Truth
from tabletime.games.kronologic.rules.phrases import GAP, counted, filled, sentence
from tabletime.games.kronologic.wire.briefing import AnswerField, Things

MOST_ANSWERS = 15_000

_THINGS: dict[str, Things] = {
    "characters": "character",
    "places": "place",
    "symbols": "symbol",
    "times": "time",
}


class Clause(NamedTuple):
    """One entry of `holds`."""

    truth: Truth
    because: str
    where: Where


class Part(NamedTuple):
    """A field of the answer. Each of its blanks has a truth per choice, of which one is true."""

    field: AnswerField
    blanks: Sequence[Sequence[Truth]]


class Beat(NamedTuple):
    """A moment that the ending points out if it is true. It names who, or else where."""

    truth: Truth
    time: int
    text: str
    characters: tuple[str, ...]
    places: tuple[str, ...]


class Formula:
    """Raises `ScenarioError` if the scenario is faulty, or does not suit the board."""

    def __init__(self, scenario: Scenario, board: Board) -> None:
        self._script = script = Script(scenario)
        self._expansion = expansion = Expansion(script, board)
        self.roles = expansion.roles
        self.clauses = [
            Clause(expansion.value(holds, {}), self.worded(because or "", {}), holds.where)
            for holds, because in script.holds
        ]
        self.holds = expansion.terms.all(clause.truth for clause in self.clauses)
        parts = [self._part(key, asked) for key, asked in script.answer.items()]
        if (answers := math.prod(ways_to_fill(part.field) for part in parts)) > MOST_ANSWERS:
            message = f"The form has {answers:,} answers, and the limit is {MOST_ANSWERS:,}."
            refuse(("answer",), "too-big", message, "Ask for less.")
        self.charts: list[Chart] = charts_of(expansion)
        if not self.charts:
            # Hints need somewhere to mark what they have ruled out.
            self.charts = [
                answer_chart(field, blanks)
                for field, blanks in parts
                if field.kind in ("one", "some")
            ]
        self.parts = [
            Part(replace(field, follows=link(field, blanks, self.charts)), blanks)
            for field, blanks in parts
        ]
        self.beats = sorted(self._beats(), key=lambda beat: beat.time)

    def worded(self, template: str, things: Mapping[str, tuple[Any, Any]]) -> str:
        """Fills in these things, each a kind and a value, and the roles."""
        roles = {role: (self._script.roles[role][0], name) for role, name in self.roles.items()}
        return filled(template, {**roles, **things})

    def reason(self, term: Named) -> str:
        """The part of the rule that a definition states, if its author gave it words."""
        return self._about(term, self._script.definitions[term.name].words.because)

    def statement(self, term: Named, truth: bool) -> str:
        words = self._script.definitions[term.name].words
        return self._about(term, words.says if truth else words.denies)

    def _about(self, term: Named, template: str | None) -> str:
        defined = self._script.definitions[term.name]
        things = zip(defined.kinds, term.arguments, strict=True)
        return self.worded(template or "", dict(zip(defined.arguments, things, strict=True)))

    def _part(self, key: str, asked: Asked) -> Part:
        expansion, shape = self._expansion, asked.shape
        choices = tuple(expansion.domains[asked.domain])
        length = len(choices) if shape == "order" else asked.part.length or 0
        least = 3 if shape == "order" else max(length, 1)
        if len(choices) < least or (shape == "pairs" and len(choices) % 2):
            needs = counted(least, _THINGS[asked.domain].replace("time", "Time"))
            needs = f"an even number of {asked.domain}" if shape == "pairs" else f"at least {needs}"
            message = f"{self._script.scenario.title} needs a board with {needs}."
            refuse(("answer", key), "bad-answer", message)

        def fits(it: Any, **more: Any) -> Truth:
            truth: Truth = expansion.value(asked.fits, {"it": it, **more})
            return truth

        label = asked.part.label or key.replace("_", " ").capitalize()
        field = AnswerField(key, label, "sequence", _THINGS[asked.domain], choices, length)
        if shape == "one":
            open_ = {it: truth for it in choices if (truth := fits(it)) is not False}
            if not open_:
                refuse(asked.fits.where, "no-answer", f'Nothing ever fits "{key}".', "Loosen it.")
            return Part(
                replace(field, kind="one", choices=tuple(open_), length=1), [[*open_.values()]]
            )
        if shape == "some":
            blanks = [[expansion.terms.negation(truth), truth] for truth in map(fits, choices)]
            return Part(replace(field, kind="some"), blanks)
        if shape == "pairs":
            blanks = [
                [it != other and fits(it, other=other) for other in choices] for it in choices
            ]
            return Part(replace(field, kind="pairs", length=len(choices) // 2), blanks)
        blanks = [[fits(it, n=n) for it in choices] for n in range(1, length + 1)]
        return Part(replace(field, start=(1,) if shape == "order" else ()), blanks)

    def _beats(self) -> Iterator[Beat]:
        board = self._expansion.board
        for name, defined in self._script.definitions.items():
            if not (text := defined.words.moment):
                continue
            kinds = defined.kinds
            if kinds.count("number") != 1 or {None, "truth"} & {*kinds} or len(kinds) > 4:
                message = "A moment needs one argument that is a Time, and up to three things."
                refuse(defined.body.where, "bad-moment", message, 'Remove "moment", or add a Time.')
            told = set()
            for arguments, truth in instances(self._expansion, name).items():
                meaning = truth.parts[0] if isinstance(truth, Named) else truth
                if truth is False or (meaning, frozenset(arguments)) in told:
                    continue
                told.add((meaning, frozenset(arguments)))
                things = list(zip(kinds, arguments, strict=True))
                named = dict(zip(defined.arguments, things, strict=True))
                roles = (gap["name"] for gap in GAP.finditer(text) if gap["name"] not in named)
                things += [(self._script.roles[role][0], self.roles[role]) for role in roles]
                yield Beat(
                    truth,
                    arguments[kinds.index("number")],
                    sentence(self.worded(text, named)),
                    tuple(thing for kind, thing in things if kind == "character"),
                    tuple(
                        place.name
                        for place, (kind, thing) in product(board.places, things)
                        if thing
                        in {"place": [place.name], "symbol": place.symbols}.get(str(kind), ())
                    ),
                )
