"""Getting a link from the terminal to a phone or a browser."""

import sys
import threading
import webbrowser
from contextlib import suppress

import click

STOPPING = "Ctrl-C stops it. Games in play are saved, and go on next time."


def show_link(where: str, url: str) -> None:
    import segno

    click.echo(f"\n{where}, scan this or open {url}\n")
    with suppress(UnicodeEncodeError):  # some consoles have no block characters
        segno.make_qr(url).terminal(sys.stdout, compact=True, border=2)


def open_browser(url: str) -> None:
    # Some browsers keep their launcher waiting until they close.
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
