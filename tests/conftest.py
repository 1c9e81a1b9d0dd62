import shutil

import pytest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run long tests at their full counts")


def pytest_collection_modifyitems(config, items):
    for item in items:
        if config.getoption("--long"):
            item.add_marker(pytest.mark.timeout(3600))
        if CHROMIUM is None and item.get_closest_marker("browser"):
            item.add_marker(pytest.mark.skip(reason="there is no chromium on PATH"))


@pytest.fixture(scope="session")
def scale(request):
    """``scale(20, 1000)`` is 20, or 1000 under ``--long``."""
    return lambda short, full: full if request.config.getoption("--long") else short
