"""A Boolean circuit. It turns into clauses for the solver, or runs on one world per bit."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

Bit = int
"""A wire, numbered as SAT solvers number their literals: `-bit` is its negation."""

TRUE: Bit = 1
FALSE: Bit = -1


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
        steps = []
        for gate, out in reversed(self._gates.items()):
            if out in needed:
                needed.update(map(abs, gate.inputs))
                steps.append((out, gate))
        return Program(steps[::-1])

    def _carry(self, reached: Bit, one_short: Bit, bit: Bit) -> Bit:
        if TRUE in (abs(reached), abs(one_short), abs(bit)):
            return self.any([reached, self.all([one_short, bit])])
        return self._gate(_Gate((reached, one_short, bit), is_carry=True))

    def _gate(self, gate: _Gate) -> Bit:
        if gate not in self._gates:
            self._gates[gate] = self.input()
        return self._gates[gate]


class Signals(dict[Bit, Any]):
    """The value of each wire. A negation is worked out when it is first read."""

    def __missing__(self, bit: Bit) -> Any:
        if -bit not in self:
            raise KeyError(bit)
        self[bit] = value = self[-bit] ^ self[TRUE]
        return value


class Program(NamedTuple):
    steps: Sequence[tuple[Bit, _Gate]]

    def run(self, inputs: Mapping[Bit, Any], ones: Any = True) -> Signals:
        """Values are bools, or arrays of words with one world per bit and `ones` all set."""
        signals = Signals({TRUE: ones, **inputs})
        for out, (wires, is_carry) in self.steps:
            if is_carry:
                value = signals[wires[0]] | (signals[wires[1]] & signals[wires[2]])
            else:
                value = signals[wires[0]] & signals[wires[1]]
                for wire in wires[2:]:
                    value &= signals[wire]
            signals[out] = value
        return signals
