"""Names as people type them: in any letter case, with stray spaces, or slightly wrong."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache

_GAPS = re.compile(r"[\s_-]+")
_CURLY_QUOTED = re.compile("[“„‘]([^“”„]+)[”“’]")
# Word processors curl apostrophes and lengthen dashes, and web pages add marks that do not show.
_TYPESET = str.maketrans(
    "‘’\u2010\u2013\u2014\u2212", "''----", "\xad\u200b\u200e\u200f\u2060\ufeff"
)
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]|\r(?!\n)")
_ESCAPES = dict(zip("\0\a\b\v\f\r\x1b\x85", "0abvfreN", strict=True))
# Each suggestion looks at every name, and nobody reads thousands.
MOST_SUGGESTIONS = 100
_SHORTEST_STEM = 3
_MOST_LISTED = 12
_LONGEST_COMPARED = 80


def as_typed(word: str) -> str:
    """A name or a number as a plain keyboard gives it."""
    return word.strip() if word.isascii() else _unquoted(word).translate(_TYPESET).strip()


def fold(name: str) -> str:
    """What two spellings of one name have in common. Spaces, "-" and "_" count as the same."""
    if name.isalnum() and name.isascii():
        return name.lower()
    return _fold(name) if len(name) > _LONGEST_COMPARED else _remembered_fold(name)


def _fold(name: str) -> str:
    return _GAPS.sub(" ", as_typed(unicodedata.normalize("NFKC", name)).casefold())


# Every field of a file is compared with every name that it could be.
_remembered_fold = lru_cache(maxsize=8192)(_fold)


def spaced(name: str) -> str:
    """A name to keep. Each gap, be it a non-breaking space or a line break, is one plain space."""
    return " ".join(_unquoted(name).split())


def match_name(typed: str, known: Iterable[str]) -> str | None:
    """The known name that `typed` spells, if there is one."""
    wanted = fold(typed)
    return next((name for name in known if fold(name) == wanted), None)


def suggestion(typed: str, known: Iterable[str]) -> str | None:
    """A repair for an unknown name: the one that it is likely a slip for, or a short list."""
    names = tuple(known)
    if near := likely_meant(typed, names):
        return f'Did you mean "{near[-1]}"?'
    if 0 < len(distinct := by_fold(names)) <= _MOST_LISTED:
        return f"Use one of: {', '.join(distinct.values())}."
    return None


@lru_cache(maxsize=256)
def likely_meant(typed: str, known: tuple[str, ...]) -> tuple[str, ...]:
    """The names that `typed` is equally likely a slip for, if any."""
    names, wanted = by_fold(known), fold(typed[:_LONGEST_COMPARED])
    return tuple(names[near] for near in _slip_for(wanted, names) or _part_of(wanted, names))


def spelled_out(text: str) -> str:
    """With each control character written as its escape, which is most likely what was typed."""
    if text.isprintable():
        return text
    return _CONTROL.sub(lambda it: "\\" + _ESCAPES.get(it[0], f"u{ord(it[0]):04x}"), text)


def trimmed(text: str) -> str:
    return spelled_out(unicodedata.normalize("NFC", text)).strip()


@lru_cache(maxsize=64)
def by_fold(names: tuple[str, ...]) -> dict[str, str]:
    return {fold(name): name for name in names}


def _slip_for(typed: str, names: Iterable[str]) -> list[str]:
    """The nearest with one letter wrong, missing or moved; or one in four, in a long name."""
    allowed, letters = max(1, len(typed) // 4), set(typed)
    matcher, near = SequenceMatcher(b=typed, autojunk=False), []
    for name in names:
        if abs(len(name) - len(typed)) <= allowed and len(letters.difference(name)) <= allowed:
            matcher.set_seq1(name)
            shared = sum(block.size for block in matcher.get_matching_blocks())
            wrong = max(len(name), len(typed)) - shared
            if wrong <= allowed and (wrong < shared or name == typed[::-1]):
                near.append((wrong, -shared, name))
    best = min(near, default=())[:2]
    return sorted(it[2] for it in near if it[:2] == best)


def _part_of(typed: str, names: Iterable[str]) -> list[str]:
    """The one name that has a word which starts so, or that is a word of what was typed."""
    found = [
        name
        for name in names
        if (f" {typed}" in f" {name}" or f" {name} " in f" {typed} ")
        and min(len(name), len(typed)) >= _SHORTEST_STEM
    ]
    return found if len(found) == 1 else []


def _unquoted(name: str) -> str:
    """YAML keeps curly quotes as text, but whoever typed them around a name meant straight ones."""
    quoted = _CURLY_QUOTED.fullmatch(name.strip())
    return quoted[1] if quoted and quoted[1].strip() else name
