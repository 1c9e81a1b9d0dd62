"""Four-seat games over real WebSockets, at Boomtable and at boardgame.io, from one generator.

Run from the repository's root, on Linux with two cores or more: python -m bench.load --help
"""
