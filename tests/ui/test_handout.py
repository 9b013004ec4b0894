"""What the handout says, before the browser has drawn its figures."""

import re

import pytest

from svm_ui.course.catalogue import edition
from svm_ui.course.lesson import RECAP
from svm_ui.course.page import step_words
from svm_ui.course.questions import QUIZ, check_question, prediction
from svm_ui.handout.asks import AskChapter
from svm_ui.menu import LESSONS
from svm_ui.scene import links, preset_scene
from tests.homework import papers
from tests.server.asking import ask

BASE = "https://example.org/svm/"


def chapters(lecture=None, lang="pt", only=None):
    plan = ask("handout.plan", lecture=lecture, base=BASE, lang=lang)
    wanted = [one for one in plan["chapters"] if not only or one.get("lesson") == only]
    return [ask("handout.chapter", **one) if one["type"] == "wanted" else one for one in wanted]


def text_of(lecture):
    return "".join(one["html"] for one in chapters(lecture))


@pytest.mark.parametrize("name", LESSONS)
def test_a_chapter_has_every_steps_words_prediction_figures_and_link(name):
    lang = "pt" if len(name) % 2 else "en"
    lesson, (chapter,) = edition(name, lang), chapters(lang=lang, only=name)
    html = chapter["html"].replace(f'href="{BASE}', 'href="')
    for step in (step for step in lesson.steps.values() if step.name != RECAP):
        words, guess = step_words(lesson, step), prediction(lesson, step)
        said = [words.title, words.explain, words.formula, words.takeaway, words.shown]
        said += [text for _, text in words.folds] + [f'href="{name}?part={step.name}&amp;lang={lang}"']
        said += [guess.question, guess.because, *(one.text for one in guess.options)] if guess else []
        assert [text for text in said if text not in html] == [], step.name
        scenes = [one["reply"]["extra"]["screen"] for one in chapter["portraits"] if one["part"] == step.name]
        assert len(scenes) > bool(step.goals) or step.name == "exercise", step.name
    predictions = sum(bool(prediction(lesson, step)) for step in lesson.lesson.steps)
    assert len(re.findall(r"<b>(?:Resposta|Answer): [a-c]\. ", html)) == predictions
    folded = "".join(re.findall("<details>.*?</details>", html, re.S))
    for quiz in lesson.text.names_in(QUIZ):
        assert all(option.why in folded for option in check_question(lesson, QUIZ, quiz).options)
    assert {int(k) for k in re.findall(r"<!--picture (\d+) plot", html)} == {
        *range(len(chapter["portraits"]))
    }


def test_the_figures_are_the_start_and_the_end_of_the_demonstration():
    first, last = (chapter := chapters({"stops": ["margin.scale"]})[1])["portraits"]
    # The canonical scale of that step's line is at k = 1/2.
    assert (first["scene"]["values"]["k"] != 0.5, last["scene"]["values"]["k"]) == (True, 0.5)
    assert "</span> = 0,5</p>" in chapter["html"]


def test_a_route_has_the_teachers_slides_and_words_in_order_and_never_the_notes():
    scene = links.encode(preset_scene("moons"))
    wordings = {
        "slide.a": {"title": "Meu <b>$x$", "text": "**Texto** do slide", "scene": scene, "note": "SEGREDO"},
        "margin.scale": {"question": "Minha pergunta?", "sentence": "Minha *frase*.", "note": "SEGREDO"},
        "slide.end": {"link": "moodle.ufpe.br/x"},
    }
    stops = ["slide.a", "margin.scale", "margin.scale.proof", "dual.sum.proof", "your_data", "slide.end"]
    lecture = {"stops": stops, "title": "<i>Aula", "wordings": wordings}
    html = text_of(lecture).partition("</header>")[2]
    marks = [
        "Meu &lt;b&gt;",
        "<strong>Texto</strong>",
        "Minha pergunta?",
        "Minha <em>frase</em>.",
        "O dual",
        "https://moodle.ufpe.br/x",
    ]
    assert sorted(marks, key=html.index) == marks
    assert (html.count("Por que a largura é"), "Elas se afastam" in html) == (1, False)
    assert "<i>Aula" not in text_of(lecture)
    assert not re.search(
        "SEGREDO", text_of(lecture) + str(ask("handout.plan", lecture=lecture, base=BASE, lang="pt"))
    )
    assert 'id="margin"' in html


def test_a_teachers_questions_come_folded_unless_they_are_graded():
    question = papers.own("choice", text="Qual?", options=["a", "b"], explanation="Porque sim.")
    for graded in (False, True):
        code, release = papers.links(papers.draft(question, graded=graded))
        html = text_of({"stops": ["activity"], "activity": release or code})
        assert ("Qual?" in html, "Porque sim." in html, code in html) == (not graded, not graded, True)


def test_a_stop_that_the_course_lacks_is_named_and_a_chapter_waits_behind_every_gesture():
    reply = ask("handout.plan", lecture={"stops": ["margin.gone"]}, base=BASE, lang="en")
    assert reply == {"error": "unknown_stop", "text": "margin.gone"}
    assert AskChapter(0, "margin", ["scale"], [], {}, BASE, "en").can_wait


def test_paper_does_not_invite_to_drag_the_worked_examples_points():
    html = "".join(one["html"] for one in chapters(lang="en", only="example"))
    assert ("Find" in html, "each change gives a new exercise" in html) == (True, False)


def test_a_chart_with_no_caption_is_named_on_paper():
    html = "".join(one["html"] for one in chapters(only="soft_margin"))
    assert "O número de vetores de suporte em função de C" in html
