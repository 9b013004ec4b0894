"""LIBSVM's format: a label, then index:value pairs. An absent index means 0."""

import re
from collections.abc import Iterator
from itertools import islice

from svm_core.tables.decoding import lines_of
from svm_core.tables.grid import CellGrid, Row, check_size, pack
from svm_core.tables.limits import SAMPLE_ROWS
from svm_core.tables.notes import TableError, shorten

NUMBER = r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?"
LINE = re.compile(
    rf"(?P<labels>[\w+.-]++(?:, ?[\w+.-]++(?!:))*+)(?:\s++qid:\d++)?(?:\s++\d{{1,12}}:{NUMBER})*+", re.ASCII
)
INDEX = re.compile(r"\s(\d+):")
CLOCK = re.compile(r"[^:]+\s\d\d?:\d\d")


def is_libsvm(text: bytes) -> bool:
    head = [line for _, line in islice(_lines(text), SAMPLE_ROWS)]
    valid = [line for line in head if LINE.fullmatch(line)]
    with_pairs = any(":" in line and not CLOCK.fullmatch(line) for line in valid)
    return with_pairs and len(valid) >= len(head) / 2


def read_libsvm(text: bytes) -> tuple[list[str], CellGrid]:
    """The names label, f1, f2, …, and the rows with their zeros written out."""
    first, last = 1, 0
    # The size is known before anything is unpacked: one line can ask for a billion columns.
    for rows, (number, line) in enumerate(_lines(text), start=1):
        if not (match := LINE.fullmatch(line)):
            # In a multilabel file a row may have no label, and come before any that has two.
            _refuse_multilabel(text)
            raise TableError("bad_line", line=number, kind="LIBSVM")
        if "," in match["labels"]:
            _refuse_multilabel(text)
        check_size(rows, line.count(":") or 1)
        indices = list(map(int, INDEX.findall(line)))
        if len(set(indices)) < len(indices):
            raise TableError("bad_line", line=number, kind="LIBSVM")
        first, last = min([first, *indices]), max([last, *indices])
        check_size(rows, last - first + 2)
    names = ["label", *(f"f{index}" for index in range(first, last + 1))]
    return names, pack(_rows(text, first, len(names)))


def _refuse_multilabel(text: bytes) -> None:
    for number, line in _lines(text):
        if (match := LINE.fullmatch(line)) and "," in match["labels"]:
            raise TableError("multilabel", line=number, labels=shorten(match["labels"]))


def _rows(text: bytes, first: int, width: int) -> Iterator[Row]:
    for number, line in _lines(text):
        label, *pairs = line.split()
        cells = [label] + ["0"] * (width - 1)
        for pair in pairs:
            index, _, value = pair.partition(":")
            if index.isdecimal():
                cells[int(index) - first + 1] = value
        yield number, cells


def _lines(text: bytes) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(lines_of(text), start=1):
        if content := line.partition("#")[0].strip():
            yield number, content
