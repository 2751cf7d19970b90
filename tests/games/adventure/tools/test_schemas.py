import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from tabletime.games.adventure.tools.scaffold import TEMPLATE
from tabletime.games.adventure.tools.schemas import schemas
from tests.games.adventure.helpers import MUSEUM
from tests.playthrough import assert_unchanged

DOCS = Path(__file__).parents[4] / "docs"
SCHEMAS = schemas()
EXAMPLES = re.findall(
    r"```yaml\n(.*?)```", (DOCS / "adventure-format.md").read_text("utf-8"), re.DOTALL
)


def errors(text):
    """As an editor sees it: numbers are numbers, and keys are text."""
    data = json.loads(json.dumps(YAML(typ="safe", pure=True).load(text)))
    name = "adventure" if "format" in data else "mode" if "mode" in data else "sections"
    return list(Draft202012Validator(SCHEMAS[f"{name}.schema.json"]).iter_errors(data))


@pytest.mark.parametrize("name", SCHEMAS)
def test_the_published_schemas_are_current(name):
    Draft202012Validator.check_schema(SCHEMAS[name])
    assert_unchanged(DOCS / "schemas" / name, json.dumps(SCHEMAS[name], indent=2) + "\n")


@pytest.mark.parametrize(
    "path", [*TEMPLATE.glob("*.yaml"), *MUSEUM.glob("*.yaml")], ids=lambda path: path.name
)
def test_good_files_fit_the_schemas(path):
    assert errors(path.read_text(encoding="utf-8")) == []


def test_the_examples_of_the_format_page_fit_the_schemas():
    assert [errors(example) for example in EXAMPLES] == [[]] * 11


@pytest.mark.parametrize(
    "text",
    [
        "cards: {10: {name: A, pionts: 1}}",
        "cards: {10: {text: A}}",
        "entries: {1: [{tkae: 10}]}",
        "entries: {1: [{if: {has: 10}, take: 10}]}",
        "entries: {1: {choose: [{goto: 2}]}}",
        "levels: {A: {parts: {cat: {has: 19}}}}",
        "triggers: [{when: never, read: 1}]",
    ],
)
def test_the_schemas_catch_mistakes(text):
    assert errors(text)
