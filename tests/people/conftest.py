import pytest

from tests.people.home import Home, LastingMemory
from tests.tables.conftest import _repeatable_deals  # noqa: F401


@pytest.fixture
def store():
    return LastingMemory()


@pytest.fixture
def settings():
    return {}


@pytest.fixture
def home(store, settings):
    home = Home(store, **settings)
    yield home
    home.close()
