"""Reads a variant file, and refuses one that cannot be played."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from functools import cache, lru_cache
from pathlib import Path

from tabletime.core.chance import SeededChance
from tabletime.files import (
    Fault,
    Source,
    Where,
    load_bytes,
    match_name,
    read_bytes,
    spaced,
    suggestion,
)
from tabletime.games.chronos.loader import inheriting
from tabletime.games.chronos.loader.file import BUILT_IN, VariantFile, by_player_count
from tabletime.games.chronos.loader.soundness import deals_well, faults
from tabletime.games.chronos.model.setup import MAX_PLAYERS, MIN_PLAYERS, Setup
from tabletime.games.chronos.wire.catalogue import ScenarioEntry, VariantEntry

MAX_VARIANT_BYTES = 64 * 1024


def built_in_file(id: str) -> bytes:
    return load_bytes(Path(__file__).parents[1] / "content" / f"{id}.yaml")


@cache
def read_built_in(id: str) -> VariantEntry:
    return replace(read_variant(built_in_file(id), f"{id}.yaml"), id=id)


# The simulator asks for the same file once a game.
@lru_cache(maxsize=8)
def read_variant(data: bytes, name: str) -> VariantEntry:
    """Raises `FileError`, with every fault that can be told at once."""
    source = read_bytes(data, name, MAX_VARIANT_BYTES)
    if (extends := inheriting.field_of(source.data, "extends")) is not None:
        # A misspelt base is refused below. The standard one keeps that the only complaint.
        id = match_name(str(extends), BUILT_IN) or "standard"
        inheriting.fill_in(source.data, read_bytes(built_in_file(id), f"{id}.yaml").data)
    file = source.parse(VariantFile)
    stands_alone = file.eras and file.units and not (file.extends or file.without)
    base = None if stands_alone else read_built_in(file.extends or "standard")
    basic = _basic(file, base.scenarios[0].setup if base else None)
    found = [*(_placed(fault, file, source) for fault in _faults(basic))]
    found += _unknown_easy_eras(file, basic)
    if base:
        found += inheriting.faults_in_without(file, base.scenarios[0].setup)
    if found:
        raise source.error(found)
    if base and file.extends:
        basic = inheriting.in_order(basic, base.scenarios[0].setup)

    scenarios = [ScenarioEntry(basic, None)]
    if easy := file.easy:
        suggested = by_player_count(easy.suggested_target) if easy.suggested_target else None
        setup = _easy(basic, easy.eras, by_player_count(easy.target))
        scenarios.append(ScenarioEntry(setup, suggested))
        if found := _faults(setup):
            raise source.error(
                f._replace(where=("easy", "eras"), message=f"In the easy scenario: {f.message}")
                for f in found
            )
    elif base and file.extends:
        for entry in base.scenarios[1:]:
            setup = _easy(basic, entry.setup.era, entry.setup.targets)
            if not _faults(setup):
                scenarios.append(replace(entry, setup=setup))
    return VariantEntry(name, basic.variant, file.description, tuple(scenarios))


def _basic(file: VariantFile, base: Setup | None) -> Setup:
    units = inheriting.merged(file.units, base.units if base else (), file)
    crew = file.crew
    if not isinstance(crew, int):
        crew = tuple(match_name(name, (unit.name for unit in units)) or name for name in crew)
    return Setup(
        variant=spaced(file.name),
        scenario="basic",
        eras=inheriting.merged(file.eras, base.eras if base else (), file),
        timewarps=file.timewarps,
        units=units,
        crew=crew,
        targets=by_player_count(file.target),
        hand_size=file.hand_size,
        tiles_per_player=file.tiles_per_player,
        quick_start=False,
        may_keep_draw=True,
        **asdict(file.defaults),
    )


def _easy(basic: Setup, names: Iterable[str], targets: tuple[int, int, int]) -> Setup:
    kept = {match_name(name, basic.era) for name in names}
    eras = tuple(era for era in basic.eras if era.name in kept)
    return replace(basic, scenario="easy", eras=eras, targets=targets)


def _faults(setup: Setup) -> list[Fault]:
    return list(faults(setup)) or list(_trial_faults(setup))


def _placed(fault: Fault, file: VariantFile, source: Source) -> Fault:
    """A fault in what the file inherits belongs on the line that brought it about."""
    if fault.where[0] not in ("eras", "units"):
        return fault
    if fault.where[0] == "eras" and file.eras and not file.extends:
        if fault.code != "small-pool":
            return fault
        why = '"eras" replaces the whole timeline, unless the file says "extends: standard".'
        return fault._replace(message=f"{fault.message} {why}")
    causes: list[Where] = [fault.where, ("without",), ("timewarps",), ("extends",)]
    if fault.code in ("small-pool", "unplayable-mix"):
        causes.insert(0, ("tiles_per_player",))
    written = (where for where in causes if source.line(*where) != source.line())
    return fault._replace(where=next(written, fault.where))


def _unknown_easy_eras(file: VariantFile, basic: Setup) -> Iterator[Fault]:
    for index, name in enumerate(file.easy.eras if file.easy else ()):
        if match_name(name, basic.era) is None:
            message = f'The easy scenario has "{name}", which is not an era.'
            yield Fault(
                ("easy", "eras", index), "unknown-era", message, suggestion(name, basic.era)
            )


def _trial_faults(setup: Setup) -> Iterator[Fault]:
    for players in range(MIN_PLAYERS, MAX_PLAYERS + 1):
        # A fixed seed gives a file the same verdict every time.
        if not deals_well(setup, players, SeededChance(players)):
            message = (
                f"Most trial deals for {players} players got stuck before "
                f"{setup.tiles_per_player * players} tiles and the Houses were laid."
            )
            fix = 'Close the gaps between the eras\' "tl", or change the number of "timewarps".'
            yield Fault(("eras",), "unplayable-mix", message, fix)
            return
