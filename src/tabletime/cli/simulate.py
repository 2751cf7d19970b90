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
            help="One a seat, as in hard,medium,mine.py:First. They rotate through the seats.",
            show_default="medium bots",
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to play.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 0,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="A table option. Repeat it for several."),
    ] = None,
    compare: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="Play the same seeds with this option changed."),
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="DIR", file_okay=False, help="Keep a typical match here, to watch."),
    ] = None,
    move_seconds: Annotated[
        float, typer.Option(min=0.01, max=86_400, help="How long your own bot may think.")
    ] = 10.0,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, help="The most cores to use.", show_default="all"),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play a game many times, and report wins, length and endings."""
    from tabletime.simulation import terminal
    from tabletime.simulation.experiment import Experiment
    from tabletime.simulation.runner import usable_cores
    from tabletime.simulation.study import carry_out

    rules = load_game(match_name(game, GAME_IDS) or game)
    options, levels = _read_pairs(rules, option or []), None if bots is None else _read_bots(bots)
    base, changed = Experiment.of(rules, options, levels, seed, move_seconds), None
    if compare:
        if games < 2:
            raise BadInput("An interval takes two games at least. Raise --games.")
        options = options | _read_pairs(rules, compare)
        changed = Experiment.of(rules, options, base.bots, seed, move_seconds)
    if save:
        save.mkdir(parents=True, exist_ok=True)

    study = carry_out(base, changed, games, jobs or usable_cores())
    if as_json:
        extra = study.comparison._asdict() if study.comparison else {}
        print(json.dumps(to_data(study.report) | to_data(extra)))
    else:
        terminal.show(study.report, base.title)
        if study.comparison:
            terminal.show_difference(study.report, *study.comparison, ", ".join(compare or ()))
    if save:
        for experiment, tag in (base, ""), (changed, "-changed"):
            if experiment:
                path = save / f"{rules.id}-seed{seed}-game{study.typical + 1}{tag}.json"
                experiment.saved(study.typical).write(path)
                typer.echo(f"Saved {path}. Open it on the home page to watch it.", err=True)


def _read_bots(text: str) -> list[str]:
    """Levels are in any letter case, between commas or spaces. A file's name is kept as it is."""
    bots = []
    for part in map(str.strip, text.split(",")):
        is_path = Path(part.rpartition(":")[0]).expanduser().is_file()
        bots += [part] if is_path else [bot if ":" in bot else bot.lower() for bot in part.split()]
    return bots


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
