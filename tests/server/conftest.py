from contextlib import ExitStack

import pytest

from tabletime.server.settings import Limits
from tests.in_process import set_up_in_process  # noqa: F401
from tests.servers import ServerThread


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server of the toy game, for all tests that only play at it."""
    with ServerThread(tmp_path_factory.mktemp("server") / "tables.db") as running:
        yield running


@pytest.fixture
def own_server(tmp_path, set_up_in_process):  # noqa: F811
    """Starts a server that a test may restart, damage or exhaust: `own_server(sockets=2)`."""
    with ExitStack() as servers:

        def start(db=tmp_path / "tables.db", settings=None, **limits):
            made = ServerThread(db, limits=Limits(**limits), **settings or {})
            return servers.enter_context(made)

        yield start
