"""A package, so that all these tests can share one browser."""
