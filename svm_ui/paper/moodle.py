"""Problems as Moodle XML. docs/homework.md says how they are marked there."""

import base64
import html
import math
import re
from collections.abc import Iterator
from decimal import ROUND_DOWN, ROUND_HALF_DOWN, ROUND_HALF_UP, Decimal
from itertools import islice

from svm_core.exercises.catalogue import ProblemId, make
from svm_core.exercises.marking import Choice, Essay, Multipliers, Numbers, Part
from svm_core.exercises.notation import say
from svm_core.exercises.rounding import CARRIED, read
from svm_ui.exercises.codes import ProblemRef
from svm_ui.exercises.items import Generated, Item, Own, Paper
from svm_ui.exercises.own import as_plain
from svm_ui.exercises.posed import pose
from svm_ui.exercises.typeset import Typesetter
from svm_ui.exercises.views import solution_of
from svm_ui.paper.passages import for_moodle, printable
from svm_ui.paper.problems import Printed, variants
from svm_ui.server.endpoints import Message
from svm_ui.text import Text

MAX_VARIANTS = 50
OWN_WAYS = ("numbers", "choice", "open")
# In characters: a box, whatever its answer, and the name of a teacher's question.
BOX, NAME = 12, 60


def _fits(item: Item) -> bool:
    """Whether Moodle can mark it: it has one answer, and none that is given on the plot."""
    if isinstance(item, Own):
        return item.how in OWN_WAYS
    problem = make(ProblemId(item.kind, item.level, 0))
    many = any(isinstance(part, Multipliers) and part.other != part.answer for part in problem.parts)
    return not problem.task and not many


def _escaped(text: str) -> str:
    """Inside a gap, Moodle decodes entities once, and cuts at any ~, and at a # or } with no backslash."""
    return html.escape(text, quote=False).replace("~", "∼").replace("#", r"\#").replace("}", r"\}")


def _near(value: float) -> str:
    """Six digits are never longer than a `BOX`."""
    return f"{value + 0.0:.6g}:{abs(value) * CARRIED / (1 - CARRIED):.3g}"


def _roundings(truth: float) -> list[str]:
    """The short decimals that our marking takes, and that are beyond the tolerance."""
    exact, found = Decimal(f"{truth:.12g}"), set()
    for places in range(1, 9):
        for way in (ROUND_HALF_UP, ROUND_HALF_DOWN, ROUND_DOWN):
            short = exact.quantize(Decimal(10) ** -places, way)
            if abs(float(short) - truth) > CARRIED * abs(truth) and read(f"{short:f}").means(truth):
                found.add(f"{short.normalize():f}")
    return sorted(found)


def _gaps(part: Numbers, weight: int, write: Typesetter) -> Iterator[str]:
    for symbol, answer in zip(part.symbols, map(float, part.answer), strict=True):
        ways = [f"={_near(answer)}", *(f"={text}:0" for text in _roundings(answer))]
        # Moodle marks each box on its own, so it can name a mistake only where one box shows it.
        for name, (value, *others) in part.mistakes.items():
            if not others and not math.isclose(float(value), answer, rel_tol=0.1, abs_tol=1e-9):
                # MathJax does not reach the pop-up that shows it.
                diagnosis = re.sub("</?span[^>]*>", "", write(say(f"diagnosis.{name}")))
                ways.append(f"{_near(float(value))}#{_escaped(diagnosis)}")
        # A box is as wide as its longest alternative, once Moodle has stripped any zeros that pad it.
        ways.append(f"{'9' * BOX}:0")
        gap = f"{weight // len(part.answer)}:NUMERICAL:{'~'.join(ways)}"
        yield f"{for_moodle(write.symbol(symbol))} = {{{gap}}}"


def _line(part: Numbers | Choice, weight: int, write: Typesetter) -> str:
    if isinstance(part, Numbers):
        return " ".join(_gaps(part, weight, write))
    options = (
        "=" * (k in part.answer) + _escaped(for_moodle(write(one))) for k, one in enumerate(part.options)
    )
    kind = "MULTIRESPONSE_H" if part.many else "MULTICHOICE_H"
    return f"{for_moodle(write(part.prompt))}: {{{weight}:{kind}:{'~'.join(options)}}}"


def _element(tag: str, text: str, inner: str = "", **attributes: str) -> str:
    """Outside CDATA, Moodle's parser drops the spaces between two entities or accented letters."""
    said = "".join(f' {name}="{value}"' for name, value in attributes.items())
    whole = printable(text).replace("]]>", "]]]]><![CDATA[>")
    return f"<{tag}{said}><text><![CDATA[{whole}]]></text>{inner}</{tag}>"


def _question(name: str, one: Printed) -> str:
    t, write = Text(one.lang, "paper"), Typesetter(one.lang, on_paper=True)
    problem, item = one.posed.problem, one.posed.ref.item
    body, file, solution = for_moodle(one.statement), "", for_moodle(solution_of(problem, write))
    if svg := printable(one.svg()):
        body += f'<p><img src="@@PLUGINFILE@@/figure.svg" width="320" alt="{t("figure")}"></p>'
        data = base64.b64encode(svg.encode()).decode()
        file = f'<file name="figure.svg" path="/" encoding="base64">{data}</file>'
    first: Part = problem.parts[0]
    own = [f"<defaultgrade>{item.points:g}</defaultgrade>"]
    if isinstance(first, Essay):
        kind = "essay"
        own.append(_element("graderinfo", solution, format="html"))
    elif isinstance(first, Choice) and isinstance(item, Own):
        kind = "multichoice"
        own.append("<single>true</single><shuffleanswers>false</shuffleanswers>")
        for k, option in enumerate(map(write, first.options)):
            own.append(
                _element("answer", for_moodle(option), fraction=str(100 * (k in first.answer)), format="html")
            )
    else:
        kind, own, parts = "cloze", [], [part for part in problem.parts if not isinstance(part, Essay)]
        # Each line counts the same, as in our own marking, and Moodle's weights are whole numbers.
        weight = math.lcm(*(len(part.answer) for part in parts if isinstance(part, Numbers)))
        body += "".join(f"<div>{_line(part, weight, write)}</div>" for part in parts)
        body += f"<p><small>{t('moodle.rules')}</small></p>" * any(
            isinstance(part, Numbers) for part in parts
        )
    hint = _element("hint", for_moodle(write.paragraphs(problem.text, ".hint")), format="html")
    elements = [
        _element("name", name),
        _element("questiontext", body, file, format="html"),
        _element("generalfeedback", solution, format="html"),
        *own,
        *[hint] * (kind != "essay"),
    ]
    return "\n".join([f'<question type="{kind}">', *elements, "</question>"])


def _category(*names: str) -> str:
    path = "/".join(["$course$/top/SVM Lab", *names])
    return f'<question type="category">{_element("category", path)}</question>'


class Bank(Message, frozen=True):
    """`left_out` has the places in the set of what Moodle cannot mark."""

    text: str
    count: int
    left_out: list[int]


def bank(paper: Paper, most: int, lang: str) -> Bank:
    """A category for each kind and level, from which a quiz draws at random, and one of own questions."""
    t, fit = Text(lang, "paper"), [item for item in paper.items if _fits(item)]
    categories: dict[str, list[str]] = {}
    for kind, level in dict.fromkeys((item.kind, item.level) for item in fit if isinstance(item, Generated)):
        for name in islice(variants(paper.seed, "moodle variant", kind, level), most):
            one = Printed(pose(ProblemRef(Generated(kind, level, 1), name.seed)), lang)
            category = _category(one.title, t("moodle.level", level=level))
            categories.setdefault(category, []).append(_question(f"{one.title} ({name.code})", one))
    for own in (item for item in fit if isinstance(item, Own)):
        # Moodle strips a name of whatever looks like a tag.
        title = as_plain(own.text, own.markdown)[:NAME].replace("<", "‹")
        question = _question(title, Printed(pose(ProblemRef(own)), lang))
        categories.setdefault(_category(t("moodle.own")), []).append(question)
    lines = [line for category, questions in categories.items() for line in (category, *questions)]
    text = "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', "<quiz>", *lines, "</quiz>", ""])
    return Bank(
        text, len(lines) - len(categories), [k for k, item in enumerate(paper.items) if item not in fit]
    )
