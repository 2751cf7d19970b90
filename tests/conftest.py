import os

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every program that the tests need, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("TABLETIME_NO_SKIPS"):
        report.outcome = "failed"
    return report


@pytest.fixture
def cli(capsys):
    """Runs the command in this process: `status, out, err = cli("kronologic", "solve", path)`."""
    from tabletime.cli.main import main

    def run(*args):
        with pytest.raises(SystemExit) as stopped:
            main([str(arg) for arg in args])
        return stopped.value.code or 0, *capsys.readouterr()

    return run


@pytest.fixture(scope="session")
def postgres():
    from tests.postgres import Postgres, find_programs

    programs = find_programs()
    if programs is None:
        pytest.skip("PostgreSQL is not installed (no initdb)")
    cluster = Postgres(programs)
    cluster.start()
    yield cluster
    cluster.remove()
