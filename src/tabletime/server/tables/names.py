"""Players' names, as typed, pasted and compared."""

import re
import unicodedata

from tabletime.files import fold
from tabletime.server.errors import Refused

MAX_NAME_LENGTH = 24
_MAX_TITLE_LENGTH = 40
# Contacts apps and right-to-left keyboards add these unasked. The two overrides are not among them.
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202c\u2066-\u2069\ufeff]")
# Drawn as nothing, yet part of emoji and of some scripts: joiners, selectors, fillers and tags.
_UNSEEN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0020-\U000e007f\U000e0100-\U000e01ef]"
)


def clean_name(typed: str, longest: int = MAX_NAME_LENGTH) -> str:
    name = " ".join(unicodedata.normalize("NFC", _DIRECTION_MARKS.sub("", typed)).split())
    seen = _UNSEEN.sub("", name)
    kinds = set(map(unicodedata.category, seen))
    if not any(kind[0] in "LNSP" for kind in kinds):
        raise Refused("bad-name", "Type a name, so that the others know who you are.")
    if len(seen) > longest:
        raise Refused("bad-name", f"Choose a name of {longest} characters or fewer.")
    if kinds & {"Cc", "Cf", "Cs"}:
        raise Refused("bad-name", "That name holds an invisible character. Type it again.")
    return name


def clean_title(typed: str | None) -> str | None:
    """A table's name. A blank one is none."""
    return clean_name(typed, _MAX_TITLE_LENGTH) if typed and typed.strip() else None


def look_alike(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def name_key(name: str) -> str:
    return fold(_UNSEEN.sub("", name))
