"""Text that YAML or JSON would change without a word: at a " #", a comma, an "&" or a "\\"."""

import re
from typing import Any

from tabletime.files.names import spelled_out
from tabletime.files.problems import Problem
from tabletime.files.repairs import QUOTE_IT

_NUMBER_SIGN = re.compile(r" #\d\w*")
_COLOUR = re.compile(r": +#(?:[0-9a-f]{3}){1,2}\b", re.IGNORECASE)
_SENTENCE_END = re.compile(r"[.!?…。][”’»\"')]?$")
_CLOSE_COMMENT = re.compile(r" (#[ \t]*(.*))")
_WINDOWS_PATH = re.compile(r'(?<!\w)[A-Za-z]:\\[^\\"]')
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


def maybe_cut_by_comment(file: str, text: str, scalar: Any) -> Problem | None:
    """As in `Press the # key.`: words stop short one space before a "#", or go on after it."""
    lost = _CLOSE_COMMENT.match(text, scalar.end_mark.index)
    if lost is None or not any(letter.isalpha() for letter in scalar.value):
        return None
    stops_short = " " in scalar.value and not _SENTENCE_END.search(scalar.value)
    goes_on = not lost[2][:1].isupper() and _SENTENCE_END.search(lost[2].rstrip())
    if not (stops_short or goes_on):
        return None
    message = f'YAML takes "{lost[1][:_LONGEST_QUOTE].rstrip()}" for a comment, and drops it.'
    fix = f'{QUOTE_IT} If it is a comment, put two spaces before the "#".'
    return Problem(file, scalar.end_mark.line + 1, "unquoted-text", message, fix, "warning")


def cut_by_anchor(file: str, scalar: Any) -> Problem:
    """As in `&c. It is locked.`, where no alias uses the anchor."""
    message = f'YAML takes "&{scalar.anchor[:_LONGEST_QUOTE]}" for a label, and drops it.'
    return Problem(file, scalar.start_mark.line + 1, "unquoted-text", message, QUOTE_IT, "warning")


def changed_by_escape(file: str, line: int, typed: str, value: str) -> Problem | None:
    """As in `"C:\\exit"`. `typed` is the text as the file has it, in its double quotes."""
    if spelled_out(value) == value and not _WINDOWS_PATH.search(typed):
        return None
    message = f"In double quotes a backslash starts an escape, as in {typed[:_LONGEST_QUOTE]}."
    fix = "Write each backslash twice, or in YAML use single quotes."
    return Problem(file, line, "escape", " ".join(message.split()), fix, "warning")


def cut_by_comma(file: str, first: Any, second: Any) -> Problem | None:
    """Two neighbours in `[...]`, of which only the second ends a sentence."""
    if _SENTENCE_END.search(first.value) or not _SENTENCE_END.search(second.value):
        return None
    sentence = f"{first.value[-_LONGEST_QUOTE:]}, {second.value[:_LONGEST_QUOTE]}"
    message = f'"{sentence}" looks like one text, but YAML splits it at the comma.'
    return Problem(file, first.end_mark.line + 1, "unquoted-text", message, QUOTE_IT)
