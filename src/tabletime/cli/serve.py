"""`tabletime serve`, which is also what `tabletime` alone does."""

import io
import logging
import os
import re
import sys
import threading
import webbrowser
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated

import typer

from tabletime.cli.database import DatabaseOption, database_location
from tabletime.core import BadInput, Library
from tabletime.games import GAME_IDS, load_game

app = typer.Typer()

_WHAT_ONE_IS = "a folder or a zip with adventure.yaml in it."


@app.command()
def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on. By default, this machine only.")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8421,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network join.")] = False,
    db: DatabaseOption = None,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
    adventures: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="DIR",
            exists=True,
            help="Offer the adventures in this folder, or this zip, too.",
        ),
    ] = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="Reload those adventures when a file is saved.")
    ] = False,
    stock: Annotated[
        bool, typer.Option(help="Use idle time to get games ready, such as rating cases.")
    ] = True,
    bot_pace: Annotated[
        float, typer.Option(min=0, max=60, help="Scales the bots' pauses. 0 is no pause.")
    ] = 1.0,
    retain_days: Annotated[
        float | None,
        typer.Option(min=1, help="Delete games untouched for this long. By default, never."),
    ] = None,
    base_path: Annotated[
        str, typer.Option(metavar="/PATH", help="Where a reverse proxy puts the server.")
    ] = "",
    allow_origin: Annotated[
        list[str] | None, typer.Option(metavar="URL", help="Accept sockets from this origin too.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE.py:CLASS", help="Offer a bot of your own in the lobby."),
    ] = None,
    notify: Annotated[
        list[str] | None,
        typer.Option(
            metavar="URL",
            envvar="TABLETIME_NOTIFY",
            help="Say whose turn it is in a group's chat, at this Apprise address.",
        ),
    ] = None,
    notify_after: Annotated[
        float, typer.Option(min=0, metavar="MINUTES", help="How long that player must be away.")
    ] = 5,
) -> None:
    """Start the table, and open its page.

    Set TABLETIME_PASSWORD to keep strangers from opening tables.
    """
    from tabletime.core.own_bots import offering
    from tabletime.games.adventure.loader.library import adventures_in
    from tabletime.server import network
    from tabletime.server.run import serve_until_stopped
    from tabletime.server.services import Services
    from tabletime.server.settings import Settings
    from tabletime.server.tables.tokens import new_token

    if watch and not adventures:
        raise BadInput("--watch needs a folder to watch. Name it with --adventures.")
    for folder in adventures or ():
        if not adventures_in(folder):
            print(f"Warning: {folder} holds no adventure: {_WHAT_ONE_IS}", file=sys.stderr)
    chosen_token = _chosen_owner_token()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    games = offering([load_game(id) for id in GAME_IDS], bot or ())
    listener = network.listen(host or ("0.0.0.0" if lan else "127.0.0.1"), port)
    address, port = listener.getsockname()[:2]
    bound = ip_address(address)
    outside = (
        network.lan_address() if bound.is_unspecified else None if bound.is_loopback else address
    )
    url = network.url_of("127.0.0.1" if bound.is_unspecified else address, port)
    choices = network.lan_addresses() if bound.is_unspecified else {}
    settings = Settings(
        database=database_location(db),
        library=Library(
            folders=tuple(folder.resolve() for folder in adventures or ()), watched=watch
        ),
        watch=watch,
        stock=stock,
        bot_pace=bot_pace,
        retain_days=retain_days,
        base_path=f"/{base_path.strip('/')}".rstrip("/"),
        allowed_origins=tuple(origin.rstrip("/") for origin in allow_origin or ()),
        url=url,
        password=os.environ.get("TABLETIME_PASSWORD", "").strip() or None,
        owner_token=chosen_token or new_token(),
        notify=tuple(notify or ()),
        notify_after=60 * notify_after,
        loopback_only=bound.is_loopback,
        lan_url=outside and network.url_of(outside, port),
        lan_urls={network.url_of(one, port): adapter for one, adapter in choices.items()},
    )
    services = Services(games, settings)

    def greet() -> None:
        print(f"Tabletime is at {url}\nTables are kept in {services.database}")
        token = "$TABLETIME_OWNER_TOKEN" if chosen_token else settings.owner_token
        print(f"Every table, for you alone: {url.rstrip('/')}{settings.base_path}/#/owner/{token}")
        _invite(settings.lan_url, settings.loopback_only, list(settings.lan_urls)[1:])
        print("Ctrl-C stops it, and every game goes on where it was next time.", flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    serve_until_stopped(services, listener, greet)


def _chosen_owner_token() -> str:
    token = os.environ.get("TABLETIME_OWNER_TOKEN", "").strip()
    if token and not re.fullmatch(r"[A-Za-z0-9_-]{20,100}", token):
        raise BadInput("TABLETIME_OWNER_TOKEN must be 20 to 100 random letters, digits, - or _.")
    return token


def _invite(lan_url: str | None, loopback_only: bool, other_urls: list[str]) -> None:
    if loopback_only:
        print("To let phones join, start it with --lan (make party).")
    elif lan_url is None:
        print("This machine has no network address, so no phone can join yet.")
    else:
        print(f"Friends on this network can join at {lan_url}")
        _print_qr_code(lan_url)
        if other_urls:
            print(f"If they cannot, try {' or '.join(other_urls)}")


def _print_qr_code(url: str) -> None:
    import segno

    drawn = io.StringIO()
    segno.make_qr(url).terminal(drawn, compact=True, border=2)
    # Where the console has no block characters, `print` would write escapes in their place.
    with suppress(UnicodeEncodeError):
        drawn.getvalue().encode(sys.stdout.encoding)
        print(drawn.getvalue(), end="")
