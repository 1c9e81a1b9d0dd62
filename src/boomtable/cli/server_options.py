"""The flags and environment variables that are made from the server's settings."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields
from inspect import Parameter
from ipaddress import ip_network
from typing import Annotated, Any
from urllib.parse import urlsplit

import typer

from boomtable.cli.arguments import Command, add_options
from boomtable.server.settings import ORIGIN, Settings
from boomtable.tables.settings import TableSettings

# Under one of these, there would be no telling whether a proxy had stripped the path.
OWN_PATHS = ("api", "assets", "healthz", "learn", "pad", "review", "t", "tv")


def check_url(url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        path = parts.path.rstrip("/")
        if (first := path[1:].partition("/")[0]) in OWN_PATHS:
            raise typer.BadParameter(f"Boomtable uses /{first} itself. Choose another path.")
        plain = re.fullmatch(r"(/[\w~-][\w.~-]*)*", path, re.ASCII)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and plain:
            return f"{parts.scheme}://{parts.netloc}{path}"
    raise typer.BadParameter(
        "It must look like https://cards.example.org or https://example.org/cards/."
    )


def _check_networks(networks: list[str] | None) -> list[str] | None:
    for each in networks or []:
        try:
            ip_network(each, strict=False)
        except ValueError:
            raise typer.BadParameter(f"{each!r} is not like 127.0.0.1 or 10.0.0.0/8.") from None
    return networks


def _check_origins(origins: list[str] | None) -> list[str]:
    return [_as_a_browser_spells(each) for each in origins or []]


def _as_a_browser_spells(origin: str) -> str:
    from yarl import URL

    with suppress(ValueError):
        url = URL(origin)
        if url.path_qs == "/" and ORIGIN.fullmatch(spelled := str(url.origin())):
            return spelled
    raise typer.BadParameter(f"{origin!r} is not like https://example.org, with no path.")


CHECKS: dict[str, Any] = {
    "public_url": check_url,
    "trusted_proxy": _check_networks,
    "allow_origin": _check_origins,
    "push_service": _check_origins,
}


def takes_settings(*names: str) -> Callable[[Command], Command]:
    """Give a command's ``**settings`` a flag and a variable for these settings, or for all."""
    options = []
    # The server's own come first in the help.
    for each in sorted(fields(Settings), key=lambda it: it in fields(TableSettings)):
        if each.name in names or not names:
            variable, check = f"BOOMTABLE_{each.name.upper()}", CHECKS.get(each.name)
            option = typer.Option(envvar=variable, callback=check, **each.metadata)
            kind, typed = Parameter.KEYWORD_ONLY, Annotated[each.type, option]
            options.append(Parameter(each.name, kind, default=each.default, annotation=typed))
    return lambda command: add_options(command, options)
