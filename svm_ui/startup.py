"""Work done once a process, off the path of the first page."""

import gc
import threading
from functools import cache

from svm_core.dual import warm_up


def _prepare() -> None:
    warm_up()
    # The libraries' objects live for ever. Frozen, they are no longer walked at every collection.
    gc.freeze()


@cache
def start() -> None:
    """Import cvxpy while the first browser is still loading the canvas."""
    threading.Thread(target=_prepare, name="svm-warm-up", daemon=True).start()
