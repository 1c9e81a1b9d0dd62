"""Characters in a stranger's text that a screen would obey instead of showing."""

import unicodedata

CONTROLS = {"Cc", "Cs", "Zl", "Zp"}
"""Unicode's categories for controls, halves of characters and line breaks."""
STARTS_DIRECTION = {"LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI"}
ENDS_DIRECTION = {"PDF", "PDI"}


def disturbs(character: str) -> bool:
    """Whether it can move the cursor, or reverse the text that follows it."""
    return (
        unicodedata.category(character) in CONTROLS
        or unicodedata.bidirectional(character) in STARTS_DIRECTION
    )


def escaped(text: str) -> str:
    """With each character that disturbs, or that ends a change of direction, as an escape."""
    return text if text.isprintable() else "".join(map(_escaped, text))


def printable(text: str, instead: str = "") -> str:
    """Without any character that draws nothing, which covers all those that disturb."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else instead for each in text)


def _escaped(character: str) -> str:
    unsafe = disturbs(character) or unicodedata.bidirectional(character) in ENDS_DIRECTION
    return character.encode("unicode_escape").decode() if unsafe else character
