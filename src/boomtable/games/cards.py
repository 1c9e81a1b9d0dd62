"""Cards inside the rules are small integers. A deck is a count for each of them."""


def add(counts: list[int], index: int, amount: int) -> None:
    """``counts[index] += amount``, which mypyc would do with boxed integers."""
    counts[index] = counts[index] + amount


def count_into(counts: list[int], cards: list[int]) -> list[int]:
    for card in cards:
        add(counts, card, 1)
    return counts


def with_one(values: list[int], index: int, value: int) -> list[int]:
    """A copy with one value changed, for a list that copies of a position share."""
    changed = values.copy()
    changed[index] = value
    return changed


def spread(counts: list[int]) -> list[int]:
    """The cards of a counted deck, lowest first: ``[2, 0, 1]`` gives ``[0, 0, 2]``."""
    cards: list[int] = []
    for card in range(len(counts)):
        for _ in range(counts[card]):
            cards.append(card)
    return cards


def spell(counts: list[int], names: list[str]) -> list[str]:
    cards: list[str] = []
    for card in range(len(counts)):
        count = counts[card]
        while count:
            cards.append(names[card])
            count -= 1
    return cards


def number_all(cards: list[str], numbers: dict[str, int]) -> list[int]:
    return [numbers[card] for card in cards]


def tally(cards: list[str], numbers: dict[str, int]) -> list[int]:
    """Count named cards."""
    counts = [0] * len(numbers)
    for card in cards:
        add(counts, numbers[card], 1)
    return counts


def copy_rows(rows: list[list[int]]) -> list[list[int]]:
    return [row.copy() for row in rows]


def left_of(deck: list[int], seen: list[list[str]], numbers: dict[str, int]) -> list[int]:
    """How many of each card of a counted deck are in none of the ``seen`` places."""
    counts = deck.copy()
    for place in seen:
        for card in place:
            add(counts, numbers[card], -1)
    return counts
