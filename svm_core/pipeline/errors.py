"""Why the process cannot go on. Each cause has a code and values, so that a page can translate it."""

from typing import Any

CAUSES = {
    "no_predictors": "Choose at least one predictor.",
    "one_class": "Column {column} needs at least two classes among the usable rows.",
    "too_many_classes": "Column {column} has {count} classes, and the limit is {limit}.",
    "too_few_rows": "Every class has a single row, so none can be held out for the test.",
    "too_wide": "The predictors make {count} columns, and the limit is {limit}. The widest is {column}.",
    "two_columns": "A plot needs two columns of numbers beside the class.",
    "no_complete_rows": "No row of these classes has both {first} and {second}.",
    "no_words": "Column {column} has no words in some of the rows that train a model.",
    "huge_values": "Column {column} has numbers above {limit}, whose powers would overflow.",
    "small_class": "Class {name} has {count} training rows, too few for {folds} folds.",
    "lone_class": "Class {name} has one training row, too few for any number of folds.",
    "too_slow": "The dual was not solved in {seconds} seconds. Standardise, or lower C.",
    "slow_search": "The search did not end in {seconds} seconds. Standardise, or use fewer folds.",
    "missing_columns": "The file lacks these predictors: {columns}.",
    "not_numeric": "Column {column} held numbers in training, but holds text here.",
    "too_many_rows": "At most {limit} rows can be classified at a time.",
}


class ProcessError(ValueError):
    def __init__(self, code: str, **values: Any) -> None:
        super().__init__(CAUSES[code].format(**values))
        self.code, self.values = code, values
