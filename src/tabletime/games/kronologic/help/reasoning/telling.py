"""Puts the steps of a proof into words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tabletime.core.words import plural
from tabletime.games.kronologic.help.claims import MOST_RETOLD
from tabletime.games.kronologic.help.reasoning.demands import Demand
from tabletime.games.kronologic.help.reasoning.facts import NONE, Candidates, Fact, joined
from tabletime.games.kronologic.help.reasoning.puzzle import Puzzle
from tabletime.games.kronologic.help.reasoning.rules import Adjacency, Count
from tabletime.games.kronologic.help.reasoning.trail import Inference, lines
from tabletime.games.kronologic.model.case import Card, Question, Sighting
from tabletime.games.kronologic.model.notes import Mark, Tick
from tabletime.games.kronologic.rules.knowledge import Spot
from tabletime.games.kronologic.rules.phrases import (
    Deed,
    count_told,
    listing,
    named,
    sentence,
    within,
)
from tabletime.games.kronologic.wire.help import Focus, Line

LEAP = "every other way of filling in the sheet fails somewhere"


class Remark(NamedTuple):
    """A line of a hint, with what it claims: that the conclusions follow from the premises."""

    line: Line
    facts: Sequence[Fact] = ()
    cards: Sequence[Card] = ()
    conclusions: Sequence[Fact] = ()
    """Empty for a contradiction. A line that opens a supposition has what it supposes."""


class Teller:
    """Keeps track of what the reader knows: the sheet, and whatever has been said since."""

    def __init__(self, puzzle: Puzzle, known: Candidates, depth: int = 0) -> None:
        self._puzzle, self.known, self._depth = puzzle, dict(known), depth
        self._latest: Sequence[Fact] = ()
        self._quoted = ""
        self.remarks: list[Remark] = []

    def tell(self, steps: Iterable[Inference]) -> "Teller":
        for line in lines(steps):
            if not line[0].denied:
                self._object(line[0])
            elif denied := [s.denied for s in line if s.denied and self._lost(s.denied).values]:
                if line[0].inner:
                    self._suppose(line[0], self._lost(denied[0]))
                else:
                    self._infer(line[0], denied)
        return self

    def _infer(self, step: Inference, denials: Sequence[Fact]) -> None:
        facts, earlier, conclusions = self._premises(step), [], []
        for denied in denials:
            unknown, lost, shown = denied.unknown, self._lost(denied), ~denied
            after = Fact(unknown, self.known[unknown] - lost.values)
            if len(after.values) == 1 and after != shown:
                earlier.append(Fact(unknown, self.known[unknown]))
                shown = after
            elif isinstance(step.rule, Adjacency) and not shown.is_positive:
                shown = ~lost
            conclusions.append(shown)
            self.known[unknown] = after.values
        reason = self._reason(step, [*facts, denied if shown == ~denied else lost])
        found = listing(clauses_for(self._puzzle, conclusions, symbols=self._symbols(step)))
        facts = joined([*facts, *earlier])
        clauses = [
            *self._clauses(step, facts),
            f"{reason}, so {found}" if reason else f"so {found}",
        ]
        self._say(clauses, facts, step.why.cards, conclusions)

    def _object(self, step: Inference) -> None:
        facts = self._premises(step)
        first, *rest = self._clauses(step, facts) or [""]
        reason = self._reason(step, facts)
        verdict = f"{reason}, so this cannot be" if reason else "these cannot all be true"
        clauses = [f"but {first}", *rest, verdict] if first else [f"but {verdict}"]
        self._say(clauses, facts, step.why.cards)

    def _suppose(self, step: Inference, supposed: Fact) -> None:
        unknown = supposed.unknown
        self._say([f"suppose {supposed.clause}"], conclusions=[supposed])
        branch = Teller(self._puzzle, self.known | dict([supposed]), self._depth + 1)
        branch._latest = [supposed]
        self.remarks += branch.tell(step.inner).remarks
        self.known[unknown] -= supposed.values
        after = Fact(unknown, self.known[unknown])
        if len(after.values) == 1 and after != ~supposed:
            self._say(
                [f"that is ruled out, which leaves one choice: {after.clause}"], conclusions=[after]
            )
        else:
            self._say([f"so {(~supposed).clause}"], conclusions=[~supposed])

    def _lost(self, denied: Fact) -> Fact:
        return Fact(denied.unknown, denied.values & self.known[denied.unknown])

    def _premises(self, step: Inference) -> list[Fact]:
        """What the reader knows, where that is as quick to say as what the step needs."""
        facts = []
        for needed in step.why.facts:
            known = Fact(needed.unknown, self.known[needed.unknown])
            shorter = len(known.values) <= min(len(needed.values), len((~needed).values))
            counted = needed.unknown.spot and (isinstance(step.rule, Count) or self._symbols(step))
            facts.append(known if shorter and known.values and not counted else needed)
        return facts

    def _reason(self, step: Inference, clash: Sequence[Fact]) -> str:
        """A rule of the case is quoted once in a run of steps that use it."""
        if isinstance(step.rule, Adjacency):
            self._quoted = ""
            return step.rule.reason(clash)
        reason = LEAP if step.is_leap else step.why.reason
        repeated, self._quoted = reason == self._quoted, reason
        return "" if repeated and step.denied and not step.why.cards else reason

    def _clauses(self, step: Inference, facts: Sequence[Fact]) -> list[str]:
        """A lone premise that was said a moment ago is not said again, nor a leap's long list."""
        cards, symbols = step.why.cards, self._symbols(step)
        if facts == self._latest and not cards:
            return []
        return retold(self._puzzle, facts, cards, symbols or None, leap=step.is_leap)

    def _symbols(self, step: Inference) -> Sequence[str]:
        """The symbol whose witnesses the step counts, if any."""
        counted = {f.values for fact in step.why.facts if fact.unknown.spot for f in (fact, ~fact)}
        symbols = self._puzzle.board.symbols if isinstance(step.rule, Demand) else ()
        return [symbol for symbol in symbols if self._puzzle.showing(symbol) in counted]

    def _say(
        self,
        clauses: Iterable[str],
        facts: Sequence[Fact] = (),
        cards: Sequence[Card] = (),
        conclusions: Sequence[Fact] = (),
    ) -> None:
        focuses = [fact.unknown.focus for fact in (*conclusions, *facts) if fact.unknown.notes]
        focus = min(focuses, key=lambda focus: focus.grid is not None, default=Focus())
        line = line_about(
            [*facts, *conclusions], " ".join(map(sentence, clauses)), self._depth, focus
        )
        self.remarks.append(Remark(line, facts, cards, conclusions))
        self._latest = conclusions


def line_about(
    facts: Sequence[Fact], text: str, depth: int = 0, focus: Focus | None = None
) -> Line:
    """It lights each cell that the facts name, be it to tick or to cross."""
    notes = dict.fromkeys(
        note
        for fact in facts
        for value, note in fact.unknown.notes.items()
        if (value in fact.values) == (fact.is_positive and NONE not in fact.values)
        or len(fact.unknown.notes) == 1
    )
    cells = (Sighting(n.character, n.time, n.place) for n in notes if isinstance(n, Mark))
    ticks = (note for note in notes if isinstance(note, Tick))
    return Line(text, depth, focus or Focus(), tuple(cells), tuple(ticks))


def retold(
    puzzle: Puzzle,
    facts: Sequence[Fact],
    cards: Sequence[Card],
    symbols: Sequence[str] | None = None,
    *,
    leap: bool = False,
) -> list[str]:
    """The premises, unless there are more than anyone would read."""
    clauses = clauses_for(puzzle, facts, cards, symbols)
    if (len(facts) + len(cards) if leap else len(clauses)) > MOST_RETOLD:
        return ["take the clues that are lit up together with your notes"]
    return clauses


def clauses_for(
    puzzle: Puzzle,
    facts: Sequence[Fact],
    cards: Sequence[Card] = (),
    symbols: Sequence[str] | None = None,
) -> list[str]:
    """Places go by one of these symbols where they can, or by default as a card named them."""
    told = {card.question: [str(card.private)] for card in puzzle.knowledge.cards if card.private}
    deeds = {
        u.spot: puzzle.whereabouts(
            values, told.get(Question(*u.spot), ()) if symbols is None else symbols
        )
        for u, values in facts
        if u.spot
    }
    clauses = _listed([fact for fact in facts if not fact.unknown.spot])
    for card in cards:
        clause = count_told(card.question, card.count)
        deed = deeds.pop((card.question.character or "", card.question.time or 0), None)
        if deed and deed.true and deed.places:
            clauses.append(f"{clause}, {within(*deed.places)}")
        else:
            clauses.append(f"{clause} and {deed.told()}" if deed else clause)
    return clauses + _grouped(deeds)


def _listed(facts: Sequence[Fact]) -> list[str]:
    ways = {fact: fact.unknown.lists.get(fact.values, ()) for fact in facts}
    uses = Counter(way.frame for some in ways.values() for way in some)
    lists: dict[tuple[str, str], list[str]] = {}
    for fact, some in ways.items():
        way = max(some, key=lambda way: uses[way.frame], default=None)
        if way and uses[way.frame] > 1:
            lists.setdefault((way.frame, way.joint), []).append(way.item)
        else:
            lists[fact.clause, ""] = []
    return [
        frame.replace("{}", listing(items, joint)) if items else frame
        for (frame, joint), items in lists.items()
    ]


def _grouped(deeds: dict[Spot, Deed]) -> list[str]:
    """Names together those who did the same at one Time, or else one character's Times."""
    groups: dict[tuple[Deed, int], list[str]] = {}
    for (who, time), deed in deeds.items():
        groups.setdefault((deed, time), []).append(who)
    stories: dict[str, dict[str, list[int]]] = {}
    for (deed, time), group in groups.items():
        stories.setdefault(named(*group), {}).setdefault(deed.told(len(group)), []).append(time)
    return [
        f"{subject} {listing(f'{deed} {_at(times)}' for deed, times in story.items())}"
        for subject, story in stories.items()
    ]


def _at(times: Sequence[int]) -> str:
    return f"at {plural(len(times), 'Time')} {listing(sorted(times))}"
