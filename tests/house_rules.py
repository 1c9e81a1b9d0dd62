"""House rules to try the games under."""

import random


def each_choice(box):
    """Every other option of every choice. Of ranks with the same options, one stands for all."""
    alike = {tuple(rule.options.items()): rule for rule in box.rules.described().values()}
    for rule in alike.values():
        yield from ({rule.name: option} for option in list(rule.options)[1:])


def mix(box, seed):
    """Some of the choices, drawn at random: in one mix a few, and in another all."""
    luck = random.Random(f"mix {seed}")
    share = luck.choice([0.25, 0.5, 1])
    return {
        name: luck.choice(list(rule.options))
        for name, rule in box.rules.described().items()
        if rule.options and luck.random() < share
    }
