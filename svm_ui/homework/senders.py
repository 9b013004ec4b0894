"""Who sent a receipt, and which of those under one number counts. Anyone can make one under any number."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import combinations
from typing import Literal

from svm_ui.homework.columns import EXPONENT, cell_at, folded, name_at, number_in, unquoted, without_decimals
from svm_ui.homework.forms import FormColumns, Found
from svm_ui.homework.roll import Student

# Moodle names a folder, or starts a file's name, with the student's name and participant id.
_MOODLE = re.compile(r"([^/]+?)_(\d+)_assignsubmission_")
_PARTICLES = {"de", "da", "do", "das", "dos", "e"}

Standing = Literal["own", "unknown", "another"]


def _words(name: str) -> frozenset[str]:
    return frozenset(word for word in folded(name).split() if word.isalpha()) - _PARTICLES


def _within(short: frozenset[str], long: frozenset[str]) -> bool:
    """People leave out middle names, or write their initials."""
    return all(word in long or (len(word) == 1 and any(w[0] == word for w in long)) for word in short)


def _alike(one: frozenset[str], other: frozenset[str]) -> bool:
    return _within(one, other) or _within(other, one)


@dataclass(frozen=True)
class Sender:
    """As Moodle or a form has them. `signed` is the name inside the receipt, which proves nothing."""

    number: str = ""
    name: str = ""
    account: tuple[str, str] = ("", "")
    signed: str = ""

    @classmethod
    def of(cls, found: Found, form: FormColumns | None, signed: str) -> "Sender":
        if moodle := _MOODLE.search(found.source):
            digits = re.search(r"\d{5,}", moodle[1])
            return cls(digits[0] if digits else "", moodle[1], ("moodle", moodle[2]), signed)
        if form is None:
            return cls(signed=signed)
        number, email = unquoted(cell_at(found.cells, form.number)), cell_at(found.cells, form.email).lower()
        account = ("email", email) if "@" in email else ("", "")
        return cls(number, name_at(form.heads, found.cells, form.name), account, signed)

    @cached_property
    def numbers(self) -> list[str]:
        """What `number` may stand for, the likeliest first."""
        return [*dict.fromkeys(filter(None, map(number_in, (without_decimals(self.number), self.number))))]

    @cached_property
    def words(self) -> frozenset[str]:
        return _words(self.name or self.signed)

    def denies(self, student: str) -> bool:
        """Whether the number given is another. A spreadsheet may have left only its first digits."""
        if found := EXPONENT.fullmatch(self.number):
            given = Decimal(self.number.replace(",", "."))
            unit = Decimal(10) ** (int(found[3]) - len(found[2] or ""))
            return not student.isdecimal() or 2 * abs(int(student) - given) > unit
        return bool(self.numbers) and student not in self.numbers

    def differs_from(self, other: "Sender") -> bool:
        if self.account[0] and self.account[0] == other.account[0]:
            return self.account != other.account
        if self.numbers and other.numbers and not set(self.numbers) & set(other.numbers):
            return True
        return not _alike(self.words, other.words)


class Classmates:
    """The roll, and the other numbers that are known to be somebody's."""

    def __init__(self, roll: Mapping[str, Student], numbers: Collection[str]) -> None:
        self._known = roll.keys() or numbers
        self._names = {number: words for number, one in roll.items() if (words := _words(one.name))}
        self._fitting: dict[frozenset[str], list[str]] = {}

    def named(self, sender: Sender) -> list[str]:
        """Those on the roll whom the name fits best."""
        words = sender.words
        if words and words not in self._fitting:
            same = [number for number, theirs in self._names.items() if theirs == words]
            self._fitting[words] = same or [n for n, theirs in self._names.items() if _alike(words, theirs)]
        return self._fitting.get(words, [])

    def identify(self, sender: Sender) -> str:
        """The sender's own number, or ""."""
        named, given = self.named(sender), [number for number in sender.numbers if number in self._known]
        if given and (not named or given[0] in named or not sender.name):
            return given[0]
        return named[0] if len(named) == 1 else ""

    def standing(self, sender: Sender, student: str) -> Standing:
        named = self.named(sender)
        # A lone first name that fits a classmate may as well be the student's nickname.
        a_classmate = named and student not in named and (len(sender.words) > 1 or self._is_all_of(sender))
        if a_classmate or (sender.denies(student) and any(n in self._known for n in sender.numbers)):
            return "another"
        if sender.denies(student):
            return "own" if sender.name and named == [student] else "unknown"
        return "own" if student in sender.numbers or (sender.name and student in named) else "unknown"

    def _is_all_of(self, sender: Sender) -> bool:
        return any(self._names[number] == sender.words for number in self.named(sender))

    def counting(self, student: str, sent: Sequence[tuple[Sender, str]]) -> int | None:
        """The place of the receipt that counts, or None where only the teacher can tell.

        `sent` has each sender's receipt, or "" for one who gave this number and none that can be marked.
        """
        senders, texts = [sender for sender, _ in sent], [text for _, text in sent]
        standings = [self.standing(sender, student) for sender in senders]
        own = [k for k, standing in enumerate(standings) if standing == "own"]
        rivals = [
            k
            for k, standing in enumerate(standings)
            # A number that is nobody's was mistyped, and its grade takes nothing from anyone.
            if standing == "own"
            or student not in self._known
            or (standing == "unknown" and not any(senders[k].differs_from(senders[j]) for j in own))
        ]
        if any(
            texts[j] != texts[k] and senders[j].differs_from(senders[k]) for j, k in combinations(rivals, 2)
        ):
            return None
        return max((k for k in rivals if texts[k]), default=None)
