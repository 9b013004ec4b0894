"""Orange's headers, which give each column's type and role: on two more lines, or as a prefix of its name."""

import re
from dataclasses import dataclass

from svm_core.tables.grid import Indices

TYPE = re.compile(r"[cdst]|continuous|discrete|string|text|time|basket")
FLAG = re.compile(r"[cimw]|class|ignore|meta|weight|\S+=.*")
PREFIX = re.compile(r"([cim][CDST]?|[CDST][cim]?)#(.+)")
CLASS, UNUSED = {"c", "class"}, {"i", "ignore", "m", "meta", "w", "weight"}


@dataclass(frozen=True)
class OrangeHeader:
    """It takes `height` rows of the grid. `label` and `unused` are places among the `names`."""

    names: list[str]
    height: int
    label: int | None
    unused: frozenset[int]


def orange_header(rows: list[list[str]], lines: Indices) -> OrangeHeader | None:
    """From the rows that start at the column names, and their lines in the file."""
    if not rows:
        return None
    prefixed = [PREFIX.fullmatch(name) for name in rows[0]]
    if any(prefixed):
        names = [match[2] if match else name for match, name in zip(prefixed, rows[0], strict=True)]
        return _header(names, 1, [set(match[1] if match else "") for match in prefixed])
    if len(rows) < 3:
        return None
    names, types, third = rows[:3]
    flags = [set(re.split(r"(?<!\\) +", cell)) - {""} for cell in third[: len(names)]]
    sound = [all(map(FLAG.fullmatch, cell)) for cell in flags]
    keywords = [(place, cell) for place, cell in enumerate(types) if TYPE.fullmatch(cell)]
    # A discrete column may list its values in place of its type.
    typed = all(TYPE.fullmatch(cell) or " " in cell or not cell for cell in types)
    if (typed or keywords) and any(ok and "class" in cell for ok, cell in zip(sound, flags, strict=True)):
        return _header(names, 3, flags)
    # A line with no flag is empty, and so is not among the rows.
    height = 3 if all(sound) and not (len(flags) == len(names) and all(flags)) else 2
    if not typed or (height == 2 and lines[2] == lines[1] + 1):
        return None
    # Single letters are also categories, but then they come again further down.
    if all(any(row[place : place + 1] == [cell] for row in rows[height:]) for place, cell in keywords):
        return None
    return _header(names, height, flags if height == 3 else [])


def _header(names: list[str], height: int, flags: list[set[str]]) -> OrangeHeader:
    classes = [place for place, own in enumerate(flags) if own & CLASS]
    unused = [place for place, own in enumerate(flags) if own & UNUSED]
    # A second class column would give the answer away.
    return OrangeHeader(names, height, classes[0] if classes else None, frozenset(unused + classes[1:]))
