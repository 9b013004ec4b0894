"""Guess which column is the class, and which ones identify a row instead of describing it."""

import re
import unicodedata
from collections.abc import Container

import numpy as np
import pandas as pd

from svm_core.tables.limits import BATCH, MAX_CLASSES, SAMPLE_ROWS
from svm_core.tables.notes import TableError, shorten
from svm_core.tables.spellings import is_prose

CLASS_NAME = re.compile(r"class|classe|label|rotulo|target|alvo")
OUTCOME_NAME = re.compile(
    r"y|species|especie|variety|diagnosis|diagnostico|outcome|desfecho|resultado|result|resposta|response"
    r"|survived|sobreviveu|churn|aprovado|situacao|classificacao"
)
# A column that says which part of a study a row is in.
SPLIT_WORD = re.compile(r"train(ing)?|treino|treinamento|test(ing)?|teste|val|valid|validation|validacao|dev")
SPLIT_NAME = re.compile(rf"(is|in|eh|e) ?({SPLIT_WORD.pattern})( set)?|train|split|k?fold|particao")
TIME_NAME = re.compile(r"year|ano|month|mes|day|dia")
IDENTIFIER_NAME = re.compile(
    r"(id|cod|codigo)( .*)?|.* id|code|index|indice|matricula|cpf|cnpj|nome|name|sujeito|subject|aluno"
)
DATE = re.compile(r"\d{4}[-/]\d\d?[-/]\d\d?([ T].*)?|\d\d?[-/.]\d\d?[-/.]\d{2,4}( .*)?|\d\d? \w{3} \d{4}")
# More categories than this are free text: each would become a column with a single 1.
MAX_CATEGORIES = 50
# Whole numbers with more values than this are more likely a measure than a class.
FEW_CODES = 5
# Fewer consecutive integers than this may be a predictor by chance.
MIN_COUNTER_ROWS = 10
# A column with more gaps than this would cost most of the rows, as the class or as a predictor.
MAX_MISSING_SHARE = 0.5


def guess_label(frame: pd.DataFrame) -> str | None:
    """By name; else the last column; else a first column of text; else the most even with two values."""
    counts = {name: count_distinct(frame[name]) for name in frame.columns}
    names = _contenders(frame)
    candidates = [name for name in names if 2 <= counts[name] <= MAX_CLASSES and _could_be_class(frame[name])]
    repeating = [name for name in candidates if counts[name] < frame[name].count()]
    likely = [name for name in repeating if counts[name] <= max(2, 0.6 * len(frame))] or repeating
    likely = [name for name in likely if not TIME_NAME.fullmatch(_words(name))] or likely
    text = [name for name in likely if not is_numeric(frame[name])]
    binary = [name for name in likely if counts[name] == 2]
    binary.sort(key=lambda name: frame[name].value_counts().min())
    for choice in (
        [name for name in candidates if CLASS_NAME.fullmatch(_words(name))],
        [
            name
            for name in likely
            if OUTCOME_NAME.fullmatch(_words(name)) and (name in text or counts[name] == 2)
        ],
        [
            name
            for name in likely
            if name == names[-1] and (name in text or counts[name] <= FEW_CODES or not text)
        ],
        [name for name in text if name == names[0]],
        [name for name in binary if name in text],
        binary,
        text,
        likely,
        [name for name in candidates if not is_numeric(frame[name])],
    ):
        if choice:
            return str(choice[-1])
    for name in reversed(names):
        evident = CLASS_NAME.fullmatch(_words(name)) or (name == names[-1] and not is_numeric(frame[name]))
        if evident and counts[name] > MAX_CLASSES:
            raise TableError(
                "too_many_classes", column=shorten(name), count=int(counts[name]), limit=MAX_CLASSES
            )
    return None


def other_classes(frame: pd.DataFrame, label: str) -> list[str]:
    """The columns that might as well be the class. There are none where its name settles it."""
    if CLASS_NAME.fullmatch(_words(label)) or OUTCOME_NAME.fullmatch(_words(label)):
        return []
    counts = {name: count_distinct(frame[name]) for name in frame.columns}
    # Any repeating column rivals a guess that is itself weak.
    weak = is_numeric(frame[label]) and counts[label] > FEW_CODES
    return [
        name
        for name in _contenders(frame)
        if name != label
        and 2 <= counts[name] <= 0.6 * frame[name].count()
        and _could_be_class(frame[name])
        and counts[name]
        <= (MAX_CATEGORIES if weak else FEW_CODES if is_numeric(frame[name]) else MAX_CLASSES)
    ]


def find_identifiers(frame: pd.DataFrame, label: str, declared: Container[str] = ()) -> tuple[str, ...]:
    others = [name for name in frame.columns if name != label]
    found = [name for name in others if _identifies(name, frame[name].dropna(), first=name == others[0])]
    found = [name for name in found if name not in declared]
    rest = (frame[name] for name in others if name not in found)
    if any(not is_sparse(column) and count_distinct(column) > 1 for column in rest):
        return tuple(found)
    # With nothing else to go on, free text is the predictor, or else a counter.
    used = [name for name in found if is_free_text(frame[name]) and not is_sparse(frame[name])]
    used = used or [name for name in found if is_numeric(frame[name])]
    return tuple(name for name in found if name not in used)


def is_sparse(column: pd.Series) -> bool:
    return bool(column.count() < (1 - MAX_MISSING_SHARE) * len(column))


def is_free_text(column: pd.Series) -> bool:
    """Messages or reviews, whose words matter more than the whole cell. People's names are not."""
    if is_numeric(column) or IDENTIFIER_NAME.fullmatch(_words(str(column.name))):
        return False
    cells = column.iloc[:BATCH].dropna().head(10 * SAMPLE_ROWS)
    return is_prose(cells.unique().tolist(), len(cells))


def is_numeric(column: pd.Series) -> bool:
    return bool(pd.api.types.is_numeric_dtype(column))


def count_distinct(column: pd.Series) -> int:
    """As `nunique`. A long column of many values is sorted, which takes far less memory than hashing it."""
    if len(column) <= BATCH:
        return int(column.nunique())
    seen = column.iloc[:0]
    for start in range(0, len(column), BATCH):
        seen = pd.concat([seen, column.iloc[start : start + BATCH]]).dropna().drop_duplicates()
        if len(seen) > BATCH:
            ordered = column.dropna().array
            ordered = ordered[ordered.argsort()]
            return 1 + int((ordered[1:] != ordered[:-1]).sum())
    return len(seen)


def is_row_index(column: pd.Series) -> bool:
    """Whether a first column without a name is R's row names or the index of pandas."""
    unique = count_distinct(column) + column.hasnans == len(column)
    return bool(unique and (not is_numeric(column) or _is_whole(column)))


def _contenders(frame: pd.DataFrame) -> list[str]:
    """Stray cells and the mark of a split are the class only by name, or for want of any other column."""
    names = [
        name
        for name in frame.columns
        if CLASS_NAME.fullmatch(_words(name))
        or not (is_sparse(frame[name]) or _marks_split(name, frame[name]))
    ]
    return names if any(count_distinct(frame[name]) <= MAX_CLASSES for name in names) else list(frame.columns)


def _marks_split(name: str, column: pd.Series) -> bool:
    if SPLIT_NAME.fullmatch(_words(name)):
        return count_distinct(column) <= MAX_CLASSES
    cells = [] if is_numeric(column) else column.head(SAMPLE_ROWS).dropna().unique().tolist()
    return bool(cells) and all(SPLIT_WORD.fullmatch(_words(cell)) for cell in cells)


def _identifies(name: str, column: pd.Series, first: bool) -> bool:
    if _marks_split(name, column):
        return True
    distinct = count_distinct(column)
    if is_numeric(column) and not _is_whole(column):
        return False
    # A spreadsheet may have saved them as day numbers. A few words, such as months, are categories.
    if _words(name) in ("data", "date", "timestamp") and (is_numeric(column) or distinct > 12):
        return True
    if IDENTIFIER_NAME.fullmatch(_words(name)) and distinct >= 0.8 * len(column):
        return True
    if is_numeric(column):
        return first and len(column) >= MIN_COUNTER_ROWS and bool((np.diff(column) == 1).all())
    return bool(distinct > MAX_CATEGORIES or distinct == len(column) > 3 or _holds_dates(column))


def _could_be_class(column: pd.Series) -> bool:
    return _is_whole(column) if is_numeric(column) else not _holds_dates(column)


def _is_whole(column: pd.Series) -> bool:
    return bool((column.dropna() % 1 == 0).all())


def _holds_dates(column: pd.Series) -> bool:
    return all(DATE.fullmatch(cell) for cell in column.dropna().head(SAMPLE_ROWS))


def _words(name: str) -> str:
    """ "PassengerId" as "passenger id", "Espécie" as "especie"."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return " ".join(re.findall(r"[a-z\d]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain).lower()))
