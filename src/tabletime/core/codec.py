"""Typed values to JSON and back."""

import json
from functools import cache
from typing import Any

import pydantic_core
from pydantic import TypeAdapter, ValidationError

from tabletime.core.errors import BadInput, TabletimeError

_MOST_FAULTS_NAMED = 3
_LONGEST_FAULT = 200


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    """The validator and serialiser of a type. Building one is slow, so they are kept."""
    return TypeAdapter(kind)


def to_json(value: object) -> str:
    """The JSON text of a view, an action, an event or an outcome, or of a list of them."""
    return pydantic_core.to_json(value).decode()


def to_data(value: object) -> Any:
    """The same as plain dicts, lists and scalars."""
    return pydantic_core.to_jsonable_python(value)


_encode = json.JSONEncoder(default=to_data, allow_nan=False).encode


def parse(
    kind: Any,
    data: object,
    what: str,
    *,
    strict: bool = True,
    error: type[TabletimeError] = BadInput,
) -> Any:
    """Read JSON data as `kind`, or raise `error` with a sentence about `what` it should have been.

    Unknown keys are refused. Without `strict`, "3" is read as 3, as a command line needs.
    """
    try:
        return adapter(kind).validate_json(_encode(data), strict=strict, extra="forbid")
    except ValidationError as invalid:
        raise error(f"Cannot read {what}: {describe_faults(invalid.errors())}.") from None
    except (TypeError, ValueError, RecursionError):
        raise error(f"Cannot read {what}: it is not JSON data.") from None


def describe_faults(faults: Any) -> str:
    """Pydantic's first few findings, as part of a sentence."""
    parts = []
    for fault in faults[:_MOST_FAULTS_NAMED]:
        where = ".".join(str(step) for step in fault["loc"])
        unknown = fault["type"] in ("extra_forbidden", "unexpected_keyword_argument")
        what = "no such field" if unknown else fault["msg"].removeprefix("Value error, ")
        parts.append((f"{where}: {what}" if where else what)[:_LONGEST_FAULT].rstrip("."))
    return "; ".join(parts)
