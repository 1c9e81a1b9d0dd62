"""Links to a table, each with its QR code."""

from functools import lru_cache

from boomtable.protocol import Link

QR_MARGIN = 4


@lru_cache(64)
def link(url: str) -> Link:
    import segno  # a page has no address to pass on, and does without it

    rows = segno.make_qr(url, error="m").matrix
    path = "".join(
        f"M{x} {y}h1v1h-1z"
        for y, row in enumerate(rows, QR_MARGIN)
        for x, dark in enumerate(row, QR_MARGIN)
        if dark
    )
    return Link(url, len(rows) + 2 * QR_MARGIN, path)
