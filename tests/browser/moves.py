"""Makes a step's moves in a browser, by pointer and keyboard, as a student would."""

from svm_ui.view import Add, Answer, Drag, Erase, Pick, Player, Press, Pull, Slide, Turn, Type
from tests.browser.canvas import canvas
from tests.browser.harness import drag, expect, settle, swipe, tap
from tests.lessons.student import Student

RADIANS_PER_PIXEL = 0.01


def _slide(page, control, to, scene):
    node = canvas(page).locator(f'[data-name="{control.name}"]')
    if not isinstance(control, Player):
        return node.locator("input").fill(str(list(control.stops).index(to)))
    one, play, _ = node.get_by_role("button").all()
    if to is None or to >= control.length:
        play.click()
        return expect(one).to_be_disabled()
    for _ in range(int(to - scene.values[control.name])):
        one.click()
    return None


def _press(page, name):
    node = canvas(page).locator(f'[data-option="{name}"], select:has(option[value="{name}"])').first
    node.evaluate("(node) => node.closest('details')?.setAttribute('open', '')")
    if node.evaluate("(node) => node.matches('select')"):
        node.select_option(name)
    else:
        node.click()


def _turn(page, scene, yaw, pitch):
    view = page.get_by_test_id("svm-space")
    view.scroll_into_view_if_needed()
    box = view.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    right, down = (
        (to - scene.values[name]) / RADIANS_PER_PIXEL for name, to in (("yaw", yaw), ("pitch", pitch))
    )
    swipe(page, (x - right / 2, y - down / 2), (x + right / 2, y + down / 2))


def _type(page, answers):
    for line, typed in zip(canvas(page).locator(".svm-part").all(), answers, strict=True):
        for k, text in enumerate(typed):
            if line.locator("input[type=text]").count():
                line.locator("input").nth(k).fill(text)
            else:
                line.locator("input").nth(int(text)).check()
    canvas(page).locator(".svm-form [type=submit]").click()


def _answer(page, step, quiz, option):
    node = canvas(page).locator(".svm-quiz, .svm-side .svm-ask").nth(list(step.quizzes).index(quiz))
    node.locator(f'[data-option="{option if option != "-1" else 0}"]').click()


def do(page, stop, *moves):
    """The step's own `show`, by default. The step must be on screen, as it opens."""
    student = Student(stop)
    for move in moves or student.step.show:
        scene, tools = student.state.scene, canvas(page).locator(".svm-toolbar .svm-choice button")
        match move:
            case Drag(i, to):
                drag(page, scene.points[i][:2], to)
            case Pull(start, to, _):
                drag(page, start, to)
            case Turn(yaw, pitch):
                _turn(page, scene, yaw, pitch)
            case Slide(name, to):
                control = next(b for b in student.view.blocks() if getattr(b, "name", "") == name)
                _slide(page, control, to, scene)
            case Press(name):
                _press(page, name)
            case Pick(i):
                tap(page, *scene.points[i][:2])
            case Add(at, label):
                tools.nth(list(student.step.classes).index(label)).click()
                tap(page, *at)
            case Erase(i):
                tools.nth(len(student.step.classes)).click()
                tap(page, *scene.points[i][:2])
            case Answer(quiz, option):
                _answer(page, student.step, quiz, option)
            case Type():
                _type(page, move.on(student.state.scene))
        settle(page)
        student.does(move)
