"""Read tables as people really save them. docs/your-data.md lists the formats, guesses and limits."""

import importlib
from typing import TYPE_CHECKING

from svm_core.tables.notes import Note, TableError

__all__ = ["Note", "Options", "Table", "TableError", "read_table"]

if TYPE_CHECKING:
    from svm_core.tables.reader import Options, Table, read_table
else:

    def __getattr__(name: str) -> object:
        """The reader is imported on first use, so that a server which reads no table never loads pandas."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module("svm_core.tables.reader"), name)
