"""Settings and fixtures for every test."""

import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from tests.browser.server import ROOT, Server

# Each has a server and a browser of its own.
MOST_WORKERS = 4

# The matrices are small, so BLAS threads only fight each other. This must precede the import of NumPy.
for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ[variable] = "1"

# Containers often keep no bytecode, and each server that a test starts would compile its libraries anew.
if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
    os.environ["PYTHONPYCACHEPREFIX"] = sys.pycache_prefix = str(ROOT / ".pytest_cache" / "bytecode")
    sys.dont_write_bytecode = False

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


def pytest_xdist_auto_num_workers(config):
    """Tests that are picked by path or name run in this process. Browser tests often wait, hence one more."""
    if config.args_source is config.ArgsSource.ARGS or config.option.keyword:
        return 0
    return min((os.cpu_count() or 1) + 1, MOST_WORKERS)


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name == "browser":
            item.add_marker("browser")
        elif "server" in item.fixturenames:
            item.add_marker("slow")


@pytest.fixture(scope="session")
def shared():
    """The folder of reference data beside the checkout. Its files belong to others, so git omits them."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "reference").is_dir():
        pytest.skip("no reference data in ../shared")
    return folder


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running
