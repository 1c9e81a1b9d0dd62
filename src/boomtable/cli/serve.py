"""``boomtable serve``, and the bare ``boomtable`` of game night."""

from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from typing import Any, Literal

import click

from boomtable.cli import completion
from boomtable.cli.group import Commands
from boomtable.cli.help import command
from boomtable.cli.server_options import takes_settings
from boomtable.release import VERSION
from boomtable.server.settings import Settings


@command
@takes_settings()
def serve(**settings: Any) -> None:
    _run(Settings(**settings), _announce)


@click.group("boomtable", cls=Commands, invoke_without_command=True)
@click.option("--local", is_flag=True, help="Serve this computer alone, not the home network.")
@click.option(
    "--share",
    is_flag=True,
    help="Get a link that works anywhere, through a tunnel. Private unless --no-private.",
)
@click.option(
    "--tunnel",
    type=click.Choice(["tailscale", "cloudflared"]),
    help="Share through this program alone.",
    show_default="the first that works",
)
@click.option("--version", is_flag=True, help="Show the version.")
@takes_settings("port", "db", "private", "backups", "public_url")
@click.option(
    "--install-completion", is_flag=True, help="Install completion for the current shell."
)
@click.option(
    "--show-completion", is_flag=True, help="Show that completion's script, to install it yourself."
)
@click.pass_context
def game_night(
    context: click.Context,
    /,
    local: bool,
    share: bool,
    tunnel: Literal["tailscale", "cloudflared"] | None,
    version: bool,
    install_completion: bool,
    show_completion: bool,
    **settings: Any,
) -> None:
    """A card table for Boom, Kaboom and Countdown.

    With no command, it serves your home network and opens a browser.
    """
    if version:
        found = find_spec("boomtable.game")
        build = "pure Python" if found and str(found.origin).endswith(".py") else "compiled"
        click.echo(f"boomtable {VERSION} ({build})")
        context.exit()
    if install_completion:
        completion.install(context.command)
        context.exit()
    if show_completion:
        click.echo(completion.script(context.command))
        context.exit()
    sources = {
        name: it.name for name in context.params if (it := context.get_parameter_source(name))
    }
    if context.invoked_subcommand:
        if share or tunnel:
            context.fail("Sharing takes no command: boomtable --share")
        if "COMMANDLINE" in sources.values():
            context.fail(f"Put options after the command: boomtable {context.invoked_subcommand} …")
    elif share or tunnel:
        from boomtable.cli.share import serve_shared

        if local or settings["public_url"]:
            context.fail("A tunnel has its own address, so leave out --local and --public-url.")
        settings["private"] |= sources["private"] == "DEFAULT"
        serve_shared(tunnel, settings)
    else:
        _run(Settings(host="127.0.0.1" if local else "0.0.0.0", **settings), _welcome)


def _run(settings: Settings, ready: Callable[[Settings], None]) -> None:
    from boomtable.cli.owner import tell_unowned
    from boomtable.server.owner import look_for_an_owner
    from boomtable.server.process import run

    run(settings, ready, partial(look_for_an_owner, tell_unowned) if settings.private else None)


def _announce(settings: Settings) -> None:
    from boomtable.server.addresses import own_url, shared_urls

    click.echo(f"Boomtable is serving at {own_url(settings)}")
    for url in shared_urls(settings):
        click.echo(f"Other devices can use {url}")
    if settings.metrics_port:
        click.echo(f"Its metrics are on port {settings.metrics_port}, at /metrics")


def _welcome(settings: Settings) -> None:
    from boomtable.cli.links import STOPPING, open_browser, show_link
    from boomtable.server.addresses import listens_everywhere, own_url, shared_urls

    click.echo(f"Boomtable is serving at {own_url(settings)}")
    urls = shared_urls(settings)
    if listens_everywhere(settings) and not settings.private:
        click.echo("It is open to everyone on your home network. (--local stops that.)")
    if urls:
        show_link("On a phone", urls[0])
    elif listens_everywhere(settings):
        click.echo("This computer is on no network just now, so no phone can join.")
    if urls[1:]:
        click.echo(f"\nIf that does not open, try {' or '.join(urls[1:])}")
    click.echo(f"\n{STOPPING}")
    open_browser(own_url(settings))
