"""The list of commands, as --help tells them. Listing them imports none."""

from typing import NamedTuple


class Listed(NamedTuple):
    module: str
    """It is in this folder, and has the command under its name."""
    help: str
    examples: list[str]
    """The arguments of each."""


SECTIONS = {
    "Play": {
        "play": Listed(
            "play", "Play in the terminal, against bots.", ["kaboom", "countdown --plain"]
        ),
        "join": Listed(
            "play",
            "Sit down at a table from the terminal, or seat a bot there.",
            ["http://192.168.1.20:8321/t/KMR4W7X"],
        ),
        "rules": Listed(
            "rules", "Tell how to play a game, with our rulings and the house rules.", ["boom"]
        ),
        "ladder": Listed(
            "ladder",
            "List a game's opponents, weakest first, with their ratings and habits.",
            ["kaboom"],
        ),
    },
    "Look at a record": {
        "replay": Listed(
            "replay",
            "Tell a recorded game move by move, or with --json give its last position.",
            ["game.json", "games/*.json --json"],
        ),
        "review": Listed(
            "review",
            "Give a player's accuracy, chart their chances, and show their costliest choices.\n\n"
            "For a race, show races won, reaction times and Booms missed.",
            ["game.json --seat Ann"],
        ),
        "hint": Listed(
            "hint",
            "Say what a bot would play where a record stops, and why.",
            ["game.json --bot expert"],
        ),
        "solve": Listed(
            "solve",
            "Give each move's exact chance of going out first, in a Kaboom endgame for two.",
            ["game.json --moves 3", "endgames/*.json --moves 4 --json"],
        ),
        "verify": Listed(
            "verify",
            "Check that every shuffle in a record came from the seed that the server promised.",
            ["game.json"],
        ),
        "puzzles": Listed(
            "puzzles",
            "Write each of Kaboom's puzzles as a record that stops at its position.",
            ["endgames"],
        ),
    },
    "Study": {
        "simulate": Listed(
            "studies",
            "Let bots play many games, with seats and order balanced, and count who wins.",
            ["kaboom --bots normal,easy --games 1000", "boom --report boom.html"],
        ),
        "compare": Listed(
            "studies",
            "Find out what a house rule changes, by playing each deal without it and with it.",
            ["kaboom --rule twos=reset"],
        ),
        "sweep": Listed(
            "studies",
            "Chart what changes with a house rule's value, or with the number of players.",
            [
                "countdown --rule call_at=3..8 --report calls.html",
                "boom --rule deck.wild=8,12,16",
                "kaboom --bots normal,easy --players 2..8",
            ],
        ),
        "tournament": Listed(
            "studies",
            "Rank bots: they play the same deals from every seat, and each gets a rating.",
            [
                "kaboom --bots easy,normal,expert --games 200",
                "kaboom --bots easy,normal,otto,juno,rex --players 4",
            ],
        ),
    },
    "Host": {
        "serve": Listed(
            "serve",
            "Serve tables until stopped, on this computer alone unless --host says otherwise.",
            ["--port 8000", "--public-url https://cards.example.org --trusted-proxy 127.0.0.1"],
        ),
        "owner": Listed(
            "owner",
            "Print a link that lets a device in as the server's owner, or in place of a lost one.",
            ["--db tables.db"],
        ),
        "site": Listed(
            "site",
            "Write the app as static files, which play with no server and install on a phone.",
            ["public", "public --server https://cards.example.org"],
        ),
        "status": Listed(
            "tidying",
            "Tell the store's tables, families, disk and last backup.",
            ["--all", "--json"],
        ),
        "delete": Listed(
            "tidying",
            "Delete a table, or a family with its history and tables. Anyone there is sent away.",
            ["table KMR4W7X", "family W7XKMR4 --yes"],
        ),
        "backup": Listed(
            "stores",
            "Copy all the tables of a SQLite store to a file, even while they are being played.",
            ["--backups /mnt/spare", "tables-copy.db"],
        ),
        "restore": Listed(
            "stores",
            "Make a backup the store, and set the current one aside. Stop the server first.",
            ["tables-copy.db", "--undo-upgrade"],
        ),
        "copy": Listed(
            "stores",
            "Copy all the tables of a SQLite file into the store at --db, such as PostgreSQL.",
            ["tables.db --db postgresql://boomtable@localhost/boomtable"],
        ),
    },
}
COMMANDS = {name: listed for section in SECTIONS.values() for name, listed in section.items()}
