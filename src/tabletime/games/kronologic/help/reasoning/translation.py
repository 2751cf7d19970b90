"""Turns a scenario's formula into rules about the sheet, whose only unknowns are its cells.

So each step that follows from the scenario leaves a mark, whatever the scenario is.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import TypeGuard

from tabletime.games.kronologic.help.reasoning.crowds import Bounds
from tabletime.games.kronologic.help.reasoning.demands import Demand
from tabletime.games.kronologic.help.reasoning.facts import Candidates, Unknown
from tabletime.games.kronologic.help.reasoning.probes import (
    ALWAYS,
    ByCases,
    Condition,
    Equal,
    Inquiry,
    Is,
    Opposite,
    Quoted,
    Settled,
    Tally,
    combined,
)
from tabletime.games.kronologic.help.reasoning.puzzle import Puzzle
from tabletime.games.kronologic.help.reasoning.rules import Rule, Why
from tabletime.games.kronologic.help.reasoning.tables import add_tables
from tabletime.games.kronologic.model.case import Question
from tabletime.games.kronologic.rules.knowledge import Spot
from tabletime.games.kronologic.rules.logic.answers import Key
from tabletime.games.kronologic.rules.logic.charts import cell_key
from tabletime.games.kronologic.rules.logic.terms import (
    At,
    Count,
    Named,
    Not,
    Same,
    Shuffle,
    Term,
    Truth,
    is_all,
)

_UNWORDED = "the rule of this case applies"
_NEVER = Settled(False, Why(()))


class Translation:
    """Adds the scenario's tables to a puzzle, states their rules, and reads the answer off them."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self._formula = puzzle, puzzle.ruleset.formula
        self._cards = {card.question: card for card in puzzle.knowledge.cards}
        self._ticks = add_tables(puzzle)
        self._cells = {cell_key(truth): fact for truth, fact in self._ticks}
        self._made: dict[Truth, Condition] = {}
        self._crowds: dict[tuple[Spot, frozenset[int]], Condition] = {}
        self._positions: dict[tuple[int, str], list[Is]] = {}

    @cached_property
    def rules(self) -> list[Rule]:
        """The puzzle's own, and the scenario's."""
        lines: dict[Unknown, list[Condition]] = {}
        for truth, fact in self._ticks:
            if not isinstance(truth, Shuffle):
                agree: Condition = Tally([Is(fact), self._meaning(truth)], (0, 2))
                if not isinstance(truth, Named):
                    agree = Quoted(agree, partial(_always, _UNWORDED))
                lines.setdefault(fact.unknown, []).append(agree)
        holds = [
            Demand(Quoted(self._condition(truth), partial(_always, clause.because or _UNWORDED)))
            for clause in self._formula.clauses
            for truth in _conjuncts(clause.truth)
        ]
        return [*self.puzzle.rules, *(Demand(*line) for line in lines.values()), *holds]

    def reading(self, key: Key, candidates: Candidates) -> list[Why] | None:
        """For each part of the answer, the cells that spell it out. None if some do not."""
        inquiry, choices, parts = Inquiry(candidates), iter(key), []
        for field, blanks in self._formula.parts:
            picks = [next(choices) for _ in blanks]
            whys = [self._blank(blank, n, inquiry) for blank, n in zip(blanks, picks, strict=True)]
            ways = [whys]
            if field.kind == "some" and field.length:
                # It is enough to know all who are in, or all who are out.
                ways = [[w for w, n in zip(whys, picks, strict=True) if n == fit] for fit in (1, 0)]
            if (way := next((way for way in ways if all(way)), None)) is None:
                return None
            parts.append(combined([why for why in way if why]))
        return parts

    def _blank(self, truths: Sequence[Truth], pick: int, inquiry: Inquiry) -> Why | None:
        rivals = [*map(self._condition, truths)]
        if inquiry.barred(chosen := rivals.pop(pick), False):
            return inquiry.why_not(chosen, False)
        if all(inquiry.barred(rival, True) for rival in rivals):
            return combined([inquiry.why_not(rival, True) for rival in rivals])
        return None

    def open_choices(self, candidates: Candidates) -> int:
        """How many choices of the answer form the sheet does not plainly rule out."""
        blanks = (blank for part in self._formula.parts for blank in part.blanks)
        choices = (self._condition(truth) for blank in blanks for truth in blank)
        return sum(choice.bars(candidates)[True] != ALWAYS for choice in choices)

    def _condition(self, truth: Truth) -> Condition:
        if truth not in self._made:
            cell = self._cells.get(cell_key(truth)) if isinstance(truth, Term) else None
            self._made[truth] = Is(cell) if cell else self._meaning(truth)
        return self._made[truth]

    def _meaning(self, truth: Truth) -> Condition:
        match truth:
            case At(_, who, time, places):
                return Is(self.puzzle.at[who, time].among(*places))
            case Same(_, one, other):
                return self._same(one, other)
            case Not([part]):
                inner = self._condition(part)
                return Is(~inner.fact) if isinstance(inner, Is) else Opposite(inner)
            case Named([part]):
                return Quoted(self._condition(part), partial(self._words, truth))
            case Count(parts, counts):
                return self._count(parts, counts)
        return Settled(bool(truth), Why(()))

    def _words(self, term: Named, truth: bool, outright: bool) -> str:
        stated = outright and cell_key(term) not in self._cells
        return self._formula.reason(term) or (
            self._formula.statement(term, truth) if stated else ""
        )

    def _same(self, one: Spot, other: Spot) -> Condition:
        asked = [Question(*one), Question(*other)] if one[1] == other[1] else []
        cards = [self._cards[question] for question in asked if question in self._cards]
        if alone := [card for card in cards if card.count == 1]:
            return Settled(False, Why((), alone[:1]))
        if len({card.count for card in cards}) == 2:
            return Settled(False, Why((), cards, "different head counts mean different places"))
        return Equal([self.puzzle.at[one], self.puzzle.at[other]])

    def _count(self, terms: Sequence[Term], counts: frozenset[int]) -> Condition:
        """Where a card counts the same thing, it is known without the parts."""
        puzzle, first = self.puzzle, terms[0]
        if spot := _surrounded(terms, len(puzzle.characters)):
            if card := self._cards.get(Question(*spot)):
                return Settled(card.count - 1 in counts, Why((), [card]))
            return self._crowd(spot, counts)
        bounds: Bounds | None = None
        if isinstance(first, At):
            cells = {(t.character, t.time) for t in terms if _is_at(t, first.places)}
            whole = len(cells) == len(terms)
            if whole and cells == {(who, first.time) for who in puzzle.characters}:
                bounds = puzzle.bounds(first.time, frozenset(first.places))
            elif whole and cells == {(first.character, time) for time in puzzle.times}:
                visits = [self._cards.get(Question(first.character, place=p)) for p in first.places]
                if len(cards := [card for card in visits if card]) == len(visits):
                    return Settled(sum(card.count for card in cards) in counts, Why((), cards))
        if counts == set(range(1, len(terms) + 1)) and (by_cases := self._by_cases(terms)):
            return by_cases
        parts = [*map(self._condition, terms)]
        facts = [part.fact for part in parts if isinstance(part, Is)]
        if len(facts) == len(parts) and len({fact.unknown for fact in facts}) == 1:
            unknown = facts[0].unknown
            fitting = (v for v in unknown.values if sum(v in f.values for f in facts) in counts)
            return Is(unknown.among(*fitting))
        return Tally(parts, counts, bounds)

    def _by_cases(self, ways: Sequence[Term]) -> Condition | None:
        """For `any(at(c, t, p) and ... for p in places)`, which can hold with the place unknown."""
        if not all(map(is_all, ways)):
            return None
        parts = [[*map(self._condition, way.parts)] for way in ways]
        for unknown in (part.fact.unknown for part in parts[0] if isinstance(part, Is)):
            cases: dict[str, Condition] = {}
            for way in parts:
                own = [p for p in way if isinstance(p, Is) and p.fact.unknown is unknown]
                if len(own) != 1 or not own[0].fact.values.isdisjoint(cases):
                    break
                rest = [part for part in way if part is not own[0]]
                case = Tally(rest, [len(rest)]) if rest[1:] else rest[0]
                cases |= dict.fromkeys(own[0].fact.values, case)
            else:
                return ByCases(unknown, {v: cases.get(v, _NEVER) for v in unknown.values})
        return None

    def _crowd(self, spot: Spot, counts: frozenset[int]) -> Condition:
        """The number of others in someone's place, which is worked out place by place."""
        puzzle, time = self.puzzle, spot[1]
        if 0 in counts:
            return Opposite(self._crowd(spot, frozenset(range(len(puzzle.characters))) - counts))
        if (spot, counts) not in self._crowds:
            own, cases = puzzle.at[spot], {}
            for place in puzzle.places:
                others = [one for one in self._there(time, place) if one.fact.unknown is not own]
                cases[place] = Tally(
                    others, counts, puzzle.bounds(time, frozenset([place])), more=1
                )
            self._crowds[spot, counts] = ByCases(own, cases)
        return self._crowds[spot, counts]

    def _there(self, time: int, place: str) -> list[Is]:
        if (time, place) not in self._positions:
            spots = (self.puzzle.at[who, time] for who in self.puzzle.characters)
            self._positions[time, place] = [Is(spot.among(place)) for spot in spots]
        return self._positions[time, place]


def _always(words: str, truth: bool, outright: bool) -> str:
    return words


def _conjuncts(truth: Truth) -> Iterator[Term]:
    if isinstance(truth, Term):
        for part in truth.parts if is_all(truth) else ():
            yield from _conjuncts(part)
        if not is_all(truth):
            yield truth


def _is_at(term: Term, places: tuple[str, ...]) -> TypeGuard[At]:
    return isinstance(term, At) and term.places == places


def _surrounded(terms: Sequence[Term], characters: int) -> Spot | None:
    """The character and Time, if these terms count all who were with one."""
    pairs = {(t.one, t.other) for t in terms if isinstance(t, Same) and t.one[1] == t.other[1]}
    if len(pairs) == len(terms) == characters - 1:
        return min(set.intersection(*map(set, pairs)), default=None)
    return None
