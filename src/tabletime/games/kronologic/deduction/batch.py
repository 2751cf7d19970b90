"""Runs a mystery's circuit on an array of worlds, with one world to a bit."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tabletime.games.kronologic.logic.circuit import Bit, Program
from tabletime.games.kronologic.logic.world import World

Bytes = NDArray[np.uint8]


class Batch:
    def __init__(self, world: World, program: Program, places: Bytes, orders: Bytes) -> None:
        """`places` is by character, Time and world, and `orders` by step and world. All from 0."""
        self._size = places.shape[2]
        positions = _packed(places, len(world.places))
        inputs = dict(zip(world.positions.values(), positions, strict=True))
        if world.shuffle:
            later = orders[1:] - np.uint8(1)
            inputs.update(zip(world.shuffle.values(), _packed(later, len(later)), strict=True))
        self._signals = program.run(inputs, self._size)

    def values(self, bits: Sequence[Bit]) -> Bytes:
        """0 or 1, by bit and world."""
        width = (self._size + 7) // 8
        data = b"".join(self._signals[bit].to_bytes(width, "little") for bit in bits)
        rows = np.frombuffer(data, dtype=np.uint8).reshape(len(bits), width)
        return np.unpackbits(rows, axis=1, count=self._size, bitorder="little")


def _packed(values: Bytes, kinds: int) -> list[int]:
    """For each row of `values` and each value in turn, an integer with a bit for each world."""
    by_kind = [np.packbits(values == kind, axis=-1, bitorder="little") for kind in range(kinds)]
    data, width = np.stack(by_kind, axis=-2).tobytes(), by_kind[0].shape[-1]
    rows = range(kinds * math.prod(values.shape[:-1]))
    return [int.from_bytes(data[row * width : (row + 1) * width], "little") for row in rows]
