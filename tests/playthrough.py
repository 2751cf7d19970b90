"""Keeps a readable, seeded playthrough per game, so that a change of rules shows as a diff."""

import os
from dataclasses import asdict


def line(value):
    """An action or event on one line: `ask character=Regent time=4`."""
    fields = asdict(value)
    return " ".join([fields.pop("type"), *(f"{key}={item}" for key, item in fields.items())])


def assert_unchanged(path, text):
    """Compare with the kept file. `UPDATE_PLAYTHROUGHS=1 make test` rewrites it."""
    if os.environ.get("UPDATE_PLAYTHROUGHS"):
        path.write_text(text, encoding="utf-8")
    assert text.splitlines() == path.read_text(encoding="utf-8").splitlines()
