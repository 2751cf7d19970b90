"""The campaign: fifteen fixed Babylon cases from our generator, five of each scenario.

The guided case comes before them. All but five of its positions are given.
"""

from functools import cache
from pathlib import Path

from tabletime.core import BadInput
from tabletime.files import read_path
from tabletime.games.kronologic.loader.case_file import read_case
from tabletime.games.kronologic.model.case import Case

FOLDER = Path(__file__).parent.parent / "content"

TITLES = (
    "The First Chime",
    "A Lock That Listens",
    "Lanterns on the Terrace",
    "The Gardener's Cipher",
    "The Last Door",
    "Signal Lost",
    "Polite Strangers",
    "The Long Way Round",
    "Ghosts on the Grid",
    "Perfect Silence",
    "The Clock Stumbles",
    "Noon Before Morning",
    "A Shuffled Day",
    "The Archivist's Headache",
    "The End, or the Beginning",
)


@cache
def campaign_case(number: int) -> Case:
    if not 1 <= number <= len(TITLES):
        raise BadInput(f"The campaign has cases 1 to {len(TITLES)}, not {number}.")
    return read_case(read_path(FOLDER / f"campaign-{number:02}.json"))


@cache
def guided_case() -> Case:
    return read_case(read_path(FOLDER / "guide.json"))
