"""How a student does each step's task, in English. Tests that cover the whole course follow these."""

from svm_ui.course.step import RECAP

from tests.browser.canvas import canvas, slide_to
from tests.browser.harness import drag, expect, settle, swipe, tap
from tests.browser.steps import press, slide


def drags(*moves):
    def do(page):
        for start, end in moves:
            drag(page, start, end)
            settle(page)

    return do


def to_the_end(page, name="", key="End"):
    canvas(page).get_by_role("slider", name=name).first.press(key)
    settle(page)


def fill(page, *typed):
    for box, text in zip(page.locator(".svm-boxes input").all(), typed, strict=True):
        box.fill(text)


def level_the_plane(page):
    # Six steps of π/24 bring the line of sight into the plane, at a right angle to w = (2, 1, 2).
    for _ in range(6):
        page.get_by_test_id("svm-space").press("ArrowRight")
    settle(page)
    slide(page, "w1", 8)
    slide(page, "w2", 8)


def change_the_sign(page):
    page.get_by_role("group", name="Convention").get_by_role("button").last.click()
    settle(page)


def answer_the_exercise(page):
    fill(page, "-2/3", "2/3", "1/3", "2.12")
    page.get_by_role("radio", name="+1").check()
    page.locator(".svm-side").get_by_role("button", name="Check").click()
    settle(page)


def prune_and_erase(page):
    press(page, "Remove α = 0")
    press(page, "Erase points")
    tap(page, 0.5, 1.5)
    settle(page)


def sweep_c(page):
    to_the_end(page, key="Home")
    to_the_end(page)


def grow_the_bundle(page):
    press(page, "+10 samples")
    sweep_c(page)


def lift_and_turn(page):
    to_the_end(page)
    view = page.get_by_test_id("svm-space")
    view.scroll_into_view_if_needed()
    box = view.bounding_box()
    x, y = box["x"] + 100, box["y"] + 100
    swipe(page, (x, y), (x + 100, y), steps=16)
    settle(page)


def grow_phi(page):
    to_the_end(page, "predictors")
    to_the_end(page, "Degree")


def fit_two_kernels(page):
    gallery = canvas(page).locator(".svm-gallery button")
    gallery.nth(2).click()
    settle(page)
    slide_to(page, "svm-gamma", "0.5")
    gallery.nth(1).click()
    settle(page)
    page.get_by_test_id("svm-degree").press("ArrowRight")
    settle(page)


def go_far(page):
    drags(((0.5, 0), (4.5, 3)))(page)
    press(page, "Linear")


def narrow_the_bumps(page):
    to_the_end(page)
    to_the_end(page, "γ")


def overfit(page):
    press(page, "RBF")
    to_the_end(page)


def find_a_tie(page):
    press(page, "One-vs-one")
    tap(page, 0, 0)
    settle(page)


def be_shown(page):
    page.locator(".svm-ask button").first.click()
    settle(page)
    press(page, "Show me")


def find_the_multipliers(page):
    slide(page, "The multiplier α", 8)
    press(page, "w ≥ −1")
    slide(page, "The multiplier α", 4)


def choose_and_test(page):
    cells = page.locator(".svm-search button")
    errors = [float(text.rstrip("%")) for text in cells.all_text_contents()]
    cells.nth(errors.index(min(errors))).click()
    press(page, "Test on new biopsies")


def answer_the_questions(page):
    for option in page.locator('[data-option="right"]').all():
        # A projector shows one question at a time.
        while not option.is_visible():
            page.keyboard.press("PageDown")
            settle(page)
        option.click()
    settle(page)


def presses(*names):
    def do(page):
        for name in names:
            press(page, name)

    return do


def be_the_solver(page):
    # Each stop is the one nearest to the top of that pair's parabola.
    for pair, stop in (("1 & 4", 20), ("2 & 3", 4), ("1 & 2", 17), ("1 & 4", 14)):
        press(page, pair)
        slide(page, "The weight α of the pair’s first point", stop)


def play(page):
    canvas(page).get_by_role("button", name="Play", exact=True).click()
    expect(canvas(page).get_by_role("button", name="One step", exact=True)).to_be_disabled(timeout=20_000)
    settle(page)


def step_and_play(page):
    presses(*["One step"] * 3)(page)
    play(page)


def step_by_hand(page):
    for box in canvas(page).get_by_role("checkbox").all()[2:4]:
        box.check()
    slide(page, "η, the step size", 12)
    to_the_end(page, "η")


def tune_the_descent(page):
    play(page)
    slide(page, "η, the step size", 20)


def choose_the_tools(page):
    for case, tool in (("Patients", "SVC"), ("Emails", "LinearSVC"), ("Clicks", "SGDClassifier")):
        press(page, case)
        canvas(page).get_by_role("button", name=tool, exact=True).click()
    settle(page)


def choose_a_model(page, name):
    page.get_by_role("group", name="Model").get_by_role("button", name=name, exact=True).click()
    settle(page)


def memorise(page):
    choose_a_model(page, "Logistic")
    choose_a_model(page, "k neighbours")
    to_the_end(page, key="Home")


def share_phi(page):
    choose_a_model(page, "Logistic with φ")
    choose_a_model(page, "SVM")


def let_each_win(page):
    for shape in ("moons", "overlap"):
        canvas(page).locator(".svm-side select").select_option(shape)
        settle(page)
    press(page, "Another sample")


def both_ends(page):
    to_the_end(page)
    to_the_end(page, key="Home")


def fit_platt(page):
    slide(page, "B, the shift of the curve", 43)
    slide(page, "A, the slope of the curve", 40)


def hold_every_point(page):
    tap(page, -3, 2)
    settle(page)
    to_the_end(page, "ε")


def follow_and_overfit(page):
    slide_to(page, "svm-gamma", "1")
    slide_to(page, "svm-C", "10")
    to_the_end(page, "γ")


def build_kernels(page):
    presses("4 · K₁", "K₁ · K₂", "K₁ − K₂")(page)
    drags(((0.5, 0.5), (1, 1)))(page)


SOLUTIONS = {
    "idea.problem": drags(((9, 27), (9, 24)), ((26, 18), (18, 11.6)), ((25, 14), (9, 13))),
    "dual.lagrange": find_the_multipliers,
    "kernels.process": choose_and_test,
    "idea.lines": drags(((-3, -2.2), (-3, -3)), ((3.6, -0.4), (3, 3))),
    "idea.street": drags(((-3, -3), (-2.07, -2.5)), ((3, 3), (1.93, 3.1))),
    "idea.best": drags(((-3.8, 2.2), (-4, 4)), ((-1.4, 1.2), (-0.5, 1))),
    "hyperplane.line": drags(((2, 1), (0, 2)), ((3, 2), (3, 0))),
    "hyperplane.distance": drags(((4, 3), (-1, 1.5))),
    "hyperplane.plane": level_the_plane,
    "margin.scale": lambda page: slide(page, "The factor k", 6),
    "margin.sign": change_the_sign,
    "margin.primal": drags(((4, 2), (3, 0))),
    "margin.hulls": drags(((1, 3), (-1.5, -1.5))),
    "example.exercise": answer_the_exercise,
    "dual.sum": to_the_end,
    "dual.complementarity": drags(((1, 2), (0, 3))),
    "dual.gap": lambda page: slide(page, "The factor s on every α", 20),
    "dual.ties": to_the_end,
    "dual.sparsity": prune_and_erase,
    "soft_margin.slack": drags(((-3, 3), (-0.3, 0.3)), ((-0.3, 0.3), (2, -2))),
    "soft_margin.cost": sweep_c,
    "soft_margin.bundle": grow_the_bundle,
    "kernel_trick.lift": lift_and_turn,
    "kernel_trick.product": drags(((3, 1), (2, -1))),
    "kernel_trick.size": grow_phi,
    "kernels.compare": fit_two_kernels,
    "kernels.similarity": go_far,
    "kernels.bumps": narrow_the_bumps,
    "kernels.gram": lambda page: press(page, "Sigmoid"),
    "kernels.circles": overfit,
    "multiclass.methods": find_a_tie,
    "kernel_trick.build": build_kernels,
    "training.pair": be_the_solver,
    "training.smo": step_and_play,
    "training.subgradient": step_by_hand,
    "training.descent": tune_the_descent,
    "training.choose": choose_the_tools,
    "compare.rivals": memorise,
    "compare.outside": drags(((1.5, 3.3), (-4, 4)), ((-4, 4), (1, 1))),
    "compare.losses": both_ends,
    "compare.features": share_phi,
    "compare.winner": let_each_win,
    "rare_classes.accuracy": lambda page: to_the_end(page, key="Home"),
    "rare_classes.weight": to_the_end,
    "rare_classes.threshold": both_ends,
    "rare_classes.platt": fit_platt,
    "rare_classes.calibration": presses("Platt", "30% rare"),
    "regression.tube": hold_every_point,
    "regression.weights": drags(((1, 0.5), (1, 1)), ((1, 1), (1, 4))),
    "regression.curve": follow_and_overfit,
    "regression.outlier": drags(((3, 2.5), (3, -1)), ((3, -1), (3, -4.5))),
}


def solve(page, lesson, step):
    if step == RECAP:
        answer_the_questions(page)
    else:
        (be_shown if lesson == "myths" else SOLUTIONS[f"{lesson}.{step}"])(page)
