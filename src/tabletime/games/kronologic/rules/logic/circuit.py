"""A Boolean circuit. It turns into clauses for the solver, or runs on one world per bit."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

Bit = int
"""A wire, numbered as SAT solvers number their literals: `-bit` is its negation."""

TRUE: Bit = 1
FALSE: Bit = -1

_Step = tuple[Bit, Literal["all", "any", "carry"], Bit, tuple[Bit, ...]]


class _Gate(NamedTuple):
    """True if all inputs are. A carry has three, and is true if the first is or both others are."""

    inputs: tuple[Bit, ...]
    is_carry: bool = False


class Circuit:
    def __init__(self) -> None:
        self._wires = TRUE
        self._gates: dict[_Gate, Bit] = {}

    def input(self) -> Bit:
        self._wires += 1
        return self._wires

    def all(self, bits: Iterable[Bit]) -> Bit:
        inputs = set(bits) - {TRUE}
        if FALSE in inputs:
            return FALSE
        if len(inputs) <= 1:
            return inputs.pop() if inputs else TRUE
        return self._gate(_Gate(tuple(sorted(inputs))))

    def any(self, bits: Iterable[Bit]) -> Bit:
        return -self.all(-bit for bit in bits)

    def at_least(self, count: int, bits: Iterable[Bit]) -> Bit:
        # reached[n] says that n of the bits so far are true.
        reached = [TRUE] + [FALSE] * count
        for bit in bits:
            for n in range(count, 0, -1):
                reached[n] = self._carry(reached[n], reached[n - 1], bit)
        return reached[count]

    def exactly(self, count: int, bits: Iterable[Bit]) -> Bit:
        counted = list(bits)
        return self.all([self.at_least(count, counted), -self.at_least(count + 1, counted)])

    def among(self, counts: Collection[int], bits: Sequence[Bit]) -> Bit:
        """The number of true bits is one of these counts."""

        def reaches(count: int) -> Bit:
            if count > len(bits):
                return FALSE
            return self.all(bits) if count == len(bits) else self.at_least(count, bits)

        if set(counts) in ({0}, set(range(1, len(bits) + 1))):
            return -self.any(bits) if 0 in counts else self.any(bits)
        starts = [count for count in sorted(counts) if count - 1 not in counts]
        ends = [count for count in sorted(counts) if count + 1 not in counts]
        runs = zip(starts, ends, strict=True)
        return self.any(self.all([reaches(start), -reaches(end + 1)]) for start, end in runs)

    def clauses(self) -> Iterator[list[Bit]]:
        """Clauses that tie every gate to its inputs."""
        yield [TRUE]
        for gate, out in self._gates.items():
            if gate.is_carry:
                reached, one_short, bit = gate.inputs
                yield from ([-reached, out], [-one_short, -bit, out])
                yield from ([-out, one_short], [-out, reached, bit])
            else:
                yield from ([-out, bit] for bit in gate.inputs)
                yield [out, *(-bit for bit in gate.inputs)]

    def program(self, outputs: Iterable[Bit]) -> "Program":
        """Only the gates that these outputs depend on."""
        needed = {abs(bit) for bit in outputs}
        for gate, out in reversed(self._gates.items()):
            if out in needed:
                needed.update(map(abs, gate.inputs))
        negated: set[Bit] = set()
        steps: list[_Step] = []
        for (inputs, is_carry), out in self._gates.items():
            if out not in needed:
                continue
            # An `any` is kept as a negated `all`. Running it as written would negate every input.
            if not is_carry and all((bit < 0) != (abs(bit) in negated) for bit in inputs):
                negated.add(out)
                steps.append((-out, "any", -inputs[0], tuple(-bit for bit in inputs[1:])))
            else:
                steps.append((out, "carry" if is_carry else "all", inputs[0], inputs[1:]))
        return Program(steps)

    def _carry(self, reached: Bit, one_short: Bit, bit: Bit) -> Bit:
        if TRUE in (abs(reached), abs(one_short), abs(bit)):
            return self.any([reached, self.all([one_short, bit])])
        return self._gate(_Gate((reached, one_short, bit), is_carry=True))

    def _gate(self, gate: _Gate) -> Bit:
        if gate not in self._gates:
            self._gates[gate] = self.input()
        return self._gates[gate]


class Signals(dict[Bit, int]):
    """The value of each wire. A negation is worked out when it is first read."""

    def __missing__(self, bit: Bit) -> int:
        if -bit not in self:
            raise KeyError(bit)
        self[bit] = value = self[-bit] ^ self[TRUE]
        return value


class Program(NamedTuple):
    steps: Sequence[_Step]

    def run(self, inputs: Mapping[Bit, int], worlds: int = 1) -> Signals:
        """Each value has one bit per world: Python's long integers beat NumPy on this work."""
        signals = Signals({TRUE: (1 << worlds) - 1, **inputs})
        for out, kind, first, rest in self.steps:
            value = signals[first]
            if kind == "carry":
                value |= signals[rest[0]] & signals[rest[1]]
            elif kind == "all":
                for bit in rest:
                    value &= signals[bit]
            else:
                for bit in rest:
                    value |= signals[bit]
            signals[out] = value
        return signals
