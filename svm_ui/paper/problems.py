"""One problem on paper, as HTML: what it asks, where the answer goes, and its key."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from string import ascii_lowercase

from svm_core.exercises.catalogue import ProblemId, drawn, make
from svm_core.exercises.marking import Choice, Drawn, Essay, Multipliers, Numbers, Part
from svm_core.exercises.notation import Rounded
from svm_core.numerics.pacing import checkpoint
from svm_ui.exercises.items import Own
from svm_ui.exercises.posed import Posed
from svm_ui.exercises.typeset import Typesetter
from svm_ui.exercises.views import solution_of, title_of
from svm_ui.paper.drawing import Drawing, as_svg, as_tikz, drawing
from svm_ui.paper.passages import as_latex
from svm_ui.text import Text

# After so many repeats in a row, a kind is taken to have no more problems.
MAX_REPEATS = 60
# Room to write in, in millimetres: for each line of the solution, and in all.
LINE, LEAST_ROOM, MOST_ROOM = 8, 32, 72
# Of a model solution. Handwriting takes about twice the room of print.
CHARACTERS_A_LINE = 45
GAP = " &emsp; "


def variants(seed: int, whose: str, kind: str, level: int) -> Iterator[ProblemId]:
    """Problems of one kind and level, of which no two are alike."""
    seen, repeats = set(), 0
    for copy in count():
        checkpoint()
        name = drawn(seed, whose, kind, level, copy)
        problem, write = make(name), Typesetter("en")
        options = [write(list(part.options)) for part in problem.parts if isinstance(part, Choice)]
        points = sorted(problem.task.start.points) if problem.task else []
        looks = repr((write.paragraphs(problem.text, ".statement"), options, points))
        repeats = repeats + 1 if looks in seen else 0
        if repeats > MAX_REPEATS:
            return
        if not repeats:
            seen.add(looks)
            yield name


@dataclass(frozen=True)
class Printed:
    posed: Posed
    lang: str

    @property
    def _t(self) -> Text:
        return Text(self.lang, "paper")

    @property
    def _write(self) -> Typesetter:
        return Typesetter(self.lang, on_paper=True)

    @property
    def title(self) -> str:
        return title_of(self.posed.problem, self._write)

    @property
    def needs_the_app(self) -> bool:
        task = self.posed.problem.task
        return bool(task and task.tool == "sliders")

    @property
    def is_essay(self) -> bool:
        return self.posed.problem.parts == (Essay(),)

    @property
    def _is_own_choice(self) -> bool:
        return isinstance(self.posed.ref.item, Own) and self.posed.ref.item.how == "choice"

    @property
    def is_drawn_on(self) -> bool:
        problem = self.posed.problem
        return not self.needs_the_app and all(isinstance(part, Drawn) for part in problem.parts)

    def figure(self, *, solved: bool = False) -> Drawing | None:
        checkpoint()
        return drawing(self.posed, self.lang, solved=solved)

    def svg(self, *, solved: bool = False) -> str:
        figure = self.figure(solved=solved)
        return as_svg(figure, self._t("figure")) if figure else ""

    @property
    def statement(self) -> str:
        problem = self.posed.problem
        key = f"<div>{self._t('svm_drawn')}</div>" if problem.figure and self.posed.scene.points else ""
        return self._write.paragraphs(problem.text, ".statement") + key

    def _blanks(self, part: Numbers | Choice) -> Iterator[str]:
        write = self._write
        if isinstance(part, Numbers):
            yield GAP.join(_whole(f'{write.symbol(name)} = <i class="blank"></i>') for name in part.symbols)
            return
        if self._is_own_choice:
            yield from (
                f'<i class="tick"></i>{ascii_lowercase[k]}) {write(one)}'
                for k, one in enumerate(part.options)
            )
        else:
            options = [f'<i class="tick"></i>{write(option)}' for option in part.options]
            yield GAP.join([f"{write(part.prompt)}:", *map(_whole, options)])

    @property
    def blanks(self) -> str:
        problem = self.posed.problem
        parts = [p for p in problem.parts if isinstance(p, Numbers | Choice) and not isinstance(p, Drawn)]
        lines = [line for part in parts for line in self._blanks(part)]
        lines += [self._t("in_app" if self.needs_the_app else "on_figure")] if problem.task else []
        return "".join(f'<div class="line">{line}</div>' for line in lines)

    def _answer(self, part: Part) -> Iterator[str]:
        write = self._write
        if isinstance(part, Choice) and self._is_own_choice:
            yield from (f"{ascii_lowercase[k]}) {write(part.options[k])}" for k in part.answer)
        elif isinstance(part, Choice):
            yield f"{write(part.prompt)}: <b>{write([part.options[k] for k in sorted(part.answer)])}</b>"
        elif isinstance(part, Numbers):
            for symbol, x in zip(part.symbols, part.answer, strict=True):
                yield _whole(f"{write.symbol(symbol)} = {write(Rounded(x))}")
        if isinstance(part, Multipliers) and part.other != part.answer:
            yield self._t("other_alpha", alpha=write(part.other))

    @property
    def results(self) -> str:
        """On one line. It is "" for what is drawn or written."""
        parts = (part for part in self.posed.parts if not isinstance(part, Drawn))
        return f";{GAP}".join(one for part in parts for one in self._answer(part))

    @property
    def _key_line(self) -> str:
        """A teacher's question has its results in its solution, and a task has none."""
        if isinstance(self.posed.ref.item, Own) or not self.posed.parts:
            return ""
        return f'<div class="line key">{self.results}</div>'

    @property
    def answer(self) -> str:
        """The results alone, or the solution where that is all there is to it."""
        return self._key_line or self.solution

    @property
    def solution(self) -> str:
        return self._key_line + solution_of(self.posed.problem, self._write)

    @property
    def room(self) -> int:
        """For the working, in millimetres. A choice or a drawing needs none."""
        problem, item = self.posed.problem, self.posed.ref.item
        if isinstance(item, Own) and item.how == "open":
            lines = 2 + math.ceil(len(item.key.explanation if item.key else "") / CHARACTERS_A_LINE)
        elif problem.task or (isinstance(item, Own) and item.how != "numbers"):
            return 0
        else:
            worked = solution_of(problem, self._write)
            lines = worked.count("<div>") + worked.count("<tr>")
        return min(max(LINE * lines, LEAST_ROOM), MOST_ROOM)

    @property
    def with_answer(self) -> str:
        """For a teacher's screen."""
        words = f'{self.statement}{self.blanks * self._is_own_choice}<div class="answer">{self.answer}</div>'
        return f"<article><div>{words}</div>{self.svg()}</article>"

    def latex(self, *, solved: bool) -> str:
        """The problem, or its solution, to paste into a document."""
        figure = self.figure(solved=solved)
        packages = "amsmath, amssymb" + ", tikz" * bool(figure)
        text = as_latex(self.solution if solved else self.statement + self.blanks)
        picture = f"\n\n\\begin{{center}}\n{as_tikz(figure)}\n\\end{{center}}" if figure else ""
        return f"% \\usepackage{{{packages}}}\n{text}{picture}\n"


def _whole(text: str) -> str:
    return f'<span class="svm-whole">{text}</span>'
