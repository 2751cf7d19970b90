"""For tests that start servers of their own: starting a worker costs more than most tests."""

import time

import pytest

from tabletime.server.work.workers import Workers


class InProcess(Workers):
    async def run(self, job, charge=None):
        began = time.monotonic()
        try:
            return job()
        finally:
            if charge:
                charge(time.monotonic() - began)


@pytest.fixture
def set_up_in_process(monkeypatch):
    """Bots and queries, which run at a lower priority, keep their real workers."""

    def workers(size, niceness, job_seconds):
        return (Workers if niceness else InProcess)(size, niceness, job_seconds)

    monkeypatch.setattr("tabletime.server.services.Workers", workers)
