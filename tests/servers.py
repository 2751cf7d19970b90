"""Real servers on loopback: `tabletime serve` as a process, or the toy game's in a thread."""

import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path

import httpx

from tabletime.core.match import Match
from tabletime.games import load_game
from tabletime.server.network import listen
from tabletime.server.run import Server
from tabletime.server.services import Services
from tabletime.server.settings import Settings
from tabletime.store.database import Database
from tabletime.store.matches import read_record
from tabletime.store.tables import TableStore
from tests.dice_duel import GAME

PATIENCE = 60


def wait_until(condition, what="a condition"):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Stored:
    """Looks into a server's database, secrets and all."""

    def record(self, code):
        """The match, and the rows of its moves."""
        with closing(Database(self.db)) as database:
            store = TableStore(database)
            row = store.row(code)
            return read_record(store, GAME if row.game == GAME.id else load_game(row.game), row)

    def match(self, code):
        return Match(self.record(code)[0])

    def state(self, code):
        *_, position = self.record(code)[0].positions()
        return position.state

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class ServerProcess(Stored):
    def __init__(self, db, *flags, command=(sys.executable, "-m", "tabletime")):
        self.db = str(db)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        quiet = ["--port", str(self.port), "--db", self.db, "--no-browser", "--no-stock"]
        self._command = [*command, "serve", *quiet, *map(str, flags)]
        self._output = tempfile.TemporaryFile()  # noqa: SIM115
        self.process = None

    def start(self):
        self.process = subprocess.Popen(
            self._command,
            stdout=self._output,
            stderr=subprocess.STDOUT,
            cwd=Path(__file__).parents[1],
        )
        with httpx.Client(
            base_url=self.url, verify=False, trust_env=False, timeout=PATIENCE
        ) as http:
            wait_until(lambda: self._answers(http), "the server to start")
        return self

    def stop(self):
        if self.process:
            self.process.terminate()
            self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def output(self):
        self._output.seek(0)
        return self._output.read().decode()

    def _answers(self, http):
        assert self.process.poll() is None, f"the server stopped:\n{self.output}"
        try:
            return http.get("/healthz").status_code == 200
        except httpx.TransportError:
            return False


class ServerThread(Stored):
    def __init__(self, db, games=(GAME,), **settings):
        self.db = str(db)
        self._games = games
        self._settings = Settings(self.db, **{"stock": False} | settings)
        self.port = 0

    def start(self):
        listener = listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.services = Services(self._games, self._settings)
        self._server = Server(self.services)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        wait_until(lambda: self._server.started, "the server to start")
        return self

    def stop(self):
        self._server.should_exit = True
        self._thread.join(PATIENCE)
