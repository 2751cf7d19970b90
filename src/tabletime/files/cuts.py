"""Unquoted text that YAML would cut short without a word, at a " #" or at a comma."""

import re
from typing import Any

from tabletime.files.problems import Problem
from tabletime.files.repairs import QUOTE_IT

_NUMBER_SIGN = re.compile(r" #\d\w*")
_COLOUR = re.compile(r": +#(?:[0-9a-f]{3}){1,2}\b", re.IGNORECASE)
_SENTENCE_END = re.compile(r"[.!?…。][”’»\"')]?$")
_LONGEST_QUOTE = 40


def cut_by_comment(file: str, text: str, before: Any, scalar: Any) -> Problem | None:
    """As in `Door #2` and `pink: #f2a0c4`. Any other comment is taken to be meant."""
    if before and not scalar.value:
        end = before.end_mark
        lost = _COLOUR.match(text, end.index)
    else:
        end = scalar.end_mark
        is_words = any(letter.isalpha() for letter in scalar.value)
        lost = _NUMBER_SIGN.match(text, end.index) if is_words else None
    if lost is None:
        return None
    message = f'YAML takes "{lost[0].lstrip(": ")[:_LONGEST_QUOTE]}" for the start of a comment.'
    fix = f'{QUOTE_IT} If it is a comment, put a space after the "#".'
    return Problem(file, end.line + 1, "unquoted-text", message, fix)


def cut_by_comma(file: str, first: Any, second: Any) -> Problem | None:
    """Two neighbours in `[...]`, of which only the second ends a sentence."""
    if _SENTENCE_END.search(first.value) or not _SENTENCE_END.search(second.value):
        return None
    sentence = f"{first.value[-_LONGEST_QUOTE:]}, {second.value[:_LONGEST_QUOTE]}"
    message = f'"{sentence}" looks like one text, but YAML splits it at the comma.'
    return Problem(file, first.end_mark.line + 1, "unquoted-text", message, QUOTE_IT)
