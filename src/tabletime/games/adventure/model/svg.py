"""Cuts parts out of art, and refuses art that could run script or load anything.

The page's <img> is the second guard.
"""

import re
from collections.abc import Collection
from typing import NamedTuple
from xml.parsers import expat

_SVG = "http://www.w3.org/2000/svg"
_LIVE_NAMESPACES = ("http://www.w3.org/1999/xhtml", "http://www.w3.org/1998/Math/MathML")
_ELEMENTS = re.compile(
    r"svg|g|defs|symbol|use|switch|title|desc|metadata|style|view"
    r"|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath"
    r"|linearGradient|radialGradient|stop|pattern|marker|clipPath|mask|filter|fe(?!Image)[A-Z]\w+"
    r"|animate|animateTransform|animateMotion|mpath|set"
)
# A backslash could spell any of the others as a CSS escape.
_LOADING_CSS = re.compile(r"""url\((?!\s*["']?#)|@import|image-set\(|src\(|\\""", re.IGNORECASE)
_DECLARATION = re.compile(r"\A\s*<\?xml\s[^>]*\?>")
_TAG = re.compile(rb"""<(?:[^>"']|"[^"]*"|'[^']*')*>""")


class Element(NamedTuple):
    id: str
    start: int
    end: int
    """Both count bytes."""


class ArtFault(NamedTuple):
    line: int
    message: str


class _RefusedError(Exception):
    pass


def without_declaration(svg: str) -> str:
    """Art is served as UTF-8, whatever encoding its file had and declared."""
    return _DECLARATION.sub(lambda found: "\n" * found[0].count("\n"), svg)


def named_elements(svg: str) -> list[Element]:
    """Those with an id, inside the root of a picture that has no fault. Outer ones come first."""
    data, parser = svg.encode(), expat.ParserCreate()
    opened: list[tuple[str | None, int]] = []
    found = []

    def tag_end(start: int) -> int:
        tag = _TAG.match(data, start)
        return tag.end() if tag else len(data)

    def end(name: str) -> None:
        id, start = opened.pop()
        if id and opened:
            is_empty = data.endswith(b"/>", start, tag_end(start))
            found.append(
                Element(id, start, tag_end(start if is_empty else parser.CurrentByteIndex))
            )

    def start(name: str, attributes: dict[str, str]) -> None:
        opened.append((attributes.get("id"), parser.CurrentByteIndex))

    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.Parse(data, True)
    return sorted(found, key=lambda element: element.start)


def without_elements(svg: str, ids: Collection[str]) -> str:
    data, kept, at = svg.encode(), [], 0
    for element in named_elements(svg):
        if element.id in ids and element.start >= at:
            kept.append(data[at : element.start])
            at = element.end
    return b"".join([*kept, data[at:]]).decode()


def art_fault(svg: str) -> ArtFault | None:
    parser = expat.ParserCreate(namespace_separator=" ")
    open_elements: list[str] = []
    style: list[str] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        if not open_elements and name != f"{_SVG} svg":
            raise _RefusedError(f'it does not start with <svg xmlns="{_SVG}">')
        open_elements.append(name)
        _check_element(name, attributes)

    def end(name: str) -> None:
        if open_elements.pop() == f"{_SVG} style" and _LOADING_CSS.search("".join(style)):
            raise _RefusedError("its <style> loads something, or holds a backslash")

    def text(data: str) -> None:
        if open_elements[-1] == f"{_SVG} style":
            style.append(data)

    def doctype(name: str, system: str | None, public: str | None, declares: int) -> None:
        if declares:
            raise _RefusedError("its DOCTYPE declares entities")

    def instruction(target: str, data: str) -> None:
        raise _RefusedError(f"it holds the instruction <?{target}?>")

    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = text
    parser.StartDoctypeDeclHandler = doctype
    parser.ProcessingInstructionHandler = instruction
    try:
        if _DECLARATION.match(svg):
            raise _RefusedError("it declares an encoding twice")
        parser.Parse(svg, True)
    except _RefusedError as refused:
        return ArtFault(parser.CurrentLineNumber, str(refused))
    except expat.ExpatError as error:
        return ArtFault(error.lineno, f"it is not well-formed: {expat.ErrorString(error.code)}")
    return None


def _check_element(name: str, attributes: dict[str, str]) -> None:
    space, _, tag = name.rpartition(" ")
    # Editors add elements in namespaces of their own, which browsers ignore.
    if space in _LIVE_NAMESPACES or (space in (_SVG, "") and not _ELEMENTS.fullmatch(tag)):
        raise _RefusedError(f"it holds a <{tag}> element")
    for full_name, value in attributes.items():
        space, _, attribute = full_name.rpartition(" ")
        animated = value.strip().rpartition(":")[2] if attribute == "attributeName" else ""
        if not space and "on" in (attribute[:2].lower(), animated[:2].lower()):
            raise _RefusedError(f"<{tag}> has the event attribute {animated or attribute}")
        outside = attribute in ("href", "src", "base") and not value.startswith("#")
        if outside or animated == "href" or (not space and _LOADING_CSS.search(value)):
            raise _RefusedError(f"the {attribute} of <{tag}> refers to something outside the file")
