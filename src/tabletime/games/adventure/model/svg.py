"""Cuts parts out of art, and refuses art that could run script or load anything.

Stored art is the text of an SVG, or a bitmap as a data URL. The page's <img> is the second guard.
"""

import base64
import re
from collections.abc import Collection
from typing import NamedTuple
from urllib.parse import unquote_to_bytes
from xml.parsers import expat

_SVG = "http://www.w3.org/2000/svg"
_LIVE_NAMESPACES = ("http://www.w3.org/1999/xhtml", "http://www.w3.org/1998/Math/MathML")
_ELEMENTS = re.compile(
    r"svg|g|defs|symbol|use|switch|title|desc|metadata|style|view"
    r"|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath"
    r"|linearGradient|radialGradient|stop|pattern|marker|clipPath|mask|filter|fe[A-Z]\w+"
    r"|animate|animateTransform|animateMotion|mpath|set|image"
    # Browsers skip these, from older and abandoned versions of SVG.
    r"|font|font-face|glyph|missing-glyph|[hv]kern|flow[A-Z]\w+|mesh\w*|hatch\w*|solid[Cc]olor"
)
# A backslash could spell any of the others as a CSS escape.
_MAY_LOAD = re.compile(r"""url\((?!\s*["']?#)|@import|image-set\(|src\(|\\""", re.IGNORECASE)
_BITMAP = re.compile(r"data:(image/(?:png|jpeg|webp));base64,[A-Za-z0-9+/]+={0,2}")
_BITMAP_OR_FONT = re.compile(
    r"data:(?:image/(?:png|jpe?g|webp|gif)|font/[\w-]+"
    r"|application/(?:[\w.-]*font[\w-]*|octet-stream)|)[;,]"
)
_INNER_SVG = re.compile(r"data:image/svg\+xml([^,]*),(.*)", re.DOTALL)
_EMBED_IT = "Have the editor embed its pictures and fonts, or remove them."
_DECLARATION = re.compile(r"\A\s*<\?xml\s[^>]*\?>")
_TAG = re.compile(rb"""<(?:[^>"']|"[^"]*"|'[^']*')*>""")


class Element(NamedTuple):
    id: str
    start: int
    end: int
    """Both count bytes."""


class ArtError(Exception):
    def __init__(
        self, cause: str, fix: str = "Save it as plain, self-contained SVG.", line: int = 1
    ) -> None:
        self.cause = cause
        self.fix = fix
        self.line = line


def is_bitmap(art: str) -> bool:
    return art.startswith("data:")


def as_file(art: str) -> tuple[str, bytes]:
    """The media type and the bytes of a picture that has no fault."""
    if bitmap := _BITMAP.match(art):
        return bitmap[1], base64.b64decode(art.partition(",")[2])
    return "image/svg+xml", art.encode()


def without_declaration(svg: str) -> str:
    """Art is served as UTF-8, whatever encoding its file had and declared."""
    return _DECLARATION.sub(lambda found: "\n" * found[0].count("\n"), svg)


def named_elements(svg: str) -> list[Element]:
    """Those with an id, inside the root of a picture that has no fault. Outer ones come first."""
    if is_bitmap(svg):
        return []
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


def art_fault(svg: str, *, inner: bool = False) -> ArtError | None:
    if is_bitmap(svg):
        is_whole = _BITMAP.fullmatch(svg) and len(svg.partition(",")[2]) % 4 == 0
        return None if is_whole else ArtError("it is not a PNG, JPEG or WebP picture")
    parser = expat.ParserCreate(namespace_separator=" ")
    open_elements: list[str] = []
    style: list[str] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        if not open_elements and name != f"{_SVG} svg":
            raise ArtError(f'it does not start with <svg xmlns="{_SVG}">')
        if open_elements[-1:] == [f"{_SVG} style"]:
            raise ArtError("its <style> holds an element")
        open_elements.append(name)
        _check_element(name, attributes, inner)

    def end(name: str) -> None:
        if open_elements.pop() == f"{_SVG} style":
            if _loads("".join(style)):
                raise ArtError("its <style> loads something", _EMBED_IT)
            style.clear()

    def text(data: str) -> None:
        if open_elements[-1] == f"{_SVG} style":
            style.append(data)

    def doctype(name: str, system: str | None, public: str | None, declares: int) -> None:
        if declares:
            raise ArtError("its DOCTYPE declares entities")

    def instruction(target: str, data: str) -> None:
        raise ArtError(f"it holds the instruction <?{target}?>")

    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = text
    parser.StartDoctypeDeclHandler = doctype
    parser.ProcessingInstructionHandler = instruction
    try:
        if _DECLARATION.match(svg):
            raise ArtError("it declares an encoding twice")
        parser.Parse(svg, True)
    except ArtError as refused:
        return ArtError(refused.cause, refused.fix, parser.CurrentLineNumber)
    except expat.ExpatError as error:
        cause = f"it is not well-formed: {expat.ErrorString(error.code)}"
        return ArtError(cause, line=error.lineno)
    return None


def _check_element(name: str, attributes: dict[str, str], inner: bool) -> None:
    space, _, tag = name.rpartition(" ")
    # Editors add elements in namespaces of their own, which browsers ignore.
    if space in _LIVE_NAMESPACES or (space in (_SVG, "") and not _ELEMENTS.fullmatch(tag)):
        raise ArtError(f"it holds a <{tag}> element")
    for full_name, value in attributes.items():
        space, _, attribute = full_name.rpartition(" ")
        animated = value.strip().rpartition(":")[2] if attribute == "attributeName" else ""
        if not space and "on" in (attribute[:2].lower(), animated[:2].lower()):
            raise ArtError(f"<{tag}> has the event attribute {animated or attribute}")
        outside = attribute in ("href", "src", "base") and not value.startswith("#")
        if outside and attribute == "href" and tag in ("image", "feImage"):
            outside = not _BITMAP_OR_FONT.match(value) and (inner or not _is_sound_svg(value))
        is_styling = not space and attribute != "href" and not attribute.startswith("data-")
        if outside or animated == "href" or (is_styling and _loads(value)):
            cause = f"the {attribute} of <{tag}> refers to something outside the file"
            raise ArtError(cause, _EMBED_IT)


def _is_sound_svg(url: str) -> bool:
    """As draw.io embeds its icons."""
    if not (found := _INNER_SVG.fullmatch(url)):
        return False
    try:
        data = unquote_to_bytes(found[2])
        svg = (base64.b64decode(data) if found[1].endswith("base64") else data).decode("utf-8-sig")
    except ValueError:
        return False
    return art_fault(without_declaration(svg), inner=True) is None


def _loads(css: str) -> bool:
    if not _MAY_LOAD.search(css):
        return False
    import tinycss2  # type: ignore[import-untyped]

    tokens = list(tinycss2.parse_component_value_list(css))
    for token in tokens:
        name = getattr(token, "lower_name", None)
        inside = getattr(token, "arguments", None) or getattr(token, "content", None) or []
        tokens += inside
        if token.type == "at-keyword" and token.lower_value == "import":
            return True
        if name in ("src", "image", "image-set", "-webkit-image-set"):
            return True
        if token.type == "url" or name == "url":
            parts = [token] if token.type == "url" else inside
            url = "".join(str(getattr(part, "value", "?")) for part in parts).strip()
            if not (url.startswith("#") or _BITMAP_OR_FONT.match(url)):
                return True
    return False
