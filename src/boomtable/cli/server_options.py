"""The flags and environment variables that are made from the server's settings."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import Field, fields
from ipaddress import ip_network
from typing import Any, Literal, TypeVar, get_args, get_origin
from urllib.parse import urlsplit

import click

from boomtable.cli.help import Headed
from boomtable.cli.kinds import FILE_NAME, Finite, Whole
from boomtable.server.settings import ORIGIN, Settings
from boomtable.tables.settings import TableSettings

Function = TypeVar("Function", bound=Callable[..., None])

# Under one of these, there would be no telling whether a proxy had stripped the path.
OWN_PATHS = ("api", "assets", "healthz", "learn", "pad", "review", "t", "tv")


def check_url(url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        path = parts.path.rstrip("/")
        if (first := path[1:].partition("/")[0]) in OWN_PATHS:
            raise click.BadParameter(f"Boomtable uses /{first} itself. Choose another path.")
        plain = re.fullmatch(r"(/[\w~-][\w.~-]*)*", path, re.ASCII)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and plain:
            return f"{parts.scheme}://{parts.netloc}{path}"
    raise click.BadParameter(
        "It must look like https://cards.example.org or https://example.org/cards/."
    )


def _check_networks(networks: Sequence[str]) -> list[str]:
    for each in networks:
        try:
            ip_network(each, strict=False)
        except ValueError:
            raise click.BadParameter(f"{each!r} is not like 127.0.0.1 or 10.0.0.0/8.") from None
    return list(networks)


def _check_origins(origins: Sequence[str]) -> list[str]:
    return [_as_a_browser_spells(each) for each in origins]


def _as_a_browser_spells(origin: str) -> str:
    from yarl import URL

    with suppress(ValueError):
        url = URL(origin)
        if url.path_qs == "/" and ORIGIN.fullmatch(spelled := str(url.origin())):
            return spelled
    raise click.BadParameter(f"{origin!r} is not like https://example.org, with no path.")


CHECKS: dict[str, Any] = {
    "public_url": check_url,
    "trusted_proxy": _check_networks,
    "allow_origin": _check_origins,
    "push_service": _check_origins,
}


def takes_settings(*names: str) -> Callable[[Function], Function]:
    """Give a command's ``**settings`` a flag and a variable for these settings, or for all."""
    # The server's own come first in the help.
    ordered = sorted(fields(Settings), key=lambda it: it in fields(TableSettings))

    def decorate(function: Function) -> Function:
        for each in reversed(ordered):  # as decorators are applied
            if each.name in names or not names:
                function = _option(each)(function)
        return function

    return decorate


def _option(setting: Field[Any]) -> Callable[[Function], Function]:
    flag, hints = setting.name.replace("_", "-"), dict(setting.metadata)
    limits = hints.pop("min", None), hints.pop("max", None)
    kinds = (setting.type, *get_args(setting.type))  # so that int | None counts as int
    if get_origin(setting.type) is Literal:
        hints["type"] = click.Choice(get_args(setting.type))
    elif int in kinds:
        hints["type"] = Whole(*limits)
    elif float in kinds:
        hints["type"] = Finite(*limits)
    elif setting.name in ("db", "backups"):
        hints["type"] = FILE_NAME
    if check := CHECKS.get(setting.name):
        hints["callback"] = lambda context, param, value: check(value)
    if list[str] in kinds:
        hints["multiple"] = True
    else:
        hints["default"] = setting.default
    return click.option(
        f"--{flag}/--no-{flag}" if bool in kinds else f"--{flag}",
        cls=Headed,
        envvar=f"BOOMTABLE_{setting.name.upper()}",
        show_envvar=True,
        **hints,
    )
