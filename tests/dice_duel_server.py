"""`tabletime serve`, with the toy game in place of the real ones."""

from tabletime.cli import serve
from tabletime.cli.main import main
from tests.dice_duel import GAME

if __name__ == "__main__":
    serve.GAME_IDS, serve.load_game = [GAME.id], lambda _: GAME
    main()
