"""`tabletime simulate`."""

import json
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import Annotated

import typer

from tabletime.cli.flags import AsJson
from tabletime.core import AnyGame, BadInput
from tabletime.core.codec import to_data
from tabletime.core.start import read_options
from tabletime.files import as_typed, match_name, suggestion
from tabletime.games import GAME_IDS, load_game

app = typer.Typer(no_args_is_help=True)


@app.command()
def simulate(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(GAME_IDS)}.")],
    bots: Annotated[
        str | None,
        typer.Option(
            help="One level a seat, as in hard,medium,medium. They rotate through the seats.",
            show_default="medium bots",
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to play.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 0,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="A table option. Repeat it for several."),
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, help="The most cores to use.", show_default="all"),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play a game many times, and report wins, length and endings."""
    from tabletime.simulation import terminal
    from tabletime.simulation.experiment import Experiment
    from tabletime.simulation.report import summarise
    from tabletime.simulation.runner import run, usable_cores

    rules = load_game(match_name(game, GAME_IDS) or game)
    levels = None if bots is None else bots.lower().replace(",", " ").split()
    experiment = Experiment.of(rules, _read_pairs(rules, option or []), levels, seed)
    if rules.simulation_warning:
        typer.echo(rules.simulation_warning, err=True)
    results = run(experiment, games, jobs or usable_cores())
    report = summarise(experiment, terminal.with_progress(results, games))
    if as_json:
        print(json.dumps(to_data(report)))
    else:
        terminal.show(report, rules.title)


def _read_pairs(game: AnyGame, pairs: list[str]) -> dict[str, object]:
    options: dict[str, object] = {}
    names = [field.name for field in fields(game.types.options)]
    for pair in pairs:
        typed, equals, text = pair.partition("=")
        if not (typed.strip() and equals and text.strip()):
            raise BadInput(f'An option is written KEY=VALUE, and "{pair}" is not.')
        if (key := match_name(typed, names)) is None:
            repair = suggestion(typed, names) or ""
            raise BadInput(f'{game.title} has no option "{typed}". {repair}'.strip())
        if key in options:
            raise BadInput(f'The option "{key}" is given twice.')
        options[key] = _read_value(game, key, text.strip())
    return options


def _read_value(game: AnyGame, key: str, text: str) -> object:
    """Text where the option takes it, so that a file can be called 2024. Otherwise JSON."""
    # Not every shell expands a ~ that follows "=".
    if text.startswith("~/"):
        text = str(Path.home() / text[2:])
    for spelling in (text, as_typed(text).lower()):
        with suppress(BadInput):
            read_options(game, {key: spelling})
            return spelling
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text
