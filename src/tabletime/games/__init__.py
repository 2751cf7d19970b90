"""The games. Each is a package here whose `game` module has a `GAME`."""

from importlib import import_module
from pathlib import Path

from tabletime.core import AnyGame, BadInput

GAME_IDS = tuple(sorted(path.parent.name for path in Path(__file__).parent.glob("*/game.py")))


def load_game(game_id: str) -> AnyGame:
    if game_id not in GAME_IDS:
        raise BadInput(
            f"There is no game {game_id!r}. Choose one of: {', '.join(GAME_IDS)}.",
            code="no-such-game",
        )
    game: AnyGame = import_module(f"{__name__}.{game_id}.game").GAME
    return game
