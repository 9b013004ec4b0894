"""What holds for every step. `-k margin` runs one lesson's."""

import random
import re
from dataclasses import replace

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from svm_core.exercises.catalogue import KINDS
from svm_ui.course.answering import screen_of
from svm_ui.course.catalogue import edition, editions
from svm_ui.course.glossary import glossary
from svm_ui.course.lesson import RECAP
from svm_ui.course.page import lesson_setup
from svm_ui.course.questions import QUIZ, REVIEW, check_question, prediction
from svm_ui.course.slides import MAX_READOUTS, on_slide, proof_lines, readouts
from svm_ui.menu import LESSONS
from svm_ui.text import PLACEHOLDER, labels
from svm_ui.text.locales import LANGUAGES
from svm_ui.view import (
    Add,
    Answer,
    Drag,
    Erase,
    Items,
    Pick,
    Player,
    Points,
    Press,
    Pull,
    Slide,
    Slider,
    Turn,
)
from tests.lessons.student import Student
from tests.server.asking import ask

STOPS = [f"{name}.{part}" for name, lesson in editions("en").items() for part in lesson.steps]
TASKS = [stop for stop in STOPS if Student(stop).step.goals]
every_lesson = pytest.mark.parametrize("name", LESSONS)
every_step = pytest.mark.parametrize("stop", STOPS)
every_task = pytest.mark.parametrize("stop", TASKS)
# What is left of a placeholder, a formula or a value that was not written out.
DEBRIS = re.compile(r"<<|\bnan\b|\$|\\\\[a-z]{3,}|\*\*")


def predicted(stop):
    """A student who is ready for the task: where it begins with a prediction, one who has made it."""
    student = Student(stop)
    return student.does(Answer("guess", "0")) if "guess" in student.step.quizzes else student


def possible_moves(student, chance):
    """One move of each kind that the step's controls allow."""
    view, scene = student.view, student.state.scene
    x1, x2, half = scene.view
    place = tuple(round(centre + chance.uniform(-half, half), 1) for centre in (x1, x2))
    moves = [Press(option.name) for option in view.options() if not option.disabled]
    for block in view.blocks():
        if isinstance(block, Slider | Player) and len(block.stops):
            moves.append(Slide(block.name, chance.choice(list(block.stops))))
    if scene.points:
        i = chance.randrange(len(scene.points))
        moves += [Pick(i), *([] if view.fixed else [Drag(i, place)])]
        moves += [Erase(i)] * (student.step.tools and not view.fixed)
    if student.step.tools and not view.fixed:
        moves.append(Add(place, chance.choice(list(student.step.classes))))
    return moves


@every_task
def test_its_show_reaches_every_goal_and_ends_on_the_closing_words(stop):
    student = Student(stop)
    assert student.screen.task.met == []
    student.does(*student.step.show)
    assert (student.reached, student.line) == (set(student.step.goals), "done")


@every_task
def test_the_closing_words_go_when_the_task_is_undone(stop):
    student = predicted(stop)
    moves = [move for move in student.step.show if not isinstance(move, Answer)]
    start = student.state.scene
    if student.does(*moves).state.scene != start:
        for _ in moves:
            student.undoes()
        assert (student.screen.task.met, student.line != "done") == ([], True)


@every_task
def test_a_tap_reaches_no_goal_unless_tapping_is_the_task(stop):
    if not any(isinstance(move, Pick) for move in Student(stop).step.show):
        for i in range(min(len(Student(stop).state.scene.points), 14)):
            assert predicted(stop).does(Pick(i)).reached == set()


@every_task
def test_the_opposite_of_its_first_move_does_not_reach_what_that_move_does(stop):
    student = predicted(stop)
    scene, (move, *_) = (
        student.state.scene,
        [m for m in student.step.show if not isinstance(m, Answer)] or [None],
    )
    x1, x2, half = scene.view
    if isinstance(move, Drag):
        ends = zip(scene.points[move.point][:2], move.to, (x1, x2), strict=True)
        opposite = Drag(move.point, tuple(min(max(2 * a - b, c - half), c + half) for a, b, c in ends))
    elif isinstance(move, Slide):
        (control,) = (block for block in student.view.blocks() if getattr(block, "name", "") == move.name)
        now = {**msgspec.structs.asdict(scene), **scene.values}[move.name]
        rising = (move.to or 1e99 * (move.to is None)) > (1e99 if now is None else now)
        opposite = Slide(move.name, control.stops[0 if rising else -1])
    else:
        return
    assert not (predicted(stop).does(move).reached & student.does(opposite).reached)


@every_task
def test_a_control_that_its_show_leaves_alone_does_not_do_the_task(stop):
    """Those that bring other points may, by chance."""
    show = Student(stop).step.show
    used = {move.name for move in show if isinstance(move, Slide)}
    used |= {move.name.partition("=")[0] for move in show if isinstance(move, Press)}
    used |= {name for move in show if isinstance(move, Pull) for name in move.sets}
    used |= {"yaw", "pitch"} if any(isinstance(move, Turn) for move in show) else set()
    view = predicted(stop).view
    moves = [Press(o.name) for o in view.options() if not o.disabled and "points" not in o.sets]
    moves += [Slide(b.name, b.stops[k]) for b in view.blocks() if isinstance(b, Slider) for k in (0, -1)]
    for move in moves:
        if move.name.partition("=")[0] not in used:
            student = predicted(stop).does(move)
            assert student.reached != set(student.step.goals), move


@every_step
def test_any_moves_give_a_view_in_both_languages(stop):
    for lang in LANGUAGES:
        chance, student = random.Random(stop + lang), Student(stop, lang)
        student.does(*student.step.show[: chance.randrange(2)] if lang == "pt" else student.step.show)
        for _ in range(10):
            assert not DEBRIS.findall(words(student))
            student.does(*chance.sample(moves := possible_moves(student, chance), min(1, len(moves))))


def words(student):
    """All that the screen says, with its formulas as a screen reader has them."""
    text = msgspec.json.encode(student.screen).decode()
    return re.sub(r'<(span|div) class=\\"math \w+\\" data-plain=\\"(.*?)\\">.*?</\1>', r"\2", text)


@every_step
@pytest.mark.parametrize(
    "points", [(), ((0, 0, 1),), ((0, 0, 1), (0, 0, -1)), ((0, 0, 1), (2, 0, 1), (1, 0, -1))]
)
def test_a_scene_with_no_svm_gives_a_view(stop, points):
    student = predicted(stop)
    if student.step.tools and Points() in student.view.marks:
        labels_ = list(student.step.classes)
        own = tuple((x1, x2, y if y in labels_ else labels_[0]) for x1, x2, y in points)
        assert Student(stop, scene=student.state.scene.but(points=own)).screen.task is not None


def patched(base, difference):
    """As the browser applies a frame."""
    if isinstance(difference, list):
        return difference[0]
    parts = {
        key: patched(base[int(key) if isinstance(base, list) else key], part)
        for key, part in difference.items()
    }
    return (
        [parts.get(str(k), part) for k, part in enumerate(base)] if isinstance(base, list) else base | parts
    )


@every_step
def test_the_server_answers_its_opening_scene_and_each_frame_is_the_view_at_that_stop(stop):
    student = predicted(stop)
    (lesson, part), scene = stop.split("."), student.state.scene
    first = ask("step", lesson=lesson, part=part, scene=scene)
    assert (first["answer"] or {}).get("status") == ("solved" if student.step.solves else None)
    whole = ask("step", lesson=lesson, part=part, scene=scene, whole=True)["extra"]
    assert not whole["partial"]
    # On a slow phone, a second's worth.
    assert len(msgspec.json.encode(whole)) < 250_000
    for name, frames in whole["frames"].items():
        last = Student(stop, scene=scene).does(Slide(name, frames["stops"][-1])).state
        earlier = {"earlier": last.earlier} if last.earlier else {}
        direct = ask("step", lesson=lesson, part=part, scene=last.scene, whole=True, **earlier)["extra"]
        assert patched(whole["screen"], frames["differences"][-1]) == direct["screen"]
    poses = ask("step.show", lesson=lesson, part=part, scene=scene)["poses"]
    assert poses[-1]["reached"] == sorted(student.step.goals)


@every_lesson
def test_both_languages_have_the_same_keys_and_placeholders(name):
    pt, en = (
        {key: set(PLACEHOLDER.findall(text)) for key, text in edition(name, lang).text.entries.items()}
        for lang in LANGUAGES
    )
    assert pt == en


@every_lesson
@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_step_has_a_short_explanation_and_advice_for_the_teacher(name, lang):
    lesson = edition(name, lang)
    assert lesson.text.lang == lang
    assert "<<" not in lesson_setup(name, lang).partition('"steps"')[2]
    for part in set(lesson.steps) - {RECAP}:
        assert 0 < len(re.sub(r"\\\w+|\(#\w+\)|[$*{}\[\]_^\n]", "", lesson.text.get("explain", part))) < 300
        assert "expect" in lesson.text.under(part)
        assert {"ask", "question"} & lesson.text.under(part).keys()
    text = "".join(lesson.text.entries.values())
    assert set(re.findall(r"\]\(#(\w+)\)", text)) <= set(glossary(lang))
    assert not re.search(r"\\phi\b|ϕ", text)


@every_lesson
def test_a_lesson_has_check_questions_and_exercises(name):
    lesson = edition(name, "pt")
    recap = lesson.steps[RECAP]
    assert len(recap.quizzes) in {2, 3}
    names = [(group, quiz) for group in (QUIZ, REVIEW) for quiz in lesson.text.names_in(group)]
    assert len({quiz for _, quiz in names}) == len(names)
    for group, quiz in names:
        assert f"{group}.{quiz}.step" in lesson.text.entries
        options = check_question(lesson, group, quiz).options
        assert sorted(option.name for option in options) == ["right", "wrong1", "wrong2"]
        assert len({option.why for option in options}) == len({option.text for option in options}) == 3
    assert set() < set(lesson.lesson.exercises) <= set(KINDS)


@every_lesson
def test_on_a_projector_no_place_has_the_right_option_twice_in_a_recap(name):
    lesson = edition(name, "en")
    questions = [check_question(lesson, QUIZ, quiz) for quiz in lesson.text.names_in(QUIZ)]
    assert [one.options[one.right].name for one in questions] == ["right"] * len(questions)
    assert len({one.right for one in questions}) == len(questions)


@every_lesson
def test_a_recap_shows_its_conclusions_only_after_the_last_answer(name):
    student = Student(f"{name}.{RECAP}")
    for quiz in student.step.quizzes:
        assert not any(isinstance(block, Items) for block in student.view.blocks())
        student.does(Answer(quiz, "wrong1"))
    assert any(isinstance(block, Items) for block in student.view.blocks())


@every_task
def test_a_prediction_has_two_or_three_options_and_the_same_answer_in_both_languages(stop):
    name, part = stop.split(".")
    pt, en = (prediction(edition(name, lang), edition(name, lang).steps[part]) for lang in LANGUAGES)
    assert (pt and pt.right) == (en and en.right)
    for one in filter(None, (pt, en)):
        assert len({option.text for option in one.options}) == len(one.options) in {2, 3}
        assert name == "myths" or one.because


@every_task
def test_its_slide_has_few_readouts_and_concludes_only_after_the_demonstration(stop):
    student = Student(stop)
    step = student.step

    def slide():
        view = on_slide(step, student.view, "answer")
        assert sum(map(readouts, view.key)) <= MAX_READOUTS
        return student.reached == set(step.goals) and screen_of(student.lesson, step, view).task.holds

    assert not slide()
    student.does(*step.show, *step.then)
    assert slide()


@pytest.mark.parametrize(
    ("stop", "tile", "value"),
    [
        ("myths.two_vectors", "tile.support", 2),
        ("myths.separable", "tile.errors", 1),
        ("compare.outside", "alpha", 0),
    ],
)
def test_a_slide_ends_on_the_picture_that_its_conclusion_is_about(stop, tile, value):
    student = Student(stop)
    student.does(*student.step.show)
    assert not on_slide(student.step, student.view, "answer").holds
    found = student.does(*student.step.then).tiles[tile]
    assert getattr(found, "value", found) == value


def test_a_step_with_no_task_holds_its_readouts_back_while_its_question_is_up():
    student = Student("margin.scale")
    step = replace(student.step, goals=())
    assert [bool(on_slide(step, student.view, stage).key) for stage in ("question", "answer")] == [
        False,
        True,
    ]


@every_lesson
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_derivations_lines_lose_nothing_but_code(name, lang):
    for key, proof in edition(name, lang).text.entries.items():
        if key.endswith(".proof") and "```" not in proof:
            lines = proof_lines(proof)
            assert re.sub(r"\s", "", "".join(lines)) == re.sub(
                r"(?m)^(\d+\.|-) (?![^\n]*\n\\end)|\s", "", proof
            )
            assert all(line.count("$") % 2 == line.count("**") % 2 == 0 for line in lines)


@given(
    st.lists(st.sampled_from(["One.", "$a. B$", "**So. Two.**", "é", "(See. It.)", "\n", "\n$$\nx. Y\n$$\n"]))
)
def test_no_line_of_a_derivation_ends_inside_a_formula(pieces):
    text = " ".join(pieces).replace("\n ", "\n")
    lines = proof_lines(text)
    assert re.sub(r"\s", "", "".join(lines)) == re.sub(r"\s", "", text)
    assert all(line.count("$") % 2 == line.count("**") % 2 == 0 for line in lines)


def test_no_text_leans_on_the_lecture_or_makes_the_svm_feminine():
    names = ("canvas", "playground", "problems", "your_data", "glossary")
    texts = [text for name in names for lang in LANGUAGES for text in labels(lang, name).values()]
    texts += [
        text for lang in LANGUAGES for one in editions(lang).values() for text in one.text.entries.values()
    ]
    assert [
        text for text in texts if re.search(r"\b(aula|lecture|([dn]?a|uma|pela) SVM)\b", text, re.I)
    ] == []
