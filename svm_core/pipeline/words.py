"""Free text as coordinates: scikit-learn's TF-IDF, one for each word, with case and accents ignored."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer, strip_accents_unicode

from svm_core.pipeline.errors import ProcessError
from svm_core.tables.notes import shorten

# The exported programs are given the same ones.
SETTINGS = {"strip_accents": "unicode"}


def messages_of(cells: pd.Series) -> list[str]:
    return ["" if pd.isna(cell) else str(cell) for cell in cells.tolist()]


def split_words(messages: Iterable[str]) -> Iterable[list[str]]:
    """Each message as the words that TF-IDF counts."""
    return map(TfidfVectorizer(**SETTINGS).build_analyzer(), messages)


@dataclass(frozen=True, eq=False)
class Words:
    """The commonest words of one column, up to `limit` of them, and how rare each is."""

    vectorizer: TfidfVectorizer
    limit: int

    @classmethod
    def learn(cls, cells: pd.Series, limit: int) -> "Words":
        messages = messages_of(cells)
        if not any(split_words(messages)):
            raise ProcessError("no_words", column=shorten(str(cells.name)))
        return cls(TfidfVectorizer(max_features=limit, **SETTINGS).fit(messages), limit)

    @property
    def names(self) -> list[str]:
        return list(self.vectorizer.get_feature_names_out())

    def __len__(self) -> int:
        return len(self.vectorizer.vocabulary_)

    def __call__(self, cells: pd.Series) -> sparse.csr_array:
        """A row has length 1, or is 0 if none of its words is known."""
        if cells.empty:
            return sparse.csr_array(np.empty((0, len(self))))
        return sparse.csr_array(self.vectorizer.transform(messages_of(cells)))


def usual_spellings(cells: pd.Series) -> dict[str, str]:
    """For each word without its accents, the commonest way to write it."""
    as_written = TfidfVectorizer().build_analyzer()
    counts = Counter(word for message in messages_of(cells) for word in as_written(message))
    return {strip_accents_unicode(word): word for word, _ in reversed(counts.most_common())}
