"""``boomtable rules``."""

import json

from boomtable.cli.arguments import GameName
from boomtable.games import find_box
from boomtable.games.house import HouseRule


def rules(game: GameName) -> None:
    """Tell how to play a game, with our rulings and the house rules."""
    from rich.console import Console
    from rich.markdown import Markdown

    box = find_box(game)
    page = [f"# {box.title}", box.how_to_play(), "## House rules"]
    page += [_describe(rule) for rule in box.rules.described().values()]
    for name, preset in box.presets.items():
        flags = " ".join(f"--rule {rule}={value}" for rule, value in preset.items())
        page.append(f"The preset **{name}** is `{flags}`.")
    console = Console()
    console.print(Markdown("\n\n".join(page)), width=min(console.width, 100))


def _describe(rule: HouseRule) -> str:
    if rule.kind == "choice":
        options = [
            f"- `{value}`{' (the default)' * (value == rule.default)}: {meaning}"
            for value, meaning in rule.options.items()
        ]
        return "\n".join([f"`{rule.name}`: {rule.help}", *options])
    span = f" From {rule.low} to {rule.high}." if rule.kind == "number" else ""
    default = "" if rule.default is None else f" The default is `{json.dumps(rule.default)}`."
    return f"`{rule.name}`: {rule.help}{span}{default}"
