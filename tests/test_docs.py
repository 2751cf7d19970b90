"""The manual's examples run, and its links and lists are true."""

import re
import sys
from pathlib import Path
from types import ModuleType

import pytest

import tabletime
from tests.clients import HTTP
from tests.conformance.suite import check
from tests.servers import ServerProcess

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def python_examples(page):
    return re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_api_page_runs_and_lists_every_name_and_route(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples, names = python_examples("docs/api.md"), {}
    assert len(examples) == 3
    with ServerProcess(tmp_path / "tables.db") as server:
        for example in examples:
            exec(example.replace("http://127.0.0.1:8421", server.url), names)
        paths = HTTP.get(f"{server.url}/openapi.json").json()["paths"]
    page = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    for path, methods in paths.items():
        for method in methods:
            assert f"`{method.upper()} {path.replace('/api/tables/{code}', 'T')}`" in page
    for name in [*tabletime.__all__, *(n for n in vars(tabletime.Match) if not n.startswith("_"))]:
        assert re.search(rf"[`.]{name}\b", page)


def test_the_guides_fourth_game_passes_the_conformance_suite(monkeypatch):
    rules, profile = python_examples("docs/contributing.md")
    module = ModuleType("tabletime.games.pig.game")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(rules, vars(module))
    exec(profile, names := {})
    tables = list(names["PROFILE"].tables())
    assert len(tables) == 8
    for options, seats in tables:
        check(names["PROFILE"], options, seats)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_pages_and_headings_that_exist(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
