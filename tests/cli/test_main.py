from importlib.metadata import version

import pytest


def test_version_prints_the_installed_version(cli):
    assert cli("--version") == (0, f"tabletime {version('tabletime')}\n", "")


@pytest.mark.parametrize("command", [(), ("kronologic", "solve")])
def test_help_has_a_short_flag(cli, command):
    assert cli(*command, "-h") == (0, cli(*command, "--help")[1], "")


def test_a_folder_that_a_built_in_adventure_hides_is_pointed_out(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cli("adventure", "new", "candles")
    assert "write ./candles" in cli("adventure", "check", "candles", "--budget", 0)[2]
    assert cli("adventure", "check", "./candles", "--budget", 0)[2] == ""
