"""Sheets, exams and their keys, and that a figure on paper is the screen's."""

import math
import re

import pytest

from svm_core.exercises.catalogue import KINDS, LEVELS
from svm_ui.exercises.posed import pose_code
from svm_ui.paper.drawing import SIDE, drawing
from svm_ui.scene import Scene
from svm_ui.text.locales import LANGUAGES
from tests.homework.papers import BASE, check, draft, generated, links, own, problems_of, roll
from tests.server.asking import ask

ON_SCREEN = r"(?i)\b(drag|tap|arraste|toque|alças|handles|small dots|pontos pequenos)\b"


def printed(what, made, lang="en", names=""):
    reply = ask(f"homework.{what}", draft=made, base=BASE + "<b>", roll=roll(names), lang=lang)
    return reply.get("text", reply)


def exam(*items, versions=3, seed=424242):
    return draft(*items, exam={"versions": versions, "seed": seed})


def statements(page):
    """Of each section, with no headings and no room."""
    sections = re.findall("<section.*?</section>", page, re.S)
    return [re.findall("</h2>(?:<div class=.again.>)?(<div>.*?</div>)", one, re.S) for one in sections]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("level", LEVELS)
def test_a_sheet_needs_no_network_and_asks_for_nothing_that_paper_cannot_do(lang, level):
    mine = [own("choice", options=["a", "b"]), own("line"), own("support")]
    every = draft(*(generated(kind, level) for kind in KINDS), *mine, title="<b>")
    for page in (printed("sheet", every, lang), printed("key", every, lang)):
        assert page.count("<article") == len(KINDS) + len(mine)
        assert not re.search(
            r"[\\$`]|<<|<script|<link|url\(|@import|href=|src=\"(?!data:)|exercises<b>|<h1><b>", page
        )
        assert not re.search(ON_SCREEN, page)


def test_every_printed_problem_carries_its_students_number():
    made = draft(generated("alpha"), generated("slack"), personal=True)
    theirs = [
        f"{code} · Student number: {student}"
        for student in ("1", "002")
        for code in problems_of(links(made)[0], student)
    ]
    for what in ("sheet", "key"):
        page = printed(what, made, names="Matricula\r\n1\r\n002;1\n")
        assert re.findall("<small>(.*?)</small>", page) == theirs
    assert printed("sheet", made, names="Matricula\n")["error"] == "roll_empty"
    assert printed("sheet", made, names="\n".join(map(str, range(301))))["error"] == "sheet_long"


def test_an_exam_has_versions_points_and_room_and_nothing_that_leads_to_a_solution():
    items = generated("solve", points=2.5), generated("solve"), own("open", explanation="Model words.")
    page, key = (printed(what, exam(*items), "pt") for what in ("sheet", "key"))
    assert re.findall("<h1>(.*?)</h1>", page) == [f"Prova de SVM · Versão {letter}" for letter in "ABC"]
    assert [page.count(text) for text in ("(2,5 pontos)", "(1 ponto)", "Total: 4,5 pontos.")] == [3, 6, 3]
    assert len(re.findall(r'height: [1-9]\d+mm"', page)) == 6
    assert not re.search(r"<img|example\.org|1-solve|424242|Model words|Gabarito", page)
    assert ("Model words" in key, statements(key)) == (True, statements(page))
    assert (page.count("<h2>Questão 3 (1 ponto)"), key.count("<li>Veja a solução.</li></ol>")) == (3, 3)
    samples = re.findall("<div>Classe .*?</div>", page)
    assert len(set(samples)) == len(samples) == 6
    assert page.startswith(printed("sheet", exam(*items, versions=2), "pt").removesuffix("</body></html>"))


def test_an_exam_is_not_the_practice_set_and_no_link_has_its_seed():
    practice = draft(generated("solve", 3), seed=424242)
    made = exam(generated("solve", 3), versions=1)
    assert statements(printed("sheet", made)) != statements(printed("sheet", practice))
    assert links(made) == links(draft(generated("solve", 3)))


def test_an_exam_refuses_a_problem_that_needs_sliders():
    assert printed("sheet", exam(generated("solve"), generated("overfit"))) == {
        "error": "exam_sliders",
        "line": 2,
    }


def in_data(posed, pixels):
    x1, x2, half = posed.problem.figure.view
    return [(x1 + (2 * x / SIDE - 1) * half, x2 - (2 * y / SIDE - 1) * half) for x, y in pixels]


def seen(posed, look, solved=False):
    """The corners of a kind of line that are in view, or where a straight one crosses the rim."""
    paths = [path for kind, path in drawing(posed, "en", solved=solved).lines if kind == look]
    return in_data(posed, [at for path in paths for at in path])


def test_a_shown_svm_is_printed_and_a_hidden_one_only_in_the_key():
    shown, hidden = (pose_code(check("choice", options=["a", "b"], shown=on)["code"]) for on in (True, False))
    assert (seen(hidden, "boundary"), drawing(hidden, "en").rings) == ([], [])
    for posed, solved in ((shown, False), (hidden, True)):
        # The boundary is x₂ = x₁ − 1/2, and α = (2/9, 2/9, 0, 4/9).
        assert sum(abs(x2 - x1 + 0.5) < 0.01 for x1, x2 in seen(posed, "boundary", solved)) >= 2
        rings = in_data(posed, [at for at, _ in drawing(posed, "en", solved=solved).rings])
        assert [(round(x1), round(x2)) for x1, x2 in rings] == [(1, 2), (2, 3), (3, 1)]


def test_a_curved_boundary_is_printed_as_a_curve():
    # With K = (xᵀz + 1)², the boundary between the centre and four points at distance 2 has the radius √2.
    ring = Scene(
        ((0, 0, 1), (2, 0, -1), (-2, 0, -1), (0, 2, -1), (0, -2, -1)),
        kernel="polynomial",
        gamma=1.0,
        r=1.0,
        degree=2,
    )
    corners = seen(pose_code(check("open", ring, shown=True, explanation="a")["code"]), "boundary")
    assert len(corners) > 20
    assert [math.hypot(*at) for at in corners] == pytest.approx([math.sqrt(2)] * len(corners), abs=0.01)
