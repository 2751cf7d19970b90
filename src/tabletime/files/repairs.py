"""What to tell someone whose file does not parse. A parser names the symptom, not the slip."""

import json
import re

QUOTE_IT = "Put the whole text in quotes."

# Each pattern is tried on the lines that the parser points to. The first that fits wins.
_YAML_SLIPS = (
    (r"^ *\t", "Indent with spaces, not tabs."),
    (r"^ *```", "Remove the lines that start with ```."),
    (r"^ *[\u2013\u2014\u2022] ", 'Start each item of a list with a plain "-".'),
    (r"^[ -]*\w+:[^\s:]", "Put a space after the colon."),
    (r"[:-] +(\{\w+\}|\"[^\"]*\"|'[^']*') *[^\s,\]}#:]", f"{QUOTE_IT} A `>` block also works."),
    (r"\t", "Replace the tab with spaces."),
)
_LONGEST_SEARCHED = 500


def for_json(error: json.JSONDecodeError) -> str | None:
    before, at = error.doc[: error.pos].rstrip()[-1:], error.doc[error.pos : error.pos + 1]
    if at and at in "“”„‘’'":
        return 'Use straight double quotes (").'
    if at and at in "/#":
        return "JSON has no comments. Remove it, or write the file as YAML."
    if at == "," or (before == "," and at and at in "]}"):
        return "Remove the extra comma."
    return None


def for_yaml(error: Exception, text: str) -> str:
    lines = text.split("\n")
    stopped, began = getattr(error, "problem_mark", None), getattr(error, "context_mark", None)
    context = getattr(error, "context", None) or ""
    if began and (opener := text[began.index : began.index + 1]):
        if "quoted scalar" in context and "end of" in str(getattr(error, "problem", "")):
            return f"Close the {opener} on line {began.line + 1}."
        if "flow" in context and opener in "[{":
            return (
                f"Check that the {opener} on line {began.line + 1} is closed, that commas part its "
                'items, and that text with a comma, a bracket or ": " is in quotes.'
            )
    # A slip often shows only on the line after it.
    for line in reversed(lines[max(stopped.line - 1, 0) : stopped.line + 1]) if stopped else ():
        for pattern, repair in _YAML_SLIPS:
            if re.search(pattern, line[:_LONGEST_SEARCHED]):
                return repair
    return 'Check the indentation, and put text that holds ": " or " #" in quotes.'


def for_bare_key(typed: str) -> str | None:
    """An unknown field with no value, as `{time:2}` and `{text: Old, rusty and cold}` give."""
    if ":" in typed:
        return "Put a space after the colon."
    if " " in typed or typed.endswith((".", "!", "?", ")")):
        return "If it goes on from before a comma, put the whole text in quotes."
    return None
