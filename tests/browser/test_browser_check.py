"""The check that keeps the page within what its oldest browsers have."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
# Each line is marked if the check should find it.
CSS = """\
.a { height: 100dvh; overflow: clip; &:has(> .b) { translate: 1px; } }
.a { height: 1lh; } /* new */
.a { height: 1.3em; height: 1lh; }
.a { grid-template-rows: subgrid; } /* new */
@supports (grid-template-rows: subgrid) { .a { grid-template-rows: subgrid; } }
.a { color: light-dark(red, blue); } /* new */
.a:popover-open { color: red; } /* new */
.a { anchor-name: --a; } /* new */
@container (min-width: 3em) { .a { color: red; } }
@container (3em < width < 9em) { .a { color: red; } } /* new */
@starting-style { .a { opacity: 0; } } /* new */
"""
SCRIPT = """\
[1].toSorted().at(-1); AbortSignal.timeout(1);
Object.groupBy([], String); /* new */
structuredClone({}); /* new */
document.body.checkVisibility(); /* new */
document.body.showPopover?.();
new Set().union(new Set()); /* new */
crypto.randomUUID(); /* new */
const look = /(?<=a)b/; /* new */
const fill = `color-mix(in srgb, ${look}, red)`; /* new */
"""


def test_the_check_finds_what_is_too_new_and_nothing_else(tmp_path):
    if not (shutil.which("node") and (ROOT / "web" / "node_modules").exists()):
        pytest.skip("needs Node and the page's packages: run `make page`")
    wanted = set()
    for name, text in {"a.css": CSS, "a.ts": SCRIPT}.items():
        (tmp_path / name).write_text(text)
        lines = enumerate(text.splitlines(), 1)
        wanted |= {f"{name}:{number}" for number, line in lines if "/* new */" in line}
    check = subprocess.run(
        ["node", ROOT / "web" / "browsers" / "check.js", tmp_path], capture_output=True, text=True
    )
    assert (check.returncode, set(re.findall(r"a\.\w+:\d+", check.stderr))) == (1, wanted)


def test_the_manual_names_the_browsers_that_the_build_is_for():
    listed = json.loads((ROOT / "web" / "package.json").read_bytes())["browserslist"]
    oldest = dict(query.split(" >= ") for query in listed)
    sentence = "Safari {safari}, Chrome {chrome} and Firefox {firefox}".format(**oldest)
    assert sentence in (ROOT / "docs" / "browsers.md").read_text(encoding="utf-8")
