"""From a table's options to the setup that it plays."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from tabletime.core import BadInput, Library, Upload
from tabletime.core.words import counted
from tabletime.files import load_chosen, match_name, suggestion
from tabletime.games.chronos.loader.file import BUILT_IN
from tabletime.games.chronos.loader.reader import MAX_VARIANT_BYTES, read_built_in, read_variant
from tabletime.games.chronos.loader.soundness import cautions
from tabletime.games.chronos.model.options import Options
from tabletime.games.chronos.model.setup import Setup, Unit
from tabletime.games.chronos.wire.catalogue import VariantEntry

_TABLE_OPTIONS = ("portal", "die", "change_control", "round_cap", "quick_start", "hints")
_PORTAL_LABELS = {"field": "Portals paid from the field", "here": "Portals where the payer stands"}
_LONGEST_NAME = 100


def choose_setup(options: Options, library: Library) -> Setup:
    variant = find_variant(options.variant, library)
    scenario = next((s for s in variant.scenarios if s.setup.scenario == options.scenario), None)
    if scenario is None:
        raise BadInput(f'"{variant.name}" has no {options.scenario} scenario. Choose basic.')
    chosen: dict[str, Any] = {name: getattr(options, name) for name in _TABLE_OPTIONS}
    if options.target == "suggested":
        chosen["targets"] = scenario.suggested_targets
    elif options.target is not None:
        chosen["targets"] = (options.target,) * len(scenario.setup.targets)
    if options.deny is not None:
        chosen["denied"] = _unit_named(options.deny, scenario.setup)
    changes = {k: v for k, v in chosen.items() if v not in (None, getattr(scenario.setup, k))}
    # A setup keeps its look-up tables, so an unchanged one is shared between matches.
    return replace(scenario.setup, **changes) if changes else scenario.setup


def labels(setup: Setup) -> Iterator[str]:
    """The setup in a few phrases, for the lobby and the simulator's heading."""
    yield setup.variant
    yield f"{setup.scenario.capitalize()} scenario"
    if len(set(setup.targets)) == 1:
        yield f"First to {counted(setup.targets[0], 'point')}"
    else:
        yield f"First to {'/'.join(map(str, setup.targets))} points with 3/4/5 players"
    if setup.portal in _PORTAL_LABELS:
        yield _PORTAL_LABELS[setup.portal]
    if setup.die == "0-9":
        yield "Die reads 0-9"
    if setup.change_control:
        yield "Change of control"
    if setup.round_cap != 100:
        yield f"Ends after round {setup.round_cap}"
    if setup.quick_start:
        yield "Quick start"
    if setup.hints:
        yield "Hints"
    if setup.denied:
        yield f"Seat 0 has no {setup.denied}"
    for caution in cautions(setup):
        yield f"Warning: {caution}"


def _unit_named(typed: str, setup: Setup) -> Unit:
    if name := match_name(typed, setup.unit):
        return name
    repair = suggestion(typed, setup.unit)
    raise BadInput(f'"{setup.variant}" has no unit "{typed[:_LONGEST_NAME]}" to deny. {repair}')


def find_variant(variant: str | Upload, library: Library) -> VariantEntry:
    if isinstance(variant, Upload) or _is_path(variant, library):
        return read_variant(*load_chosen(variant, library, "variant", MAX_VARIANT_BYTES))
    if id := match_name(variant, BUILT_IN):
        return read_built_in(id)
    other = "give a file's path" if library.any_path else "upload a file"
    raise BadInput(
        f'There is no variant "{variant[:_LONGEST_NAME]}". '
        f"Choose one of {', '.join(BUILT_IN)}, or {other}.",
        code="no-such-variant",
    )


def _is_path(text: str, library: Library) -> bool:
    """A built-in name wins over a file of that name. A bare word is more likely a misspelt one."""
    if not library.any_path or match_name(text, BUILT_IN):
        return False
    path = Path(text)
    return bool(path.suffix) or len(path.parts) > 1 or path.exists()
