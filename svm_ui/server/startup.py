"""Work done once a process, off the path of the first page."""

import gc
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import streamlit as st
from threadpoolctl import threadpool_limits

from svm_core.dual import warm_up
from svm_ui.server.memory import keep_small
from svm_ui.server.network import base_path, network_addresses

# Python's default lets a busy thread keep the server's own waiting 5 ms at each of its many small steps.
SWITCH_SECONDS = 0.001
# Each phone holds up to seven connections, and a Mac's terminal allows 256. macOS may refuse more than this.
OPEN_FILES = 10_240


def allow_more_files() -> None:
    if sys.platform != "win32":  # Windows has no such limit on sockets.
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(OSError, ValueError):  # A small class can do without.
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _prepare() -> None:
    warm_up()
    # BLAS starts a thread for each core, and their idle spinning counts against a host's CPU quota.
    threadpool_limits(1)
    # The libraries' objects live for ever. Frozen, they are no longer walked at every collection.
    gc.freeze()


def _greet_the_teacher() -> None:
    """Streamlit opens no browser for an `st.App`, and finds no network address without the internet."""
    scheme = "https" if st.get_option("server.sslCertFile") else "http"
    rest = f":{st.get_option('server.port')}{base_path()}"
    for address in network_addresses():
        print(f"  Celulares / Phones: {scheme}://{address}{rest}", flush=True)
    webbrowser.open(f"{scheme}://{st.get_option('server.address') or 'localhost'}{rest}")


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    """Import cvxpy while the first browser is still loading the page."""
    keep_small()
    allow_more_files()
    sys.setswitchinterval(SWITCH_SECONDS)
    threading.Thread(target=_prepare, name="svm-warm-up", daemon=True).start()
    if not st.get_option("server.headless"):
        threading.Thread(target=_greet_the_teacher, name="svm-greeting", daemon=True).start()
    yield
