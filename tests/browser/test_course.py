"""What the engine promises of every step, checked across the list of lessons."""

import json
import re
from urllib.parse import parse_qs, urlsplit

import msgspec
import pytest

from svm_ui.course.catalogue import edition, editions, lesson_named
from svm_ui.menu import LESSONS
from tests.browser.canvas import canvas
from tests.browser.engines import AS_AN_OLDER_BROWSER
from tests.browser.harness import drag, expect, go, open_tab, points, settle, spot, swipe, tap
from tests.browser.moves import do
from tests.browser.steps import debris, done, open_part, press, shown, switch_language, ticked

# Notes where the thing under the finger is on the page, in every frame until the finger lifts.
WATCH_FOR_JUMPS = """() => {
  window.jumps = [];
  let held = null;
  const main = document.querySelector("[data-testid=stMain]");
  const top = (node) => node.getBoundingClientRect().top + main.scrollTop;
  const look = () => {
    if (!held) return;
    if (Math.abs(top(held.target) - held.top) > 1) jumps.push(location.search);
    requestAnimationFrame(look);
  };
  addEventListener("pointerdown", ({ target }) => {
    held = { target, top: top(target) };
    look();
  }, true);
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (held = null), true);
}"""
# The pixels of the plot's marks that have a colour. Every colour means something; a selection is grey.
COLOURED = """() => {
  const marks = [...document.querySelectorAll(".svm-holder > canvas")].at(-1);
  const { data } = marks.getContext("2d").getImageData(0, 0, marks.width, marks.height);
  let count = 0;
  for (let k = 0; k < data.length; k += 4) {
    if (data[k + 3] <= 200) continue;
    const rgb = data.subarray(k, k + 3);
    if (Math.max(...rgb) - Math.min(...rgb) > 60) count++;
  }
  return count;
}"""
# As the app's own links do, with no new load.
FOLLOW = "(path) => { history.pushState({}, '', path); dispatchEvent(new PopStateEvent('popstate')) }"


def on_screen(page):
    return canvas(page).get_attribute("data-part")


def in_address(page):
    return parse_qs(urlsplit(page.url).query).get("part", [None])[0]


def stored_scenes(page):
    return {name: text for name, text in page.evaluate("({...localStorage})").items() if ":scene:" in name}


def skip_the_prediction(page):
    """A phone has no toolbar until then."""
    if canvas(page).get_attribute("data-predicting") is not None:
        press(page, "Skip")


def check_that_scrolling_and_selecting_change_nothing(page, step):
    """It ends with a drag, for `WATCH_FOR_JUMPS` to watch, and leaves the step as it starts."""
    before = stored_scenes(page)
    for slider in canvas(page).get_by_role("slider").all()[:2]:
        slider.evaluate("node => node.scrollIntoView({ block: 'center' })")
        box = slider.bounding_box()
        x, y = box["x"] + 0.8 * box["width"], box["y"] + box["height"] / 2
        swipe(page, (x, y), (x + 4, y - 120))
        settle(page)
    assert stored_scenes(page) == before, step.name
    if not step.start.points or not page.get_by_test_id("svm-plot").is_visible():
        return

    skip_the_prediction(page)
    *at, _ = step.start.points[0]
    # Otherwise a tap on a point is one of the step's controls.
    if step.solves and "selected" not in step.uses and step.drawing != "taps":
        meaning = page.evaluate(COLOURED), page.locator("[data-lit=true]").count()
        tap(page, *at)
        settle(page)
        assert page.evaluate(COLOURED) <= meaning[0] + 5, step.name
        assert page.locator("[data-lit=true]").count() == meaning[1], step.name
    if canvas(page).get_by_label("Erase points").count():
        press(page, "Erase points")
        x, y = spot(page, *at)
        swipe(page, (x, y), (x, y - 90))
        settle(page)
        assert points(page) == len(step.start.points), step.name
        press(page, "Start again")
        skip_the_prediction(page)
    drag(page, at, (at[0] + 1.5, at[1] - 1.5))
    settle(page)
    press(page, "Start again")


def check_that_show_me_earns_nothing(page, step):
    for _ in ("Show me", "My turn"):
        assert page.locator(".svm-count").text_content() == f"0/{len(step.goals)}", step.name
        page.get_by_test_id("svm-show").click()
        settle(page)
        assert debris(page) == [], step.name
    assert not done(page), step.name


@pytest.mark.parametrize("name", LESSONS)
def test_each_step_opens_ready_to_do_and_the_work_comes_back(open_page, name):
    lesson, steps = lesson_named(name), edition(name, "en").steps
    page = open_page(f"/{name}", phone=True, reduced_motion="reduce", script=AS_AN_OLDER_BROWSER)
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    page.evaluate(WATCH_FOR_JUMPS)
    names = list(steps)
    for k, step in enumerate(steps.values()):
        if k:
            open_part(page, step.name)
            assert in_address(page) == step.name
        assert on_screen(page) == step.name
        expect(
            canvas(page).get_by_label("Erase points").and_(page.locator("[aria-pressed=true]"))
        ).to_have_count(0)
        expect(canvas(page).get_by_label("Undo")).to_be_disabled()
        # One renderer draws them all, so only a step with a drawing of its own can differ from the first.
        if not lesson.one_scene and (step.drawing or not k):
            check_that_scrolling_and_selecting_change_nothing(page, step)
        if step.goals:
            if not k:
                check_that_show_me_earns_nothing(page, step)
            do(page, f"{name}.{step.name}")
            assert done(page), step.name
        assert ticked(page) == names[: k + 1]
        assert debris(page) == [], step.name
    assert page.evaluate("jumps") == []

    page.go_back()
    settle(page)
    numbers = shown(page, ".svm-side")
    page.reload()
    settle(page)
    assert (ticked(page), shown(page, ".svm-side")) == (names, numbers)
    for part in reversed(names[-4:-2]):
        page.go_back()
        settle(page)
        assert on_screen(page) == part

    open_part(page, names[0])
    scenes = stored_scenes(page)
    press(page, "Start again")
    assert ticked(page) == names[bool(lesson.steps[0].goals) :]
    assert {key for key, text in stored_scenes(page).items() if text != scenes.get(key)} <= {
        f"svm-lab:scene:{name}-{names[0]}"
    }
    switch_language(page, "pt")
    assert (on_screen(page), ticked(page)) == (names[0], names[bool(lesson.steps[0].goals) :])

    # In the walk, these checks would have left each step something to undo in the next.
    if lesson.one_scene:
        switch_language(page, "en")
        page.evaluate(WATCH_FOR_JUMPS)
        for step in lesson.steps[:2]:
            open_part(page, step.name)
            check_that_scrolling_and_selecting_change_nothing(page, step)
        assert page.evaluate("jumps") == []


def test_no_step_suggests_a_control_that_it_lacks(open_page):
    page = open_page("/learn")
    checked = 0
    for lesson in (lesson for lesson in editions("en").values() if not lesson.lesson.one_scene):
        hard = [s for s in lesson.steps.values() if s.solves and s.start.C is None and s.status != "own"]
        hard = [step for step in hard if step.start.points]
        for step in hard:
            x1, x2, label = step.start.points[0]
            clash = step.start.but(points=(*step.start.points, (x1, x2, -label)))
            saved = {"format": 1, "origin": "", "scene": json.loads(msgspec.json.encode(clash))}
            name = f"svm-lab:scene:{lesson.name}-{step.name}"
            page.evaluate("([name, text]) => localStorage.setItem(name, text)", [name, json.dumps(saved)])
        for step in hard:
            page.evaluate(FOLLOW, f"/{lesson.name}?part={step.name}")
            settle(page)
            assert on_screen(page) == step.name
            expect(page.get_by_test_id("svm-status"), step.name).to_contain_text("separate")
            message = page.get_by_test_id("svm-status").inner_text()
            assert ("another kernel" in message) == canvas(page).get_by_role(
                "group", name="Kernel"
            ).is_visible()
            assert ("allow slack" in message) == bool(page.get_by_test_id("svm-C").count()), step.name
            checked += 1
    assert checked > 10


def test_one_control_clears_every_tab_for_the_next_student(open_page):
    page = open_page("/margin")
    do(page, "margin.scale")
    other = open_tab(page, "/")
    other.get_by_test_id("svm-plot").click(position={"x": 30, "y": 30})
    expect(other.get_by_test_id("svm-canvas")).to_have_attribute("data-points", "5")

    page.get_by_test_id("stTopNavSection").get_by_text("More").first.click()
    page.get_by_role("link", name="Save or clear my work").click()
    page.get_by_text("Shared computer?").click()
    with page.expect_navigation():
        page.get_by_role("button", name="Clear everything").click()
    settle(page)
    go(page, "/margin")
    assert ticked(page) == []
    expect(page.get_by_test_id("svm-predict")).to_be_visible()
    expect(other).to_have_url(re.compile("/learn"))
    assert points(go(other, "/")) == 4


@pytest.mark.parametrize(
    "agent", [{}, {"user_agent": "Mozilla/5.0 (Macintosh) Safari/605.1.15"}], ids=["phone", "iPad"]
)
def test_the_menu_closes_over_the_chosen_page(open_page, agent):
    page = open_page("/idea", phone=True, **agent)
    page.get_by_test_id("stExpandSidebarButton").click()
    page.get_by_test_id("stSidebarNavLink").filter(has_text="Course").click()
    settle(page)
    expect(page.get_by_test_id("stSidebar")).to_have_attribute("aria-expanded", "false")
    expect(page.get_by_role("link", name="Hyperplane")).to_be_visible()


def test_a_scene_that_the_first_release_stored_for_a_whole_lesson_opens(open_page):
    page = open_page("/idea")
    stored = """{"format":1,"origin":"","scene":{"points":[[0,0,-1],[3,4,1]],"kernel":"linear","C":null,
      "gamma":1,"degree":2,"r":1,"kappa":0.1,"theta":0,"layers":["margin"],"view":[0,0,5],"probe":[0,0],
      "note":"","hidden":[],"locked":[],"values":{"step":3,"k":1.5,"sign":1}}}"""
    page.evaluate("(text) => sessionStorage.setItem('svm-lab:scene:margin', text)", stored)
    page.goto(page.url.replace("/idea", "/margin?part=hulls"))
    settle(page)
    assert shown(page, ".svm-tiles dd")[0] == "5"


def test_a_step_stored_in_format_1_opens(open_page):
    page = open_page("/hyperplane?part=line")
    stored = '{"format":1,"reached":["turn"],"note":null}'
    page.evaluate("(text) => localStorage.setItem('svm-lab:step:hyperplane-line', text)", stored)
    page.reload()
    settle(page)
    assert shown(page, ".svm-count") == ["1/2"]
