"""``boomtable serve``, ``boomtable backup``, and the bare ``boomtable`` of game night."""

import inspect
import logging
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any, TypeVar
from urllib.parse import urlsplit

import typer

from boomtable.server.settings import Settings, default_db

Command = TypeVar("Command", bound=Callable[..., None])


def _check_url(url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.path in ("", "/"):
            return f"{parts.scheme}://{parts.netloc}"
    raise typer.BadParameter("It must look like https://cards.example.org, with no path.")


def _check_networks(networks: list[str] | None) -> list[str] | None:
    for each in networks or []:
        try:
            ip_network(each, strict=False)
        except ValueError:
            raise typer.BadParameter(f"{each!r} is not like 127.0.0.1 or 10.0.0.0/8.") from None
    return networks


CHECKS: dict[str, Any] = {"public_url": _check_url, "trusted_proxy": _check_networks}


def takes_settings(*names: str) -> Callable[[Command], Command]:
    """Give a command's ``**settings`` a flag and a variable for these settings, or for all."""

    def decorate(command: Command) -> Command:
        *parameters, _ = inspect.signature(command).parameters.values()
        for each in fields(Settings):
            if each.name in names or not names:
                variable, check = f"BOOMTABLE_{each.name.upper()}", CHECKS.get(each.name)
                option = typer.Option(envvar=variable, callback=check, **each.metadata)
                kind, annotation = inspect.Parameter.KEYWORD_ONLY, Annotated[each.type, option]
                parameters.append(
                    inspect.Parameter(each.name, kind, default=each.default, annotation=annotation)
                )
        command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        return command

    return decorate


@takes_settings()
def serve(**settings: Any) -> None:
    """Serve tables until stopped, on this computer alone unless --host says otherwise."""
    _run(Settings(**settings), _announce)


@takes_settings("port", "db", "public_url")
def game_night(
    context: typer.Context,
    local: Annotated[
        bool, typer.Option("--local", help="Serve this computer alone, not the home network.")
    ] = False,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
    **settings: Any,
) -> None:
    """A card table for Boom, Kaboom and Countdown.

    With no command, it serves your home network and opens a browser.
    """
    if version:
        from importlib import metadata

        from boomtable import game

        build = "pure Python" if game.__file__.endswith(".py") else "compiled"
        typer.echo(f"boomtable {metadata.version('boomtable')} ({build})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        _run(Settings(host="127.0.0.1" if local else "0.0.0.0", **settings), _welcome)
        return
    sources = [context.get_parameter_source(name) for name in context.params]
    if any(source and source.name == "COMMANDLINE" for source in sources):
        context.fail(f"Put options after the command: boomtable {context.invoked_subcommand} …")


@takes_settings("db")
def backup(
    file: Annotated[Path, typer.Argument(help="The new file to write.")], **settings: Any
) -> None:
    """Copy all saved tables to a file, even while they are being played."""
    from boomtable.server.store import StoreError
    from boomtable.server.store.sqlite import back_up

    try:
        back_up(settings["db"] or default_db(), file)
    except StoreError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
    typer.echo(f"Saved {file}. To use it: boomtable serve --db {file}")


def _run(settings: Settings, ready: Callable[[Settings], None]) -> None:
    from boomtable.server.app import StartError, run

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    try:
        run(settings, ready)
    except StartError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None


def _announce(settings: Settings) -> None:
    from boomtable.server.addresses import own_url, shared_urls

    typer.echo(f"Boomtable is serving at {own_url(settings)}")
    for url in shared_urls(settings):
        typer.echo(f"Other devices can use {url}")


def _welcome(settings: Settings) -> None:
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
