"""Cards inside the rules are small integers, and a hand is a count for each of them."""


def spread(counts: list[int]) -> list[int]:
    """The cards of a counted hand, lowest first: ``[2, 0, 1]`` gives ``[0, 0, 2]``."""
    cards: list[int] = []
    for card in range(len(counts)):
        for _ in range(counts[card]):
            cards.append(card)
    return cards


def spell(counts: list[int], names: list[str]) -> list[str]:
    """The names of the cards in a counted hand, lowest first."""
    cards: list[str] = []
    for card in range(len(counts)):
        for _ in range(counts[card]):
            cards.append(names[card])
    return cards


def tally(cards: list[str], numbers: dict[str, int]) -> list[int]:
    """Count named cards: the inverse of :func:`spell`."""
    counts = [0] * len(numbers)
    for card in cards:
        counts[numbers[card]] += 1
    return counts


def copy_rows(rows: list[list[int]]) -> list[list[int]]:
    return [row.copy() for row in rows]


def unseen(deck: list[int], seen: list[list[str]], numbers: dict[str, int]) -> list[int]:
    """The cards of a counted deck that are in none of the ``seen`` places."""
    counts = deck.copy()
    for place in seen:
        for card in place:
            counts[numbers[card]] -= 1
    return spread(counts)
