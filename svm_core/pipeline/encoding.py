"""From columns to coordinates: a number stays, a category gives a 0/1 column a level, and text one a word."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

import numpy as np
import pandas as pd
from scipy import sparse

from svm_core.numerics.arrays import Floats
from svm_core.pipeline.errors import ProcessError
from svm_core.pipeline.words import Words
from svm_core.tables.limits import MAX_COLUMNS
from svm_core.tables.notes import shorten
from svm_core.tables.roles import is_numeric
from svm_core.tables.spellings import is_slip, spelling_key

# A variance or a squared distance of such numbers still fits in a float.
MAX_VALUE = 1e100

Packed: TypeAlias = Floats | sparse.csr_array


def dense(X: Packed) -> Floats:
    return X if isinstance(X, np.ndarray) else X.toarray()


def as_name(value: object) -> str:
    """A cell as the name of a class or a level: 1.0 is "1"."""
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


@dataclass(frozen=True)
class Encoding:
    """The predictors in order, and the levels of those that hold categories, and the words of free text.

    The words' coordinates come after all the others.
    """

    predictors: tuple[str, ...]
    levels: Mapping[str, tuple[str, ...]]
    texts: Mapping[str, Words] = field(default_factory=dict)

    @classmethod
    def learn(cls, rows: pd.DataFrame, codes: Container[str] = (), texts: Sequence[str] = ()) -> "Encoding":
        """`codes` are numeric columns whose numbers only name categories. `texts` share the room left."""
        others = [name for name in rows.columns if name not in texts]
        named = [name for name in others if name in codes or not is_numeric(rows[name])]
        levels = {name: tuple(map(as_name, sorted(rows[name].dropna().unique().tolist()))) for name in named}
        plain = len(cls(tuple(others), levels).features)
        width = plain + len(texts)
        if width == 0:
            raise ProcessError("no_predictors")
        if width > MAX_COLUMNS:
            widest = max(rows.columns, key=lambda name: len(levels.get(name, ())))
            raise ProcessError("too_wide", count=width, limit=MAX_COLUMNS, column=shorten(widest))
        words = {name: Words.learn(rows[name], (MAX_COLUMNS - plain) // len(texts)) for name in texts}
        return cls(tuple(rows.columns), levels, words)

    def with_words_of(self, rows: pd.DataFrame) -> "Encoding":
        """For a fold, which must not know the words of its validation rows."""
        return replace(
            self, texts={name: Words.learn(rows[name], own.limit) for name, own in self.texts.items()}
        )

    @property
    def numeric(self) -> list[str]:
        return [name for name in self.predictors if name not in self.levels and name not in self.texts]

    @property
    def plain(self) -> int:
        """How many coordinates are not words."""
        return len(self.numeric) + sum(map(len, self.levels.values()))

    @property
    def width(self) -> int:
        return self.plain + sum(map(len, self.texts.values()))

    def word_feature(self, column: str, word: str) -> str:
        return f"“{word}”" if len(self.texts) == 1 else f"“{word}” ({column})"

    @property
    def features(self) -> list[str]:
        """A name for each coordinate."""
        names = []
        for name in self.predictors:
            if name in self.levels:
                names += [f"{name} = {level}" for level in self.levels[name]]
            elif name not in self.texts:
                names.append(name)
        return names + [
            self.word_feature(name, word) for name, own in self.texts.items() for word in own.names
        ]

    def __call__(self, rows: pd.DataFrame) -> Floats:
        """A missing number stays NaN. A missing or unknown category is 0 in all of its columns."""
        return dense(self.packed(rows))

    def packed(self, rows: pd.DataFrame) -> Packed:
        """Sparse where there are words, since a message has few of them."""
        blocks = [np.empty((len(rows), 0))]
        for name in self.predictors:
            if name in self.texts:
                continue
            if name in self.levels:
                blocks.append(self._codes(name, rows[name])[:, None] == np.arange(len(self.levels[name])))
                continue
            if not is_numeric(rows[name]) and rows[name].notna().any():
                raise ProcessError("not_numeric", column=shorten(name))
            if rows[name].astype(float).abs().max() > MAX_VALUE:
                raise ProcessError("huge_values", column=shorten(name), limit=MAX_VALUE)
            blocks.append(rows[name].to_numpy(dtype=float)[:, None])
        plain = np.hstack(blocks, dtype=float)
        words = [own(rows[name]) for name, own in self.texts.items()]
        return sparse.hstack([sparse.csr_array(plain), *words], format="csr") if words else plain

    def unknown(self, rows: pd.DataFrame) -> list[str]:
        """The predictors that hold a category which training never saw."""
        return [
            name for name in self.levels if (rows[name].notna() & (self._codes(name, rows[name]) < 0)).any()
        ]

    def _codes(self, name: str, cells: pd.Series) -> np.ndarray:
        places = {level: place for place, level in enumerate(self.levels[name])}
        seen = {value: as_name(value) for value in cells.dropna().unique().tolist()}
        if strangers := set(seen.values()) - places.keys():
            # Another file may spell a level in another way.
            respelled = {spelling_key(level): level for level in places}
            for text in strangers:
                level = respelled.get(spelling_key(text))
                places[text] = places[level] if level and is_slip(text, level) else -1
        return np.array([places[seen[cell]] if cell in seen else -1 for cell in cells.tolist()], dtype=int)
