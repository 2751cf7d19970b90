"""Every command writes a whole file or none, and says why not."""

import sys
from contextlib import contextmanager

import pytest

from tabletime.core.writing import whole
from tests.clients import started
from tests.dice_duel import GAME
from tests.servers import ServerThread

resource = pytest.importorskip("resource")


@contextmanager
def room_for(size):
    """No file can grow past this, which fails a write halfway as a full disk does."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    with ServerThread(tmp_path_factory.mktemp("stored") / "tables.db") as server:
        return server.db, started(server)[0].code


@pytest.mark.parametrize(
    "command",
    [
        "export CODE --db DB --out OUT",
        "backup OUT --db DB",
        "copy-db DB OUT",
        "restore DB --db OUT",
        "adventure new OUT",
        "kronologic new --scenario secret-code --level 1 --no-par --out OUT",
    ],
)
def test_a_full_disk_leaves_no_part_of_a_file(cli, stored, tmp_path, monkeypatch, command):
    monkeypatch.setattr("tabletime.cli.tables.load_game", lambda _: GAME)
    words = {"DB": stored[0], "CODE": stored[1], "OUT": tmp_path / "out"}
    with room_for(100 if "new" in command or "export" in command else 20_000):
        status, _, err = cli(*(words.get(word, word) for word in command.split()))
    assert (status, str(tmp_path / "out") in err) == (2, True), err
    assert [p for p in tmp_path.rglob("*") if p.is_file() and p.name != "out-lock"] == []


def test_output_that_does_not_fit_is_reported(cli, stored, tmp_path, monkeypatch):
    with (tmp_path / "list.txt").open("w") as redirected, room_for(10):
        monkeypatch.setattr(sys, "stdout", redirected)
        status, _, err = cli("tables", "--db", stored[0])
    assert (status, err) == (2, "tabletime: File too large.\n")


def test_ctrl_c_leaves_no_part_of_a_folder(tmp_path):
    def build():
        with whole(tmp_path / "story") as partial:
            partial.mkdir()
            (partial / "half.yaml").write_text("title:")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        build()
    assert list(tmp_path.iterdir()) == []
