"""Read tables as people really save them. docs/your-data.md lists the formats, guesses and limits."""

from svm_core.tables.notes import Note, TableError
from svm_core.tables.reader import Options, Table, read_table

__all__ = ["Note", "Options", "Table", "TableError", "read_table"]
