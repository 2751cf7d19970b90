"""Reads a variant file, and refuses one that cannot be played."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import cache, lru_cache
from pathlib import Path

from tabletime.core.chance import SeededChance
from tabletime.files import Fault, load_bytes, match_name, read_bytes, spaced, suggestion
from tabletime.games.chronos.loader.file import VariantFile, by_player_count
from tabletime.games.chronos.loader.soundness import deals_well, faults
from tabletime.games.chronos.model.setup import MAX_PLAYERS, MIN_PLAYERS, Setup
from tabletime.games.chronos.wire.catalogue import ScenarioEntry, VariantEntry

MAX_VARIANT_BYTES = 64 * 1024


@cache
def read_built_in(id: str) -> VariantEntry:
    path = Path(__file__).parents[1] / "content" / f"{id}.yaml"
    return replace(read_variant(load_bytes(path), path.name), id=id)


# The simulator asks for the same file once a game.
@lru_cache(maxsize=8)
def read_variant(data: bytes, name: str) -> VariantEntry:
    """Raises `FileError`, with every fault that can be told at once."""
    source = read_bytes(data, name, MAX_VARIANT_BYTES)
    file = source.parse(VariantFile)
    basic = _basic(file)
    scenarios = [ScenarioEntry(basic, None)]
    found = [*(list(faults(basic)) or _trial_faults(basic)), *_unknown_easy_eras(file, basic)]
    if file.easy and not found:
        names = {match_name(name, basic.era) for name in file.easy.eras}
        eras = tuple(era for era in basic.eras if era.name in names)
        easy = replace(basic, scenario="easy", eras=eras, targets=by_player_count(file.easy.target))
        suggested = file.easy.suggested_target
        scenarios.append(ScenarioEntry(easy, by_player_count(suggested) if suggested else None))
        found = [
            fault._replace(where=("easy", "eras"), message=f"In the easy scenario: {fault.message}")
            for fault in list(faults(easy)) or _trial_faults(easy)
        ]
    if found:
        raise source.error(found)
    return VariantEntry(name, basic.variant, file.description, tuple(scenarios))


def _basic(file: VariantFile) -> Setup:
    eras = tuple(replace(era, name=spaced(era.name)) for era in file.eras or _standard().eras)
    units = tuple(replace(unit, name=spaced(unit.name)) for unit in file.units or _standard().units)
    crew = file.crew
    if not isinstance(crew, int):
        crew = tuple(match_name(name, (unit.name for unit in units)) or name for name in crew)
    return Setup(
        variant=spaced(file.name),
        scenario="basic",
        eras=eras,
        timewarps=file.timewarps,
        units=units,
        crew=crew,
        targets=by_player_count(file.target),
        hand_size=file.hand_size,
        tiles_per_player=file.tiles_per_player,
        quick_start=False,
        **asdict(file.defaults),
    )


def _standard() -> Setup:
    return read_built_in("standard").scenarios[0].setup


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
