"""Applies the rules, remembers what each one ruled out, and picks out the steps of a proof."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from tabletime.games.kronologic.help.reasoning.facts import NONE, Candidates, Fact, Unknown, joined
from tabletime.games.kronologic.help.reasoning.rules import Rule, Why

_MOST_PREMISES = 7
"""A step with more is split, if it rules out several things for different reasons."""


class Inference(NamedTuple):
    """`denied` is ruled out. Without it, the step is a contradiction."""

    denied: Fact | None
    why: Why
    rule: Rule | None = None
    inner: Sequence["Inference"] = ()
    """What would follow if `denied` were true, ending in a contradiction."""

    @property
    def length(self) -> int:
        """In lines. A supposition has one to open it, and one to close it."""
        return 2 + length(self.inner) if self.inner else 1

    @property
    def is_leap(self) -> bool:
        """Only the solver vouches for it."""
        return not self.rule and not self.inner

    def echoes(self, other: "Inference") -> bool:
        """Whether it is one more consequence of the same premises, which can share a line."""
        alike = self.rule is other.rule and self.why == other.why
        return alike and all((self.rule, self.denied, other.denied))


def lines(steps: Iterable[Inference]) -> list[list[Inference]]:
    grouped: list[list[Inference]] = []
    for step in steps:
        if grouped and step.echoes(grouped[-1][0]):
            grouped[-1].append(step)
        else:
            grouped.append([step])
    return grouped


def length(steps: Iterable[Inference]) -> int:
    return sum(first.length for first, *_ in lines(steps))


class _Use(NamedTuple):
    """A rule at work. Few end up in a proof, so the reason is worked out only for those."""

    denied: Fact | None
    rule: Rule
    candidates: Candidates
    on_sheet: bool = False

    def explained(self, wanted: Candidates) -> list[Inference]:
        if not self.denied:
            return [Inference(None, self.rule.why(self.candidates, None), self.rule)]
        unknown, lost = self.denied
        steps = self._steps(Fact(unknown, lost if NONE in lost else lost & wanted[unknown]))
        if self.on_sheet and NONE in lost:
            steps[-1] = _markable(steps[-1], Fact(unknown, self.candidates[unknown] - lost))
        return steps

    def _steps(self, denied: Fact) -> list[Inference]:
        """Each claims all that its premises rule out, which often spares earlier steps."""
        rule, unknown = self.rule, denied.unknown
        why, values = rule.why(self.candidates, denied), unknown.ordered(denied.values)
        if rule.is_slow and why.size > _MOST_PREMISES and (half := len(values) // 2):
            halves = unknown.among(*values[:half]), unknown.among(*values[half:])
            steps = [step for part in halves for step in self._steps(part)]
            if all(step.why.size < why.size - 1 for step in steps):
                return steps
        premises = {u: u.every for u in rule.unknowns} | dict(why.facts)
        implied = [fact for fact in rule.follows(premises) or () if fact.unknown is unknown]
        (kept,) = joined([~denied, *implied])
        # A scenario's rule reads every card, and may have gone by one that is not cited.
        if rule.is_slow and kept != ~denied and {*rule.why(premises, ~kept).cards} - {*why.cards}:
            kept = ~denied
        if self.on_sheet and len(kept.values) > 1 and NONE in (~denied).values:
            kept = Fact(unknown, kept.values | {NONE})
        return [Inference(~kept, why, rule)]


def _markable(step: Inference, left: Fact) -> Inference:
    """Ruling out `NONE` shows only as a tick, so the step also rests on the line's crosses."""
    assert step.denied
    unknown, lost = step.denied
    if crossed := unknown.every - left.values - lost - {NONE}:
        facts = [*step.why.facts, unknown.but(*crossed)]
        return step._replace(why=step.why._replace(facts=facts))
    return step


class Trail:
    def __init__(self, candidates: Candidates, watchers: Mapping[Unknown, Sequence[Rule]]) -> None:
        self.candidates, self._watchers = candidates, watchers
        self._start = candidates
        self._log: list[Inference | _Use] = []
        self.broken = False
        self._on_sheet = False
        """Outside suppositions, it takes only steps that can be pencilled in."""

    @classmethod
    def start(cls, candidates: Candidates, rules: Sequence[Rule]) -> "Trail":
        watchers = defaultdict(list)
        for rule in rules:
            for unknown in rule.unknowns:
                watchers[unknown].append(rule)
        trail = cls(candidates, watchers)
        trail._on_sheet = True
        trail._spread(rules)
        return trail

    @property
    def findings(self) -> list[Fact]:
        return [~entry.denied for entry in self._log if entry.denied]

    def holds(self, fact: Fact) -> bool:
        return self.candidates[fact.unknown] <= fact.values

    def take(self, step: Inference) -> None:
        if step.denied and not self.holds(~step.denied):
            unknown, left = step.denied.unknown, self.candidates[step.denied.unknown]
            ticks = self._on_sheet and NONE in step.denied.values
            self._log.append(_markable(step, Fact(unknown, left)) if ticks else step)
            self._narrow(~step.denied)
            self._spread(self._watchers[step.denied.unknown])

    def replay(self, steps: Sequence[Inference]) -> None:
        """Takes each of the steps whose premises hold by the time that it comes up."""
        for step in steps:
            if not self.broken and all(map(self.holds, step.why.facts)):
                self.take(step)

    def supposing(self, fact: Fact, patience: int | None = None) -> "Trail":
        branch = Trail(self.candidates, self._watchers)
        branch._narrow(fact)
        branch._spread(self._watchers[fact.unknown], patience)
        return branch

    def refutation(self, supposed: Fact) -> Inference:
        """For a branch that is broken: the step that rules out what it supposed."""
        inner, premises = _trace(self._log, [], self._start)
        outer = [fact for fact in premises if fact.unknown is not supposed.unknown]
        return Inference(supposed, Why(outer), inner=inner)

    def proof(self, facts: Iterable[Fact]) -> list[Inference]:
        """Only the steps that these facts rest on, in order."""
        return _trace(self._log, facts, self._start)[0]

    def _narrow(self, fact: Fact) -> None:
        # The log keeps the earlier candidates, so they are replaced rather than changed.
        left = self.candidates[fact.unknown] & fact.values
        self.candidates = {**self.candidates, fact.unknown: left}

    def _spread(self, rules: Iterable[Rule], patience: int | None = None) -> None:
        """Breadth first, so that a fact is found by a short chain before a long one."""
        queues: tuple[deque[Rule], deque[Rule]] = deque(), deque()
        waiting: set[Rule] = set()

        def wake(rules: Iterable[Rule]) -> None:
            for rule in rules:
                if rule not in waiting:
                    waiting.add(rule)
                    queues[rule.is_slow].append(rule)

        wake(rules)
        while waiting and (patience is None or len(self._log) < patience):
            rule, candidates = (queues[0] or queues[1]).popleft(), self.candidates
            waiting.remove(rule)
            facts = rule.follows(candidates)
            if facts is None:
                self._log.append(_Use(None, rule, candidates))
                self.broken = True
                return
            for unknown, kept in facts:
                before = candidates[unknown]
                lost = before - kept
                if self._on_sheet and len(before) - len(lost) > 1:
                    lost -= {NONE}
                if lost:
                    self._log.append(_Use(Fact(unknown, lost), rule, candidates, self._on_sheet))
                    self._narrow(Fact(unknown, before - lost))
                    wake(self._watchers[unknown])


def needed(proof: Sequence[Inference], facts: Iterable[Fact], start: Candidates) -> list[Inference]:
    return _trace(proof, facts, start)[0]


def _trace(
    log: Sequence[Inference | _Use], facts: Iterable[Fact], start: Candidates
) -> tuple[list[Inference], list[Fact]]:
    """Works backwards. It also gives the premises that no step supplied."""
    wanted: Candidates = defaultdict(frozenset)
    for fact in facts:
        wanted[fact.unknown] |= (~fact).values
    steps = []
    for entry in reversed(log):
        denied = entry.denied
        if denied and not denied.values & wanted[denied.unknown] & start[denied.unknown]:
            continue
        for step in reversed(entry.explained(wanted)) if isinstance(entry, _Use) else [entry]:
            if step.denied:
                wanted[step.denied.unknown] -= step.denied.values
            steps.append(step)
            for fact in step.why.facts:
                wanted[fact.unknown] |= (~fact).values
    return steps[::-1], [unknown.but(*out) for unknown, out in wanted.items() if out]


def pruned(
    proof: Sequence[Inference], candidates: Candidates, goal: Sequence[Fact]
) -> Sequence[Inference]:
    """Tries to do without each step in turn, as the others can often cover for it."""
    for spare in sorted(proof, key=lambda step: -step.length):
        rest = [s for s in proof if (s.rule is not spare.rule if spare.rule else s is not spare)]
        if len(rest) < len(proof):
            trail = Trail.start(candidates, list({s.rule: None for s in rest if s.rule}))
            trail.replay([step for step in rest if not step.rule])
            if all(map(trail.holds, goal)):
                proof = min(proof, trail.proof(goal), key=length)
    return proof
