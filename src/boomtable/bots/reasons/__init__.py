"""Why a move is better than the next best, from facts that its seat can see.

tests/bots/test_reasons.py checks each kind of sentence against the position that it is said of.
"""
