"""A story that is small enough to write to disk, edit and pack in a test."""

import io

from PIL import Image

SHED = """\
format: tabletime-adventure/1
title: The Shed
blurb: The door has blown shut.
characters:
  ada: {name: Ada}
  bo: {name: Bo}
levels:
  A:
    name: Shed
    text: It is dark.
    locations:
      101: {name: Tin}
      102: {name: Door}
  B:
    name: Loft
    text: It is darker.
    locations:
      201: {name: Nest}
elevators:
  L: {stops: [A, {level: B, if: {flag: ladder}}], open: true}
counters:
  knocks: {max: 3}
cards:
  10: {name: Key}
codes:
  101: {prompt: Dial, answers: {1234: opens}, wrong: shut}
entries:
  101: A tin with a dial.
  opens: [It opens., take: 10]
  shut: It stays shut.
  102:
    - choose:
        - {option: Knock, add: {knocks: 1}}
        - {option: Pull the cord, set: ladder}
  201: A nest.
  10+102: [The key turns., end: out]
endings:
  out: {title: Fresh air}
hints:
  10, 101, 102, 201: Look.
"""
TEAM = ["ada", "bo"]
OPEN_TIN = {"type": "enter-code", "location": "101", "code": "1234"}
TRY_DOOR = {"type": "explore", "location": "102"}
PULL_CORD = {"type": "choose", "option": 1}
UNLOCK = {"type": "use", "card": "10", "location": "102"}


def write_shed(folder, *edits, picture=None):
    """`picture` is the name and the bytes of the first level's."""
    folder.mkdir(parents=True, exist_ok=True)
    text = SHED
    if picture:
        (folder / picture[0]).write_bytes(picture[1])
        edits = [*edits, ("name: Shed\n", f"name: Shed\n    art: {picture[0]}\n")]
    for old, new in edits:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    (folder / "adventure.yaml").write_text(text, encoding="utf-8")
    return folder


def bitmap(format, size=(80, 50), mode="RGB", color="teal", **options):
    file = io.BytesIO()
    Image.new(mode, size, color).save(file, format, **options)
    return file.getvalue()
