"""``boomtable serve``, and the bare ``boomtable`` of game night."""

import logging
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any
from urllib.parse import urlsplit

import typer

if TYPE_CHECKING:
    from boomtable.server.settings import Settings

PORT = 8321


def _check_url(url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.path in ("", "/"):
            return f"{parts.scheme}://{parts.netloc}"
    raise typer.BadParameter("It must look like https://cards.example.org, with no path.")


Port = Annotated[int, typer.Option(min=0, max=65535, help="The port. 0 takes any free one.")]
Db = Annotated[
    str | None,
    typer.Option(metavar="PATH", help="Where tables are saved.", show_default="your data folder"),
]
PublicUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL", callback=_check_url, help="The address to put in links and QR codes."
    ),
]


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Port = PORT,
    db: Db = None,
    public_url: PublicUrl = None,
    tempo: Annotated[
        float,
        typer.Option(
            min=0.1, max=1e6, help="Speed up bots and the waits between hands, for tests."
        ),
    ] = 1.0,
) -> None:
    """Serve tables until stopped, on this computer alone unless --host says otherwise."""
    _run(_announce, db, host=host, port=port, public_url=public_url, tempo=tempo)


def game_night(
    context: typer.Context,
    local: Annotated[
        bool, typer.Option("--local", help="Serve this computer alone, not the home network.")
    ] = False,
    port: Port = PORT,
    db: Db = None,
    public_url: PublicUrl = None,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """A card table for Boom, Kaboom and Countdown.

    With no command, it serves your home network and opens a browser.
    """
    if version:
        from importlib import metadata

        typer.echo(f"boomtable {metadata.version('boomtable')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        host = "127.0.0.1" if local else "0.0.0.0"
        _run(_welcome, db, host=host, port=port, public_url=public_url)
    elif local or port != PORT or db or public_url:
        context.fail(f"Put options after the command: boomtable {context.invoked_subcommand} …")


def _run(ready: "Callable[[Settings], None]", db: str | None, **options: Any) -> None:
    from boomtable.server.app import StartError, run
    from boomtable.server.settings import Settings, default_db

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    try:
        run(Settings(db=db or default_db(), **options), ready)
    except StartError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None


def _announce(settings: "Settings") -> None:
    from boomtable.server.addresses import own_url, shared_urls

    typer.echo(f"Boomtable is serving at {own_url(settings)}")
    for url in shared_urls(settings):
        typer.echo(f"Other devices can use {url}")


def _welcome(settings: "Settings") -> None:
    import segno

    from boomtable.server.addresses import listens_everywhere, own_url, shared_urls

    typer.echo(f"Boomtable is serving at {own_url(settings)}")
    urls = shared_urls(settings)
    if listens_everywhere(settings):
        typer.echo("It is open to everyone on your home network. (--local stops that.)")
    if urls:
        typer.echo(f"\nOn a phone, scan this or open {urls[0]}\n")
        with suppress(UnicodeEncodeError):  # some consoles have no block characters
            segno.make_qr(urls[0]).terminal(sys.stdout, compact=True, border=2)
    elif listens_everywhere(settings):
        typer.echo("This computer is on no network just now, so no phone can join.")
    if urls[1:]:
        typer.echo(f"\nIf that does not open, try {' or '.join(urls[1:])}")
    typer.echo("\nCtrl-C stops it. Games in play are saved, and go on next time.")
    # Some browsers keep their launcher waiting until they close.
    threading.Thread(target=webbrowser.open, args=[own_url(settings)], daemon=True).start()
