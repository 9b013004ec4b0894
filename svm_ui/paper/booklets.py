"""Who gets which problems on paper: one sheet for all, one for each student, or an exam's versions."""

import html
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import cycle
from string import ascii_uppercase

from svm_core.exercises.catalogue import ProblemId
from svm_ui.exercises.codes import Assignment, ProblemRef
from svm_ui.exercises.items import Exam, Generated, Item, Own, Paper
from svm_ui.exercises.posed import pose
from svm_ui.paper.problems import GAP, Printed, variants
from svm_ui.server.endpoints import RefusedError
from svm_ui.text import Text

# Problems in one file, over all its students. It keeps the wait to a few seconds.
MAX_PRINTED = 600


@dataclass(frozen=True)
class Copy:
    """An exam's `version`, or else a student's `number` and `name` where those are known."""

    problems: list[Printed]
    version: str = ""
    number: str = ""
    name: str = ""


@dataclass(frozen=True)
class Booklet:
    """Its texts are HTML."""

    t: Text
    paper: Paper
    copies: list[Copy]

    @property
    def title(self) -> str:
        usual = self.t("exam") if self.paper.exam else self.t("title", seed=self.paper.seed)
        return html.escape(self.paper.title.strip()) or usual

    def whose(self, copy: Copy) -> str:
        if copy.version:
            return self.t("version", letter=copy.version)
        return copy.number and f"{self.t('student')}: {html.escape(copy.number)}"

    def head(self, copy: Copy) -> str:
        """The student's name and number, and how to answer."""
        t, problems = self.t, copy.problems
        name = html.escape(copy.name) or '<i class="blank long"></i>'
        number = html.escape(copy.number) or '<i class="blank"></i>'
        rules = [
            t("total", points=self.points(sum(item.points for item in self.paper.items))) * self._counts,
            t("deadline", when=html.escape(self.paper.deadline)) * bool(self.paper.deadline.strip()),
            t("rules") * any('class="blank"' in one.blanks for one in problems),
            t("classes") * any(one.posed.problem.figure for one in problems),
        ]
        blanks = f"{t('name')}: {name}{GAP}{t('student')}: {number}"
        return f'<div class="line">{blanks}</div><p>{" ".join(filter(None, rules))}</p>'

    @property
    def _counts(self) -> bool:
        return bool(self.paper.exam) or self.paper.graded

    def points(self, points: float) -> str:
        return self.t(
            "point" if points == 1 else "under_two" if points < 2 else "points", points=self.t.number(points)
        )

    def heading(self, copy: Copy, place: int) -> tuple[str, str]:
        """A problem's title, and what is said beside it, which is how every page comes to say whose it is."""
        one = copy.problems[place]
        ref, worth = one.posed.ref, f" ({self.points(one.posed.ref.item.points)})" * self._counts
        code = ref.code if ref.plain and not copy.version else ""
        title = f"{one.title} {place + 1}" if isinstance(ref.item, Own) else f"{place + 1}. {one.title}"
        return title + worth, " · ".join(filter(None, (code, self.whose(copy))))

    def room(self, one: Printed) -> int:
        return one.room if self.paper.exam or one.is_essay else 0

    def summary(self, copy: Copy) -> str:
        """An exam's results, to mark from before its solutions."""
        results = "".join(f"<li>{one.results or self.t('see_solution')}</li>" for one in copy.problems)
        return f"<ol>{results}</ol>" if copy.version else ""

    def key(self, copy: Copy, one: Printed) -> str:
        """With a sheet for each student there are too many solutions to print whole."""
        return one.answer if copy.number else one.solution


def exam_versions(paper: Paper, exam: Exam) -> list[list[ProblemRef]]:
    """Adding a version leaves the earlier ones as they were."""
    supplies: dict[tuple[str, int], Iterator[ProblemId]] = {}

    def next_of(item: Item) -> ProblemRef:
        if not isinstance(item, Generated):
            return ProblemRef(item)
        kind = item.kind, item.level
        return ProblemRef(
            item, next(supplies.setdefault(kind, cycle(variants(exam.seed, "exam", *kind)))).seed
        )

    return [[*map(next_of, paper.items)] for _ in range(exam.versions)]


def booklet(
    paper: Paper, assignment: Assignment, students: Mapping[str, tuple[str, str]], lang: str
) -> Booklet:
    """`students` has each one's number as it is spelt, and name. Only a personal set uses them."""

    def printed(refs: list[ProblemRef]) -> list[Printed]:
        return [Printed(pose(ref), lang) for ref in refs]

    if paper.exam:
        versions = zip(exam_versions(paper, paper.exam), ascii_uppercase, strict=False)
        copies = [Copy(printed(refs), letter) for refs, letter in versions]
        for place, one in enumerate(copies[0].problems):
            if one.needs_the_app:
                raise RefusedError("exam_sliders", line=place + 1)
    elif not assignment.personal:
        copies = [Copy(printed(assignment.refs("")))]
    elif 0 < len(students) * len(paper.items) <= MAX_PRINTED:
        copies = [Copy(printed(assignment.refs(student)), "", *who) for student, who in students.items()]
    else:
        raise RefusedError("sheet_long" if students else "roll_empty")
    return Booklet(Text(lang, "paper"), paper, copies)
