"""Matches that a release saved end as they did then. These fixtures are never made again."""

import gzip
import json
import lzma
from pathlib import Path

import pytest

import tabletime

FOLDERS = [Path(__file__).with_name(game) for game in ("adventure", "chronos", "kronologic")]
SAVES = [save for folder in FOLDERS for save in sorted(folder.glob("*.json.[gx]z"))]


def name_of(save):
    return save.name.partition(".json")[0]


@pytest.mark.parametrize("save", SAVES, ids=lambda save: f"{save.parent.name}-{name_of(save)}")
def test_a_released_save_opens_with_its_outcome_and_scores(save, tmp_path):
    expected = json.loads(save.with_name("expected.json").read_text())[name_of(save)]
    unpack = gzip.decompress if save.suffix == ".gz" else lzma.decompress
    (tmp_path / "match.json").write_bytes(unpack(save.read_bytes()))
    match = tabletime.load_match(tmp_path / "match.json")
    found = json.loads(tabletime.to_json({"outcome": match.outcome, "view": match.view(None)}))
    # The release listed the wrong cards as never seen. The adventure's tests have the right ones.
    (expected["view"].get("result") or {}).pop("unseen", None)
    assert keeping_keys_of(expected, found) == expected


def keeping_keys_of(expected, found):
    """A view may gain keys."""
    if isinstance(expected, dict) and isinstance(found, dict):
        return {key: keeping_keys_of(value, found[key]) for key, value in expected.items()}
    if isinstance(expected, list) and isinstance(found, list):
        return [keeping_keys_of(*pair) for pair in zip(expected, found, strict=True)]
    return found
