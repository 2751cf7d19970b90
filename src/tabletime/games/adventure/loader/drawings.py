"""Rewrites an editor's SVG without what only that editor needs, keeping each element's line.

Nothing here makes a picture safe. `art_fault` judges the result.
"""

import base64
import re
from html import escape
from xml.parsers import expat

from tabletime.games.adventure.model.svg import ArtError

_LONGEST_ENTITY = 1024
_EMBEDDED = re.compile(r"data:(?:image|img)/(?:png|jpe?g|webp);base64,(.*)", re.DOTALL)
_WEB_LINK = re.compile(r"(?:https?:|mailto:|$)", re.IGNORECASE)
# Illustrator's and draw.io's own copies of the document, which can dwarf the picture, and the
# printer's profile that Inkscape names.
_PRIVATE_ELEMENTS = ("pgf", "aipgf", "color-profile")
_PRIVATE_ATTRIBUTE = "content"


def cleaned(svg: str | bytes, side: int, max_length: int) -> str:
    """With its bitmaps fitted to `side`. Bytes are in the encoding that they declare."""
    return _Rewriter(side, max_length).rewrite(svg)


class _Rewriter:
    def __init__(self, side: int, max_length: int) -> None:
        self._side = side
        self._room = max_length
        self._parser = expat.ParserCreate()
        self._written: list[str] = []
        self._line = 1
        self._open: list[str] = []
        self._dropping: int | None = None
        """The depth of the element that is being left out."""
        self._may_drop_words = False

    def rewrite(self, svg: str | bytes) -> str:
        parser = self._parser
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = self._entity
        parser.ProcessingInstructionHandler = self._instruction
        try:
            parser.Parse(svg, True)
        except ArtError as error:
            raise ArtError(error.cause, error.fix, parser.CurrentLineNumber) from None
        except (expat.ExpatError, ValueError, LookupError) as error:
            cause = f"it is not well-formed: {str(error).partition(':')[0]}"
            raise ArtError(cause, line=parser.CurrentLineNumber) from None
        return "".join(self._written)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag, around = _local(name), [_local(outer) for outer in self._open[-2:]]
        if self._dropping is not None:
            # Figma blurs a background with an empty <div>.
            self._check_dropped(tag != "div")
        elif tag == "foreignObject" or tag in _PRIVATE_ELEMENTS:
            # In a <switch>, what follows draws the same without HTML.
            self._dropping = len(self._open)
            self._may_drop_words = tag != "foreignObject" or around[-1:] == ["switch"]
        else:
            if tag == "a" and all(_WEB_LINK.match(attributes[key]) for key in _links(attributes)):
                name = name[:-1] + ("tspan" if {"text", "tspan"} & {*around} else "g")
                attributes = {k: v for k, v in attributes.items() if _local(k) != "href"}
            self._write_tag(name, attributes)
        self._open.append(name)

    def _write_tag(self, name: str, attributes: dict[str, str]) -> None:
        attributes.pop(_PRIVATE_ATTRIBUTE, None)
        for key in _links(attributes):
            if embedded := _EMBEDDED.fullmatch(attributes[key]):
                attributes[key] = self._fitted(embedded[1])
        if (behind := self._parser.CurrentLineNumber - self._line) > 0:
            self._write("<!--" + "\n" * behind + "-->")
        written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
        self._write(f"<{name}{written}>")

    def _fitted(self, encoded: str) -> str:
        from tabletime.games.adventure.loader.bitmaps import fitted

        try:
            return fitted(base64.b64decode(encoded + "=="), self._side)
        except ArtError as error:
            raise ArtError(f"a bitmap in it cannot be used, as {error.cause}", error.fix) from None

    def _end(self, _name: str) -> None:
        name = self._open.pop()
        if self._dropping is None:
            self._write(f"</{name}>")
        elif self._dropping == len(self._open):
            self._dropping = None

    def _text(self, text: str) -> None:
        if self._dropping is None:
            self._write(escape(text, quote=False))
        else:
            self._check_dropped(not text.isspace())

    def _check_dropped(self, shows: bool) -> None:
        if shows and not self._may_drop_words:
            fix = "Export it with its text as SVG text, or as a PNG."
            raise ArtError("it holds HTML in a <foreignObject>", fix)

    def _entity(self, name: str, _is_parameter: int, value: str | None, *_source: object) -> None:
        """Illustrator names its namespaces and styles so."""
        if value is None or len(value) > _LONGEST_ENTITY or "&" in value or "<" in value:
            raise ArtError(f"its entity {name} is more than a short, plain text")

    def _instruction(self, target: str, _data: str) -> None:
        if target == "xml-stylesheet":
            raise ArtError("it loads a style sheet")

    def _write(self, text: str) -> None:
        self._room -= len(text)
        if self._room < 0:
            raise ArtError("it is too detailed", "Simplify it, or export it as a PNG.")
        self._line += text.count("\n")
        self._written.append(text)


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _links(attributes: dict[str, str]) -> list[str]:
    return [key for key in attributes if _local(key) == "href"]
