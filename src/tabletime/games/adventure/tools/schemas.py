"""JSON Schemas that give editors completion and checks. They come from the loader's own shapes."""

import json
from pathlib import Path
from typing import Any

from pydantic.json_schema import models_json_schema

from tabletime.games.adventure.loader import outline, written
from tabletime.games.adventure.loader.conditions import COMPARISONS, CONDITION_KEYS, VISITS

Schema = dict[str, Any]

_SCALAR: Schema = {"type": ["string", "number", "boolean"]}
_ITEMS = ("Character", "Symbol", "Level", "Location", "Elevator", "Card", "Code", "Ending")
_AMENDED = ("Character", "Symbol", "Elevator", "Card", "Ending", "Counter")
_SHAPES = [
    shape
    for shape in (vars(written) | vars(outline)).values()
    if isinstance(shape, type) and issubclass(shape, written.Written)
    if shape not in (written.Written, outline.Story)
]


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _one_or_more(*kinds: Schema) -> Schema:
    return {"anyOf": [*kinds, {"type": "array", "items": {"anyOf": list(kinds)}}]}


def _by_id(item: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": item}


def _condition() -> Schema:
    tests = dict.fromkeys(CONDITION_KEYS, _one_or_more(_SCALAR))
    tests |= dict.fromkeys(("all", "any", "not"), _ref("condition"))
    tests |= {visit: {"type": "boolean"} for visit in VISITS}
    tests |= dict.fromkeys(COMPARISONS, _by_id({"type": "integer"}))
    tested = {"type": "object", "properties": tests, "additionalProperties": False}
    return _one_or_more({"enum": list(VISITS)}, tested)


_NESTED = {
    "condition": _condition(),
    "steps": _one_or_more(_SCALAR, _ref("EntryStep")),
    "options": _one_or_more(_ref("Option")),
    "stops": _one_or_more(_SCALAR, _ref("Stop")),
    "triggers": _one_or_more(_ref("Trigger")),
    "controls": _one_or_more(_ref("Control")),
    "values": _one_or_more(_SCALAR, _ref("Value")),
    "counters": _by_id(_ref("Counter")),
    "clues": _by_id(_one_or_more(_SCALAR)),
    "parts": _by_id(_ref("condition")),
    "entries": _by_id(_ref("steps")),
    "hints": _by_id(_one_or_more(_SCALAR, _ref("Hint"))),
    **{f"{name.lower()}s": _by_id(_ref(name)) for name in _ITEMS},
}


def _tidied(schema: Any) -> Any:
    """Link the nested parts, refuse unknown fields, and drop defaults that only mean "absent"."""
    if isinstance(schema, list):
        return [_tidied(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    result = {key: _tidied(value) for key, value in schema.items()}
    if nested := result.pop("x-nested", None):
        result |= _ref(nested)
    if "properties" in result:
        result["additionalProperties"] = False
    if result.get("default", True) in (None, "", []):
        del result["default"]
    if isinstance(result.get("title"), str):
        del result["title"]
    return result


def schemas() -> dict[str, Schema]:
    """By file name: for adventure.yaml, for a mode's files, and for all other YAML files."""
    _, generated = models_json_schema([(shape, "validation") for shape in _SHAPES])
    parts = _tidied(generated["$defs"]) | _NESTED
    roots = {"adventure": parts.pop("Settings"), "sections": parts.pop("Sections")}
    overlay = parts.pop("Overlay")
    optional = {name: {**parts[name], "required": []} for name in _AMENDED}
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": outline.FORMAT}
    whole = {
        f"{name}.schema.json": {**head, **root, "$defs": parts} for name, root in roots.items()
    }
    return whole | {"mode.schema.json": {**head, **overlay, "$defs": parts | optional}}


def write_schemas(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, schema in schemas().items():
        (folder / name).write_text(json.dumps(schema, indent=2) + "\n", encoding="utf-8")
