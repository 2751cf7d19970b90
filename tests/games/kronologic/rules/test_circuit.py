from itertools import product

import pytest
from pysat.solvers import Solver

from tabletime.games.kronologic.rules.logic.circuit import FALSE, TRUE, Circuit


@pytest.mark.parametrize("count", range(7))
def test_clauses_and_program_both_count_right(count):
    circuit = Circuit()
    a, b, c, d = inputs = [circuit.input() for _ in range(4)]
    out = circuit.exactly(count, [a, FALSE, -b, TRUE, circuit.any([c, d]), circuit.all([a, -d])])
    solver = Solver(bootstrap_with=circuit.clauses())
    for values in product((0, 1), repeat=4):
        va, vb, vc, vd = values
        expected = va + (not vb) + 1 + (vc or vd) + (va and not vd) == count
        assert circuit.program([out]).run(dict(zip(inputs, values, strict=True)))[out] == expected
        fixed = [bit if value else -bit for bit, value in zip(inputs, values, strict=True)]
        assert solver.solve([*fixed, out]) == expected
        assert solver.solve([*fixed, -out]) != expected
