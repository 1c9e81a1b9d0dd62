"""``boomtable rules``."""

import json
import shlex

from boomtable.cli.arguments import game_argument
from boomtable.cli.help import command
from boomtable.games import find_box
from boomtable.games.house import HouseRule, RuleValue


@command
@game_argument
def rules(game: str) -> None:
    from rich.console import Console
    from rich.markdown import Markdown

    box = find_box(game)
    page = [f"# {box.title}", box.how_to_play(), "## House rules"]
    # Rules that offer the same choices, as most ranks do, are told together.
    alike: dict[object, list[HouseRule]] = {}
    for rule in box.rules.described().values():
        alike.setdefault(tuple(rule.options.items()) or rule.name, []).append(rule)
    page += [_describe(*each) for each in alike.values()]
    for name, preset in box.presets.items():
        flags = " ".join(f"--rule {rule}={_typed(value)}" for rule, value in preset.items())
        page.append(f"`--preset {shlex.quote(name)}` is `{flags}`.")
    console = Console()
    console.print(Markdown("\n\n".join(page)), width=min(console.width, 100))


def _typed(value: RuleValue) -> str:
    return value if isinstance(value, str) else shlex.quote(json.dumps(value))


def _describe(rule: HouseRule, *others: HouseRule) -> str:
    if rule.kind == "choice":
        options = [
            f"- `{value}`{' (the default)' * (value == rule.default)}: {meaning}"
            for value, meaning in rule.options.items()
        ]
        names = ", ".join(f"`{each.name}`" for each in (rule, *others))
        help = "What cards of that rank do." if others else rule.help
        return "\n".join([f"{names}: {help}", *options])
    span = f" From {rule.low} to {rule.high}." if rule.kind == "number" else ""
    default = "" if rule.default is None else f" The default is `{json.dumps(rule.default)}`."
    return f"`{rule.name}`: {rule.help}{span}{default}"
