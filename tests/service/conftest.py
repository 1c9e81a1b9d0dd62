from tests.tables.conftest import stage, store  # noqa: F401
