"""``boomtable rules``."""

import json
import shlex

from boomtable.cli.arguments import GameName
from boomtable.games import find_box
from boomtable.games.house import HouseRule, RuleValue


def rules(game: GameName) -> None:
    from boomtable.cli.markdown import show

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
    show("\n\n".join(page))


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
