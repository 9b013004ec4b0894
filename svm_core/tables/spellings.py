"""Telling a slip of the keyboard from another category: "sim " is "Sim", but "aa" is not "AA"."""

import re
import unicodedata
from collections import defaultdict

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from svm_core.tables.grid import Indices
from svm_core.tables.notes import Note, shorten
from svm_core.tables.numbers import normalised

# A short code in another case is a slip only if it is this much rarer than the usual one.
RARE = 0.1
# A column with more values is free text, where lookalikes do not matter.
MAX_COMPARED = 200
# Genotypes, whose case is their meaning.
ALLELES = re.compile(r"(?:([a-z])\1)+", re.IGNORECASE)
WORD = re.compile(r"[^\W\d_]{2,}")


def is_prose(texts: list[str], rows: int) -> bool:
    """From the distinct texts in so many rows: a few words that seldom repeat, or many sentences."""
    sample = texts[:MAX_COMPARED]
    words = sum(len(WORD.findall(text[:1000])) for text in sample) / max(1, len(sample))
    return (words >= 2.5 and len(texts) > max(6, min(50, rows / 2))) or (words >= 4 and len(texts) > 12)


def tidy(text: str) -> str:
    """A name with its accents composed and its whitespace reduced to single spaces."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def spelling_key(text: str) -> str:
    """Equal for names that differ only in case, spaces, width or a final full stop."""
    return str(_keys(pa.array([tidy(text)], pa.string()))[0].as_py())


def _keys(texts: pa.Array) -> pa.Array:
    lowered = pc.utf8_lower(normalised(texts, "NFKC"))
    # A space between two digits stays: "1 2" is not "12".
    return pc.replace_substring_regex(lowered, r"(\D) | (\D)|(.)\.$", r"\1\2\3")


def is_slip(variant: str, usual: str, share: float = 0.0) -> bool:
    """For two texts with one key. `share` is how often the variant comes, against the usual one."""
    first, second = (re.sub(r"[\s.]", "", unicodedata.normalize("NFKC", text)) for text in (variant, usual))
    if first == second:
        return True
    return not ALLELES.fullmatch(first) and (sum(map(str.isalpha, first)) > 2 or share <= RARE)


def unify(name: str, texts: pa.Array, counts: Indices) -> tuple[Indices, list[Note]]:
    """For each text, the place of the spelling that it is read as. A count of 0 marks a missing value."""
    groups = np.asarray(_keys(texts).dictionary_encode().indices)
    canonical, merged = np.arange(len(texts)), []
    shared = np.flatnonzero((np.bincount(groups, counts > 0)[groups] > 1) & (counts > 0))
    kept: dict[int, list[tuple[int, str]]] = defaultdict(list)
    for place in shared[np.argsort(-counts[shared], kind="stable")].tolist():
        text, earlier = texts[place].as_py(), kept[groups[place]]
        for other, usual in earlier:
            if is_slip(text, usual, counts[place] / counts[other]):
                canonical[place] = other
                merged += [(text, usual)] * (text != usual)
                break
        else:
            earlier.append((place, text))
    notes = [
        Note("spellings", column=name, variant=shorten(text), canonical=shorten(usual), count=len(merged))
        for text, usual in merged[:1]
    ]
    names = texts.take(np.unique(canonical[counts > 0]))
    return canonical, notes + (_lookalikes(name, names.to_pylist()) if len(names) <= MAX_COMPARED else [])


def _lookalikes(name: str, texts: list[str]) -> list[Note]:
    seen: dict[str, str] = {}
    for text in texts:
        letters = unicodedata.normalize("NFD", text.casefold())
        first = seen.setdefault("".join(c for c in letters if not unicodedata.combining(c)), text)
        if first != text:
            return [Note("lookalikes", column=name, first=shorten(first), second=shorten(text))]
    return []
