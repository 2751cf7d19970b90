import hashlib
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from tabletime.games import GAME_IDS
from tests.conformance.suite import check, play, transcript

PROFILES = {id: import_module(f"tests.games.{id}.profile").PROFILE for id in GAME_IDS}
TABLES = [
    pytest.param(profile, options, seats, id=f"{id}-{profile.options.index(options)}-{seats}-seats")
    for id, profile in PROFILES.items()
    for options, seats in profile.tables()
]


@pytest.mark.parametrize(("profile", "options", "seats"), TABLES)
def test_the_game_keeps_the_contract(profile, options, seats):
    check(profile, options, seats, seed=seats)


def fingerprint(id):
    profile = PROFILES[id]
    *_, (options, seats) = profile.tables()
    _, positions = play(profile, options, seats, seed=3)
    return hashlib.sha256("".join(transcript(positions)).encode()).hexdigest()


@pytest.mark.parametrize("id", GAME_IDS)
@pytest.mark.soak
def test_a_seed_gives_the_same_match_in_another_process(id):
    code = f"from tests.conformance.test_games import fingerprint; print(fingerprint({id!r}))"
    other = subprocess.run(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "12345"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert other.stdout.strip() == fingerprint(id)
