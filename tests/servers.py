"""Real servers on loopback: `tabletime serve` as a process, or the toy game's in a thread."""

import threading
import time
from contextlib import closing

from scripts.processes import PATIENCE, TABLETIME, Served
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


def wait_until(condition, what="a condition"):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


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


class ServerProcess(Served, Stored):
    def __init__(self, db, *flags, command=TABLETIME):
        self.db = str(db)
        super().__init__(*command, "serve", "--db", db, "--no-browser", "--no-stock", *flags)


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

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
