"""docs/players/rules.md and the how-to-play pages keep in step with the games."""

import json
import re
from pathlib import Path

import pytest

from boomtable.games import BOXES

PAGE = (Path(__file__).parents[2] / "docs/players/rules.md").read_text("utf-8")

each_box = pytest.mark.parametrize("box", BOXES.values(), ids=BOXES)


def section(box):
    return PAGE.split(f"\n## {box.title}\n")[1].split("\n## ")[0]


def house_rule_table(box):
    rows = ["| House rule | Value | Meaning |", "|---|---|---|"]
    rules, told = box.rules.described(), {}
    for name, rule in rules.items():
        if rule.kind == "choice":
            # Ranks share their powers, each of which is told once.
            for value, meaning in rule.options.items():
                told.setdefault((value, meaning), []).append(name)
    for (value, meaning), names in told.items():
        usual = [name for name in names if rules[name].default == value]
        default = " (default)" if usual == names else " (default, but for `threes`)" * bool(usual)
        spelled = ", ".join(f"`{name}`" for name in names)
        rows.append(f"| {spelled} | `{value}`{default} | {meaning} |")
    for name, rule in rules.items():
        if rule.kind != "choice":
            other = f"{rule.low} to {rule.high}" if rule.kind == "number" else "your own"
            default = json.dumps(rule.default)
            rows.append(f"| `{name}` | `{default}` (default), or {other} | {rule.help} |")
    for name, rules in box.presets.items():
        rows.append(f"\nThe preset **{name}** is `{json.dumps(rules)}`.")
    return "\n".join(rows)


@each_box
def test_the_house_rules_are_those_of_the_game(box):
    assert house_rule_table(box) in section(box), f"It should say:\n{house_rule_table(box)}"


@each_box
def test_the_moves_are_spelled_as_the_game_spells_them(box):
    table = section(box).split("| Move |")[1].split("\n\n")[0]
    shown = [move for row in table.splitlines()[2:] for move in row.split("|")[1].split("`")[1::2]]
    assert [str(box.parse(move)) for move in shown] == shown
    verbs = {str(move).split()[0] for move in box.moves}
    assert {move.split()[0] for move in shown} == verbs


@each_box
def test_each_ruling_opens_its_own_paragraph_or_item(box):
    text = box.how_to_play()
    marked = re.findall(r"(?:\n\n|\n- )\*\*Ruling:\*\* ", text)
    assert len(marked) == text.lower().count("ruling") > 0
    assert f"locales/en/{box.name}.md" in section(box)


# A few words of each point that the published games leave open.
RULINGS = {
    "boom": "2 to 8|72 cards|every new deal|under that reserve|in a circle|already sheltered|"
    "end your Pause|fit as usual|Wild, as a 5|still count|win at once",
    "kaboom": "2 to 8|two decks|first seat begins|never mixes|draw pile has run out|10 goes on "
    "anything|any other rank|3s may join|only pick up|flip that doesn't fit|flip a wild 3|"
    "several turns|may be your last",
    "countdown": "at least one card|into a new deck|Blastoff at the start|ties further down|"
    "holds its place|total of 0|7 or 8 players|scores most in a round|2 or 3 players too|"
    "not added to the scores",
}


@each_box
def test_every_ruling_is_marked(box):
    blocks = [" ".join(each.split()) for each in re.split(r"\n\n|\n(?=- )", box.how_to_play())]
    marked = " ".join(each for each in blocks if "**Ruling:**" in each)
    assert [words for words in RULINGS[box.name].split("|") if words not in marked] == []
