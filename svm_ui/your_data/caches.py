"""What the server holds of a student's table, and only while their page keeps asking.

The sizes are in bytes. benchmarks/uploads.py measures what they add up to.
"""

from typing import Any

from svm_ui.server.shared import Shared
from svm_ui.server.uploads import Uploads

# An open page asks every 30 s. One that comes back later sends its file again.
KEPT_SECONDS = 100
MAX_SAMPLE = 1_250_000


def _weighed(size: int, seconds: float | None = KEPT_SECONDS) -> Shared[tuple[Any, int]]:
    return Shared(size, lambda entry: entry[1], seconds)


files = Uploads(60 * 10**6, KEPT_SECONDS)
# The rows that were drawn from a table, where they are few. With them, the later steps need no file.
samples = _weighed(28 * 10**6)
# Whatever else can be worked out again.
worked = _weighed(30 * 10**6)
replies = _weighed(10 * 10**6)
# For the built-in tables, which every class opens.
public_replies = _weighed(5 * 10**6, None)


class ResendError(Exception):
    """The file with this digest is not here, or no longer."""
