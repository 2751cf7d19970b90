"""A limit on the work that an analysis may do."""

import time


class OverBudget(Exception):
    """The analysis stopped short. Its text says why."""


class Budget:
    """It counts processor time, so that a busy machine reaches the same verdict."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._deadline = time.process_time() + seconds
        self._next_look = time.monotonic() + seconds

    def check(self) -> None:
        # Asking for processor time is slow on some systems, and it cannot outrun the clock.
        if time.monotonic() >= self._next_look:
            left = self._deadline - time.process_time()
            if left <= 0:
                raise OverBudget(f"its budget of {self._seconds:g} s ran out")
            self._next_look = time.monotonic() + left

    def share(self, fraction: float) -> "Budget":
        """A part of what is left."""
        part = Budget(max(0.0, self._deadline - time.process_time()) * fraction)
        part._seconds = self._seconds
        return part
