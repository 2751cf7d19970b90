"""Names as people type them: in any letter case, with stray spaces, or slightly wrong."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

_GAPS = re.compile(r"[\s_-]+")
_CURLY_QUOTED = re.compile("[“„‘]([^“”„]+)[”“’]")
# Word processors curl apostrophes and lengthen dashes, and web pages add marks that do not show.
_TYPESET = str.maketrans(
    "‘’\u2010\u2013\u2014\u2212", "''----", "\xad\u200b\u200e\u200f\u2060\ufeff"
)
_MOST_LISTED = 12
_LONGEST_COMPARED = 80


def as_typed(word: str) -> str:
    """A name or a number as a plain keyboard gives it."""
    return word.strip() if word.isascii() else _unquoted(word).translate(_TYPESET).strip()


def fold(name: str) -> str:
    """What two spellings of one name have in common. Spaces, "-" and "_" count as the same."""
    return _GAPS.sub(" ", as_typed(unicodedata.normalize("NFKC", name)).casefold())


def spaced(name: str) -> str:
    """A name to keep. Each gap, be it a non-breaking space or a line break, is one plain space."""
    return " ".join(_unquoted(name).split())


def match_name(typed: str, known: Iterable[str]) -> str | None:
    """The known name that `typed` spells, if there is one."""
    wanted = fold(typed)
    return next((name for name in known if fold(name) == wanted), None)


def suggestion(typed: str, known: Iterable[str]) -> str | None:
    """A repair for an unknown name: the nearest known one, or a short list of them."""
    names = {fold(name): name for name in known}
    if near := get_close_matches(fold(typed[:_LONGEST_COMPARED]), names, n=1):
        return f'Did you mean "{names[near[0]]}"?'
    if 0 < len(names) <= _MOST_LISTED:
        return f"Use one of: {', '.join(names.values())}."
    return None


def _unquoted(name: str) -> str:
    """YAML keeps curly quotes as text, but whoever typed them around a name meant straight ones."""
    quoted = _CURLY_QUOTED.fullmatch(name.strip())
    return quoted[1] if quoted and quoted[1].strip() else name
