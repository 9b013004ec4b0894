"""The bank, read and marked by a parser that shares no code with the exporter.

It follows Moodle's question/type/multianswer/questiontype.php: a gap ends at the first } with no backslash,
~ parts its alternatives, # starts feedback, entities are decoded once, and the first numerical match counts.
"""

import base64
import html
import re
from collections import namedtuple
from xml.dom import minidom

import pytest

from svm_core.exercises.catalogue import KINDS, LEVELS, ProblemId, make
from svm_core.exercises.marking import Choice
from svm_core.exercises.rounding import read
from svm_ui.paper.moodle import _escaped
from svm_ui.text.locales import LANGUAGES
from tests.homework.papers import draft, generated, own
from tests.server.asking import ask

Gap = namedtuple("Gap", "weight kind ways")
Way = namedtuple("Way", "right answer feedback")
NUMBER = r"-?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][-+]?\d+)?"


def gaps_of(text):
    def way(source):
        answer, *feedback = re.split(r"(?<!\\)#", source.removeprefix("="), maxsplit=1)
        decoded = (re.sub(r"\\([#}])", r"\1", html.unescape(piece)) for piece in (answer, "".join(feedback)))
        return Way(source.startswith("="), *decoded)

    found = re.findall(r"\{(\d+):([A-Z_]+):(.+?)(?<!\\)\}", text, re.S)
    return [Gap(int(weight), kind, [*map(way, body.split("~"))]) for weight, kind, body in found]


def match(gap, typed):
    for way in gap.ways:
        value, tolerance = map(float, re.fullmatch(f"({NUMBER}):({NUMBER})", way.answer).groups())
        if abs(float(typed) - value) <= tolerance + 1e-14 * max(1, abs(value)):
            return way
    return Way(False, "", "")


def width_of(gap):
    """Moodle keeps each alternative as PHP writes its number, and makes the box as wide as the longest."""
    return max(len(f"{float(way.answer.split(':')[0]):.14g}") for way in gap.ways)


def text_of(node, tag):
    text = node.getElementsByTagName(tag)[0].getElementsByTagName("text")[0]
    return "".join(section.data for section in text.childNodes)


def questions(lang, *items, variants=4):
    reply = ask("homework.moodle", draft=draft(*items), lang=lang, variants=variants)
    nodes = minidom.parseString(reply["text"].encode()).getElementsByTagName("question")
    return reply, *(
        [node for node in nodes if node.getAttribute("type") == kind] for kind in ("cloze", "category")
    )


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("level", LEVELS)
def test_every_right_answer_scores_in_full_and_decimals_are_marked_as_we_mark_them(lang, level):
    every = [generated(kind, level) for kind in KINDS]
    reply, clozes, categories = questions(lang, *every, own("line"))
    left_out = [*(["alpha"] if level == 3 else []), "widen", "prune", "overfit"]
    assert reply["leftOut"] == [*map(KINDS.index, left_out), len(KINDS)]
    kept = len(KINDS) - len(left_out)
    assert (len(categories), len(clozes), reply["count"]) == (kept, 4 * kept, 4 * kept)
    assert reply["text"].count("<text>") == reply["text"].count("<text><![CDATA[")
    assert {text_of(node, "category").count("/") for node in categories} == {4}
    for node in clozes:
        problem = make(ProblemId.read(re.search(r"\((.*)\)$", text_of(node, "name"))[1]))
        text = text_of(node, "questiontext")
        gaps, weights = iter(gaps_of(text)), set()
        for part in problem.parts:
            own_gaps = [next(gaps) for _ in ([0] if isinstance(part, Choice) else part.answer)]
            weights.add(sum(gap.weight for gap in own_gaps))
            if isinstance(part, Choice):
                assert own_gaps[0].kind == ("MULTIRESPONSE_H" if part.many else "MULTICHOICE_H")
                assert [way.right for way in own_gaps[0].ways] == [
                    k in part.answer for k in range(len(part.options))
                ]
                continue
            assert {width_of(gap) for gap in own_gaps} == {12}
            for gap, truth in zip(own_gaps, map(float, part.answer), strict=True):
                near = [
                    f"{truth + step:.{places}f}"
                    for places in (1, 2, 3, 6)
                    for step in (-0.1, -0.01, 0, 0.01, 0.1)
                ]
                for typed in near:
                    # Moodle sees only a value, so 2.10 is as good as 2.1.
                    spellings = [f"{float(typed):.{places}f}" for places in range(1, 7)]
                    ours = any(read(one).means(truth) for one in spellings if float(one) == float(typed))
                    on_the_rim = abs(abs(float(typed) - truth) - 0.005 * abs(truth)) < 1e-4 * abs(truth)
                    assert match(gap, typed).right == ours or on_the_rim, (truth, typed)
        assert (next(gaps, None), len(weights)) == (None, 1)
        # Moodle's cleaner would take a style away, and MathJax would miss a bracket.
        for html_text in (text, text_of(node, "generalfeedback"), text_of(node, "hint")):
            assert not re.search("svm-|style=", html_text)
            assert html_text.count(r"\(") == html_text.count(r"\)")
        files = node.getElementsByTagName("file")
        assert len(files) == text.count("@@PLUGINFILE@@/figure.svg") == bool(problem.figure)
        for file in files:
            root = minidom.parseString(base64.b64decode(file.firstChild.data)).documentElement
            assert root.namespaceURI == "http://www.w3.org/2000/svg"


def test_a_typical_mistake_gets_its_diagnosis():
    _, (node,), _ = questions("en", generated("solve"), variants=1)
    margin = make(ProblemId.read(re.search(r"\((.*)\)$", text_of(node, "name"))[1])).parts[1].answer[0]
    way = match(gaps_of(text_of(node, "questiontext"))[3], float(margin) / 2)
    assert (way.right, "to one edge" in way.feedback) == (False, True)


def test_text_inside_a_gap_cannot_end_it():
    (gap,) = gaps_of("{1:MULTICHOICE_H:=" + _escaped("a}#b &lt; <i>c</i>") + "~" + _escaped("d~e") + "}")
    assert [way.answer for way in gap.ways] == ["a}#b &lt; <i>c</i>", "d∼e"]


def test_a_fraction_is_tex_and_the_question_asks_for_a_decimal_point():
    _, (node,), _ = questions("pt", generated("solve", 3), variants=1)
    assert re.search(r"\\frac\{\d+\}\{\d+\}", text_of(node, "generalfeedback"))
    assert "com ponto, como em 1.25" in text_of(node, "questiontext")


@pytest.mark.parametrize("kind", ["multiclass", "kernel", "lagrangian"])
def test_no_variant_repeats_another(kind):
    reply, clozes, _ = questions("en", generated(kind), variants=50)
    assert len({text_of(node, "questiontext") for node in clozes}) == len(clozes) == reply["count"]


def test_a_teachers_numbers_choice_and_open_question_go_too_and_their_words_open_no_gap():
    words = "**Ache** $\\frac{2}{\\|w\\|}$ {1:NUMERICAL:=1} {#1} ]]> \x02"
    items = [
        own("numbers", text=words, quantities=["M"]),
        own("choice", text=words, options=["=a~b", "$\\frac{1}{2}$"], option=1, shown=True, points=2),
        own("open", text=words, explanation="Pois *sim*."),
        own("support"),
    ]
    reply, (numbers,), _ = questions("pt", *items)
    *_, choice, essay = minidom.parseString(reply["text"].encode()).getElementsByTagName("question")
    assert (reply["count"], reply["leftOut"]) == (3, [3])
    text = text_of(numbers, "questiontext")
    assert r"<strong>Ache</strong> \(\frac{2}{\|w\|}\) {1:NUMERICAL:=1} {#1} ]]>" in html.unescape(text)
    (gap,) = gaps_of(text)
    # M = 3/√2.
    assert [match(gap, typed).right for typed in ("2.12", "2.2")] == [True, False]
    answers = choice.getElementsByTagName("answer")
    assert [(one.getAttribute("fraction"), one.firstChild.firstChild.data) for one in answers] == [
        ("0", "=a~b"),
        ("100", r"\(\frac{1}{2}\)"),
    ]
    assert (choice.getAttribute("type"), essay.getAttribute("type")) == ("multichoice", "essay")
    assert "Pois <em>sim</em>." in text_of(essay, "graderinfo")
