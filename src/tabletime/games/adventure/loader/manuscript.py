"""An adventure together with where each part of it was written."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from tabletime.core import BadInput
from tabletime.files import (
    Fault,
    FileError,
    Problem,
    Source,
    Where,
    decode,
    fold,
    match_name,
    suggestion,
)
from tabletime.files.source import log_warnings
from tabletime.files.syntax import parse_yaml
from tabletime.files.tree import TreeBuilder
from tabletime.games.adventure.loader import outline, written
from tabletime.games.adventure.loader.assemble import Assembler
from tabletime.games.adventure.loader.folder import (
    MAIN_FILES,
    File,
    Folder,
    contents,
    is_art,
    is_yaml,
    read_folder,
)
from tabletime.games.adventure.loader.index import Index
from tabletime.games.adventure.loader.modes import Layers
from tabletime.games.adventure.loader.nodes import Node, Place
from tabletime.games.adventure.loader.pictures import read_pictures
from tabletime.games.adventure.model.adventure import STORY, Adventure
from tabletime.games.adventure.model.integrity import faults
from tabletime.games.adventure.model.references import art_uses

_WALKTHROUGH = "tabletime walkthrough/"
_LONGEST_REMEMBERED = 64 * 1024


@dataclass(frozen=True)
class Manuscript:
    draft: Adventure | None
    """As much as could be read. It is safe to play only if there are no `problems`."""
    problems: tuple[Problem, ...]
    places: dict[Where, Place]
    is_whole: bool = False
    """Whether every file and every step could be read."""
    missing: tuple[str, ...] = ()
    """The names that point at nothing."""
    modes: dict[str, outline.Mode] = field(default_factory=dict)
    """All that the adventure has, the story first."""
    warnings: tuple[Problem, ...] = ()
    """Text that YAML may have changed."""
    pictures: dict[str, str] = field(default_factory=dict)
    """The adventure's `art`, and the cover, which no table stores."""
    cover: str | None = None
    walkthroughs: tuple[Source, ...] = ()

    def adventure(self) -> Adventure:
        if self.draft is None or self.problems:
            raise FileError(self.problems)
        return self.draft

    def warned(self) -> "Manuscript":
        """Itself, once its warnings are logged. For a use that does not list them."""
        log_warnings(self.warnings)
        return self

    def of_mode(self, mode: str) -> "Manuscript":
        """Itself, unless it was asked for in a mode that the adventure lacks."""
        if self.draft and not self.problems and not match_name(mode, self.modes):
            fix = suggestion(mode, self.modes) or ""
            raise BadInput(f'{self.draft.title} has no mode "{mode[:40]}". {fix}'.strip())
        return self

    def locate(self, fault: Fault) -> Problem:
        return Problem(*self.place(fault.where), fault.code, fault.message, fault.fix)

    def warning(self, fault: Fault) -> Problem:
        return replace(self.locate(fault), severity="warning")

    def place(self, where: Where) -> Place:
        """Where this was written, or the nearest thing around it."""
        if where[:1] == ("art",):
            return Place(str(where[1]), int(where[2]))
        while where not in self.places:
            where = where[:-1]
        return self.places[where]


def read_manuscript(path: Path, mode: str = STORY) -> Manuscript:
    try:
        return read_files(read_folder(path), mode)
    except FileError as error:
        return Manuscript(None, error.problems, {})


@lru_cache(maxsize=16)
def read_files(folder: Folder, mode: str = STORY) -> Manuscript:
    """A mode that the adventure lacks reads as the story."""
    try:
        return _read(folder, mode)
    except FileError as error:
        return Manuscript(None, _in_order(list(error.problems)), {})


def _read(folder: Folder, mode: str) -> Manuscript:
    problems = list(folder.problems)
    texts = dict(_decoded(folder, problems))
    scripts = sorted(texts, key=lambda name: fold(name) not in MAIN_FILES)
    files = {name: node for name in scripts if (node := _parsed(name, texts[name], problems))}
    warnings = _in_order([warning for node in files.values() for warning in node.source.warnings])
    main = next((node for name, node in files.items() if fold(name) in MAIN_FILES), None)
    if main is None or _is_another_format(main):
        if not any(fold(problem.file) in MAIN_FILES for problem in problems):
            fix = "Start one with `tabletime adventure new`."
            problems.append(Problem(MAIN_FILES[0], None, "missing-file", "It is missing.", fix))
        return Manuscript(None, _in_order(problems), {})
    walkthroughs = []
    for name, node in list(files.items()):
        if fold(str(node.field("format").data)).startswith(_WALKTHROUGH):
            walkthroughs.append(node.source)
            del files[name], texts[name]
        elif node is not main and node.field("format").data and node.field("title").data:
            message = f"This looks like a copy of {main.source.name}, or another adventure."
            node.report("second-adventure", message, "Move it out of the folder.")
            del files[name], texts[name]
    # What could not be read may well define a missing name, or the settings that it depends on.
    unread = [text for name, text in texts.items() if name not in files]
    art = {name: file for name, file in folder.files if is_art(name)}
    others = [node for node in files.values() if node is not main]
    manuscript = _examined(main, others, art, unread, mode)
    return replace(manuscript, warnings=warnings, walkthroughs=tuple(walkthroughs))


def _examined(
    main: Node, others: list[Node], art: dict[str, File], unread: list[str], mode: str
) -> Manuscript:
    index, problems = Index(), main.problems
    index.places[()] = main.place
    index.places.update({(fold(key),): node.place for key, node in main.pairs()})
    settings = main.parse(outline.Settings)
    stand_in = outline.Settings(format=outline.FORMAT, title="", alarm=written.Alarm())
    layers = Layers(main, others, settings or stand_in, mode)
    draft = Assembler(layers, index).assemble(dict.fromkeys(art, ""))
    is_whole = all(problem.code.startswith("duplicate") for problem in problems)

    uses, cover = art_uses(draft), index.optional("art", layers.settings.cover)
    if cover and cover not in art:
        message = f'The cover "{cover}" is not a picture in this folder.'
        main.field("cover").report("unknown-art", message, suggestion(cover, art) or "Add it.")
    pictures = read_pictures(art, [*uses, (("cover",), cover or "")], problems)
    draft = replace(draft, art=draft.art | pictures)

    manuscript = Manuscript(draft, (), index.places, is_whole, modes=layers.modes)
    unread = [*unread, *(problem.file for problem in problems if is_art(problem.file))]
    found = list(faults(draft))
    for fault in found:
        if settings is None and fault.code in ("unknown-chapter", "unknown-color", "bad-step"):
            continue
        if fault.code == "bad-art" and fault.where[1] not in pictures:
            continue
        if not any(_may_explain(text, fault) for text in unread):
            problems.append(manuscript.locate(fault))
    used = {name for _, name in uses}
    return replace(
        manuscript,
        draft=replace(draft, art={name: it for name, it in pictures.items() if name in used}),
        problems=_in_order(problems),
        missing=tuple(fault.missing for fault in found if fault.missing),
        pictures=pictures,
        cover=cover,
    )


def _may_explain(unread: str, fault: Fault) -> bool:
    if fault.missing is None:
        return fault.code in ("cast", "no-ending", "empty-level")
    return re.search(rf"(?<!\w){re.escape(fault.missing)}(?!\w)", unread, re.IGNORECASE) is not None


def _decoded(folder: Folder, problems: list[Problem]) -> Iterator[tuple[str, str]]:
    for name, file in folder.files:
        try:
            if is_yaml(name):
                yield name, decode(contents(name, file), name)
        except FileError as error:
            fix = "Make the file smaller, or split it."
            problems += [replace(problem, fix=problem.fix or fix) for problem in error.problems]


def _parsed(name: str, text: str, problems: list[Problem]) -> Node | None:
    """Unlike `read_text`, this keeps the data of a file with duplicate keys, for further checks."""
    is_remembered = len(text) <= _LONGEST_REMEMBERED
    try:
        tree = (_remembered_tree if is_remembered else _tree)(name, text)
    except FileError as error:
        problems += error.problems
        return None
    try:
        tree.finish()
    except FileError as error:
        problems += error.problems
    data = {} if tree.data is None else tree.data
    if is_remembered:
        # A mode changes the data that it is laid over.
        data = deepcopy(data)
    if not isinstance(data, dict):
        fix = "Start it with a section, such as `entries:`."
        problems.append(Problem(name, 1, "bad-value", "The file has no sections.", fix))
        return None
    source = Source(name, data, tree.lines)
    source.warnings = tuple(tree.warnings)
    return Node(source, (), data, problems)


def _tree(name: str, text: str) -> TreeBuilder:
    tree = TreeBuilder(name)
    parse_yaml(text, tree, prose=True)
    return tree


# Parsing is the slow part, and neither another mode nor an edit changes most files.
_remembered_tree = lru_cache(maxsize=128)(_tree)


def _is_another_format(main: Node) -> bool:
    try:
        main.source.check_format(outline.FORMAT)
    except FileError as error:
        main.problems.extend(error.problems)
        return True
    return False


def _in_order(problems: list[Problem]) -> tuple[Problem, ...]:
    return tuple(sorted(dict.fromkeys(problems), key=lambda p: (p.file, p.line or 0)))
