"""From marked receipts to each student's grade, all that needs the teacher's eye, and the spreadsheet."""

import html
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from svm_core.exercises.notation import say
from svm_core.numerics.pacing import checkpoint
from svm_ui.exercises.items import Own, Paper
from svm_ui.exercises.own import as_plain
from svm_ui.exercises.typeset import Typesetter
from svm_ui.homework import receipts
from svm_ui.homework.columns import folded, without_decimals
from svm_ui.homework.essays import OpenAnswer, open_answers
from svm_ui.homework.forms import FormColumns, Found
from svm_ui.homework.grading import Marked, earned, grade_of, rounded
from svm_ui.homework.roll import Reading, Student
from svm_ui.homework.senders import Classmates, Sender
from svm_ui.server.endpoints import Message, Token
from svm_ui.text import Text, labels, numbers
from svm_ui.text.spreadsheet import Cell, Identifier, as_csv

LISTED_MISTAKES = 8


class Submission(Message, frozen=True):
    """`id` is the browser's name for it. It is `marked` if it has a receipt."""

    id: Token
    found: Found
    marked: Marked | None


class Candidate(Message, frozen=True):
    id: str
    label: str


class StudentGrade(Message, frozen=True):
    """`number` is `student` as the roll spells it. `counted` is the id of a submission, or "" for no grade.

    The teacher may pick among the `candidates`, and must where it is `disputed`. There is no `grade` while an
    open answer has no score.
    """

    student: str
    number: str
    name: str
    listed: bool
    counted: str
    candidates: list[Candidate]
    disputed: bool
    scores: list[float | None]
    grade: float | None


class GradeNotice(Message, frozen=True):
    """`text` is plain text. `about` is the id of a submission, or ""."""

    kind: str
    student: str
    number: str
    name: str
    text: str
    about: str


class CommonMistake(Message, frozen=True):
    text: str
    count: int


class Column(Message, frozen=True):
    """The grades alone, a line for each row of the roll. `said` tells what it has and what it lacks."""

    text: str
    said: str


class Gradebook(Message, frozen=True):
    """`students` has the roll in its own order, and then the rest by name."""

    students: list[StudentGrade]
    notices: list[GradeNotice]
    mistakes: list[CommonMistake]
    graded: int
    mean: float | None
    csv: str
    column: Column | None
    essays: list[OpenAnswer]


@dataclass(frozen=True)
class _Entry:
    id: str
    found: Found
    marked: Marked
    student: str
    sender: Sender


def _entries(paper: Paper, sent: Sequence[Submission], forms: Sequence[FormColumns]) -> list[_Entry]:
    by_id, entries = {form.id: form for form in forms}, []
    # A file that is added again may have gained a receipt where it had none.
    filled = {(one.found.source, one.found.row) for one in sent if one.found.text and one.found.source}
    for one in sent:
        found, marked = one.found, one.marked or Marked()
        if found.text and not marked.fault and len(marked.scores) != len(paper.items):
            marked = Marked(marked.name, "failed")
        if found.text or (found.source, found.row) not in filled:
            sender = Sender.of(found, by_id.get(found.form), marked.name)
            entries.append(_Entry(one.id, found, marked, receipts.whose(found.text), sender))
    return entries


class _Book:
    def __init__(
        self,
        t: Text,
        paper: Paper,
        roll: Mapping[str, Student],
        entries: list[_Entry],
        given: Mapping[str, str],
    ) -> None:
        self.t, self.paper, self.roll, self.given = t, paper, roll, given
        self.essays: list[OpenAnswer] = []
        self.notices: list[GradeNotice] = []
        self.grades: list[Fraction] = []
        self.mistakes: Counter[tuple[int, str]] = Counter()
        self.receipts: dict[str, list[_Entry]] = defaultdict(list, {student: [] for student in roll})
        self.empty_handed: dict[str, list[Sender]] = defaultdict(list)
        self.spellings: dict[str, str] = {}
        for entry in entries:
            if entry.found.text and entry.marked.fault in ("", "failed"):
                self.receipts[entry.student].append(entry)
            if entry.sender.numbers:
                self.spellings[entry.sender.numbers[0]] = without_decimals(entry.sender.number)
        self.spellings |= {student: one.spelling for student, one in roll.items()}
        self.classmates = Classmates(roll, set(self.receipts))
        for entry in entries:
            if not entry.found.text or entry.marked.fault:
                kind, sender = entry.marked.fault or entry.found.fault or "empty", entry.sender
                student = self.classmates.identify(sender) or [*sender.numbers, entry.student][0]
                self._note(kind, student, sender.name or sender.signed, entry)
                self.empty_handed[student].append(sender)

    def _where(self, found: Found) -> str:
        row = f", {self.t('grades.row', row=found.row)}" if found.row else ""
        return (found.source or self.t("grades.pasted")) + row

    def _who(self, sender: Sender) -> str:
        email = sender.account[1] if sender.account[0] == "email" else ""
        number = "" if sender.number in sender.name else sender.number
        return " · ".join(filter(None, (number, sender.name or sender.signed, email)))

    def _note(self, kind: str, student: str, name: str, entry: _Entry | None = None, **values: str) -> None:
        text = self.t(f"notice.{kind}", **values) + (f" ({self._where(entry.found)})" if entry else "")
        name = (self.roll[student].name if student in self.roll else "") or name
        number = self.spellings.get(student, student)
        self.notices.append(GradeNotice(kind, student, number, name, text, entry.id if entry else ""))

    def _note_senders(self, student: str, name: str, entries: list[_Entry], counted: _Entry | None) -> None:
        for entry in entries:
            sender = entry.sender
            standing = self.classmates.standing(sender, student)
            stranger = counted and standing != "own" and sender.differs_from(counted.sender)
            if standing == "another" or sender.denies(student) or stranger:
                counts = counted and counted.found.text.upper() == entry.found.text.upper()
                self._note(
                    "mismatch" if counts else "borrowed", student, name, entry, sender=self._who(sender)
                )
                if (theirs := self.classmates.identify(sender)) not in ("", student):
                    self._note(
                        "lent", theirs, sender.name, entry, number=self.spellings.get(student, student)
                    )

    def student(self, student: str, picked: str) -> StudentGrade:
        checkpoint()
        everything = self.receipts[student]
        # A file that is added twice counts once, at its later place.
        places = {(one.found.source, one.found.row, one.found.text.upper()): one for one in everything}
        entries = (
            [one for one in everything if one in places.values()] if len(places) > 1 else [*places.values()]
        )
        texts = [one.found.text.upper() for one in entries]
        sent = [(one.sender, text) for one, text in zip(entries, texts, strict=True)]
        place = self.classmates.counting(student, sent + [(one, "") for one in self.empty_handed[student]])
        disputed = bool(entries) and place is None
        wanted = next((one.found.text.upper() for one in everything if one.id == picked), "")
        if wanted and (place is None or texts[place] != wanted):
            place = max(k for k, text in enumerate(texts) if text == wanted)
        counted = None if place is None else entries[place]
        name = self.roll[student].name if student in self.roll else ""
        name = name or (counted.marked.name if counted else "")

        self._note_senders(student, name, entries, counted)
        versions = dict(zip(texts, entries, strict=True))
        if counted:
            versions[counted.found.text.upper()] = counted
        if disputed:
            self._note("picked" if counted else "disputed", student, name)
        elif len(entries) > 1:
            self._note("repeated" if len(versions) == 1 else "several", student, name)
        if not entries:
            self._note("missing", student, name)
        elif self.roll and student not in self.roll:
            self._note("unlisted", student, name)
        candidates = [
            Candidate(one.id, f"{k}. {self._who(one.sender)} ({self._where(one.found)})")
            for k, one in enumerate(versions.values(), start=1)
        ]
        scores, grade = self._grade(counted) if counted and not counted.marked.fault else ([], None)
        number, listed = self.spellings.get(student, student), student in self.roll
        chosen = counted.id if counted else ""
        return StudentGrade(student, number, name, listed, chosen, candidates, disputed, scores, grade)

    def _grade(self, entry: _Entry) -> tuple[list[float | None], float | None]:
        marks = entry.marked.scores
        self.mistakes.update((k, one) for k, (*_, mistakes) in enumerate(marks) for one in mistakes)
        scores: list[Fraction | None] = [*earned(self.paper, marks)]
        for essay in open_answers(
            self.paper, entry.student, receipts.read(entry.found.text).work, self.given
        ):
            self.essays.append(essay)
            scores[essay.place] = None if essay.points is None else Fraction(str(essay.points))
        shown = [None if score is None else rounded(score) for score in scores]
        if None in scores:
            return shown, None
        self.grades.append(grade_of(self.paper, [*filter(None, scores)]))
        return shown, rounded(self.grades[-1])

    def common_mistakes(self) -> Iterator[CommonMistake]:
        write = Typesetter(self.t.lang)
        for (place, mistake), count in self.mistakes.most_common(LISTED_MISTAKES):
            item = self.paper.items[place]
            options = (
                [as_plain(text, item.markdown) for text in item.options] if isinstance(item, Own) else []
            )
            if f"diagnosis.{mistake}" in labels(self.t.lang, "problems"):
                text = html.unescape(re.sub("<[^>]*>", "", write(say(f"diagnosis.{mistake}"))))
            else:
                text = self.t(
                    "grades.chose", option={str(k): text for k, text in enumerate(options)}.get(mistake, "")
                )
            yield CommonMistake(f"{self.t('grades.problem', n=place + 1)}: {text}", count)

    def spreadsheet(self, students: Sequence[StudentGrade]) -> Iterator[list[Cell]]:
        t, size = self.t, len(self.paper.items)
        problems = [t("grades.problem", n=k + 1) for k in range(size)]
        yield [t("grades.student"), t("grades.name"), *problems, t("grades.grade"), t("grades.remarks")]
        remarks, blanks = defaultdict(list), [None] * size
        for notice in self.notices:
            remarks[notice.student].append(notice.text)
        for one in students:
            said = " ".join([*remarks[one.student], *[t("notice.unmarked")] * (None in one.scores)])
            yield [Identifier(one.number), one.name, *(one.scores or blanks), one.grade, said]
        # What belongs to no student in the table gets a row too.
        for notice in self.notices:
            if notice.student not in self.receipts:
                yield [Identifier(notice.number), notice.name, *blanks, None, notice.text]

    def column(self, students: Sequence[StudentGrade], rows: Sequence[str]) -> Column:
        t, by_number = self.t, {one.student: one for one in students}
        grades = [by_number[student].grade if student else None for student in rows]
        first, last = (by_number[rows[k]].name or by_number[rows[k]].number for k in (0, -1))
        counts = {
            "waiting": sum(one.listed and one.grade is None and bool(one.candidates) for one in students),
            "missing": sum(one.listed and not one.candidates for one in students),
            "gaps": rows.count(""),
            "unlisted": sum(not one.listed for one in students),
        }
        said = [t("column.rows", count=len(rows), first=first, last=last)]
        said += [t(f"column.{name}", count=count) for name, count in counts.items() if count]
        lines = ("" if grade is None else numbers.plain(grade, t.lang) for grade in grades)
        return Column("".join(f"{line}\n" for line in lines), " ".join(said))


def gradebook(
    t: Text,
    paper: Paper,
    submissions: Sequence[Submission],
    forms: Sequence[FormColumns],
    reading: Reading,
    picks: Mapping[str, str],
    given: Mapping[str, str],
) -> Gradebook:
    """`submissions` go from the earliest found. `picks` has the id of a student's that is to count."""
    roll = reading.checked()
    book = _Book(t, paper, roll, _entries(paper, submissions, forms), given)
    students = [book.student(student, picks.get(student, "")) for student in book.receipts]
    students[len(roll) :] = sorted(students[len(roll) :], key=lambda one: (folded(one.name), one.student))
    mean = rounded(sum(book.grades, Fraction()) / len(book.grades)) if book.grades else None
    places = {one.student: k for k, one in enumerate(students)}
    notices = sorted(
        book.notices, key=lambda one: (one.kind != "disputed", places.get(one.student, len(places)))
    )
    csv = as_csv(book.spreadsheet(students), t.lang)
    column = book.column(students, reading.rows) if roll else None
    essays = sorted(book.essays, key=lambda one: (one.place, places[one.student]))
    return Gradebook(
        students, notices, [*book.common_mistakes()], len(book.grades), mean, csv, column, essays
    )
