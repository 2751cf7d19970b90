"""What a variant takes over from the one that it extends."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from tabletime.files import Fault, fold, match_name, spaced, suggestion
from tabletime.games.chronos.loader.file import VariantFile
from tabletime.games.chronos.model.setup import Era, Setup, UnitType

Named = TypeVar("Named", Era, UnitType)

_NOT_INHERITED = ("format", "name", "description", "eras", "units", "easy")


def field_of(data: Any, name: str) -> Any:
    """A field of a file that is not yet parsed, however it is spelt."""
    return data.get(match_name(name, data)) if isinstance(data, dict) else None


def fill_in(data: dict[str, Any], base: dict[str, Any]) -> None:
    """Complete a file's own lines from its base, so that it parses as a whole file does."""
    _complete(field_of(data, "defaults"), base.get("defaults", {}))
    for field in "eras", "units":
        known = {fold(entry["name"]): entry for entry in base[field]}
        entries = field_of(data, field)
        for entry in entries if isinstance(entries, list) else ():
            _complete(entry, known.get(fold(str(field_of(entry, "name"))), {}))
    _complete(data, {key: value for key, value in base.items() if key not in _NOT_INHERITED})


def _complete(data: Any, base: dict[str, Any]) -> None:
    if isinstance(data, dict):
        data.update({key: value for key, value in base.items() if not match_name(key, data)})


def merged(own: Sequence[Named], base: Sequence[Named], file: VariantFile) -> tuple[Named, ...]:
    """The file's own come first, so that a fault's index is the same in both."""
    if own and not file.extends:
        base = ()
    names = [entry.name for entry in base]
    kept = [replace(e, name=match_name(e.name, names) or spaced(e.name)) for e in own]
    gone: set[str] = {fold(name) for name in (*file.without, *(entry.name for entry in own))}
    return tuple(kept + [entry for entry in base if fold(entry.name) not in gone])


def in_order(setup: Setup, base: Setup) -> Setup:
    """Eras along the timeline, and units as the base has them, with new ones last."""
    places = {name: place for place, name in enumerate(base.unit)}
    return replace(
        setup,
        eras=tuple(sorted(setup.eras, key=lambda era: era.tl)),
        units=tuple(sorted(setup.units, key=lambda unit: places.get(unit.name, len(places)))),
    )


def faults_in_without(file: VariantFile, base: Setup) -> Iterator[Fault]:
    inherited = [*base.era, *base.unit]
    listed = [*(era.name for era in file.eras), *(unit.name for unit in file.units)]
    for index, name in enumerate(file.without):
        where = "without", index
        if match_name(name, listed):
            message = f'"{name}" is left out, but the file lists it too.'
            yield Fault(where, "duplicate-name", message, "Keep one of the two.")
        elif not match_name(name, inherited):
            message = f'"{base.variant}" has no era or unit "{name}" to leave out.'
            yield Fault(where, "unknown-name", message, suggestion(name, inherited))
