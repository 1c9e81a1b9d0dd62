"""Another way to reach the service: inside a page's worker, under Pyodide.

Nothing here imports JavaScript. ``web/src/net/page/`` hands in the few functions that it needs.
"""
