import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletime.server.tables.notes import merge
from tests.clients import ok, refusal, started

JSON = st.recursive(
    st.integers(0, 2) | st.sampled_from(["a", "b", "a\nb"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("xy"), inner),
    max_leaves=6,
)


def edit(player, id, base, document):
    return player.send("PATCH", "/notes", {"id": id, "base": base, "document": document})


@pytest.mark.parametrize(
    ("base", "edited", "stored", "merged"),
    [
        ([], [4], [1, 2, 3], [1, 2, 3, 4]),
        ([1, 2], [2], [1, 2, 3], [2, 3]),
        ([1, 2], [1, 2, 3], [2], [2, 3]),
        (None, {"a": [1]}, {"a": [2], "b": 1}, {"a": [2, 1], "b": 1}),
        ({"a": 1, "b": 1}, {"b": 1}, {"a": 1, "b": 2}, {"b": 2}),
        ({"a": 1}, {"a": 2}, {"a": 3}, {"a": 3}),
        ("one", "one\nphone", "one\nlaptop", "one\nlaptop\nphone"),
    ],
)
def test_an_edit_changes_only_what_it_changed(base, edited, stored, merged):
    assert merge(base, edited, stored, prose=True) == merged


@given(JSON, JSON)
def test_with_one_device_an_edit_is_taken_as_it_is_and_no_edit_changes_nothing(old, new):
    assert merge(old, new, old, prose=True) == merge(old, old, new, prose=True) == new


def test_the_seats_other_device_hears_of_an_edit_and_a_rival_does_not(server):
    ada, bo = started(server)
    with ada.live() as laptop:
        laptop.until()
        ok(edit(ada, "1", None, {"text": "phone"}))
        laptop.until(lambda frame: frame["notes_version"] == 1)
    assert ok(edit(ada, "2", None, {"text": "laptop"}))["document"]["text"] == "phone\nlaptop"
    assert (bo.state["notes_version"], ok(bo.send("GET", "/notes"))) == (0, {"document": None})


def test_a_late_copy_of_an_edit_brings_nothing_back(server):
    ada, _ = started(server)
    ok(edit(ada, "1", None, {"text": "wrong"}))
    ok(edit(ada, "2", {"text": "wrong"}, {"text": "right"}))
    assert ok(edit(ada, "1", None, {"text": "wrong"}))["document"]["text"] == "right"


def test_an_edit_that_is_no_notes_changes_nothing(server):
    ada, _ = started(server)
    ok(ada.put("/notes", {"document": {"text": "kept"}}))
    assert refusal(edit(ada, "1", None, {"text": 5})) == (422, "bad-input")
    assert ok(ada.send("GET", "/notes"))["document"]["text"] == "kept"
