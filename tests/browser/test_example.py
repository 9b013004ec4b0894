"""The form's wiring: an older note, typing, a reload and the playground's points."""

from tests.browser.harness import drag, expect, points, settle, tap
from tests.browser.moves import do
from tests.browser.steps import done, open_part, press, shown, ticked

OLDER_NOTE = """async () => {
  const loaded = performance.getEntriesByType("resource").find(({ name }) => name.endsWith("store/index.js"));
  const note = { answers: [["7", "8", "9"], ["2"], ["1"]], right: "", hinted: true };
  (await import(loaded.name)).store.update("step", "example-exercise", { note });
  // As the releases kept a stage that had only been opened.
  localStorage.setItem("svm-lab:step:example-scale", '{"format":1,"reached":[],"note":null}');
}"""


def test_a_verdict_stays_only_beside_what_was_checked(open_page, server):
    page = open_page("/")
    tap(page, 0, 4)
    tap(page, 0, 3)
    page.evaluate(OLDER_NOTE)
    page.goto(f"{server.url}/example")
    settle(page)
    box = page.locator(".svm-boxes input").first
    expect(box).to_have_value("7")

    do(page, "example.exercise")
    page.reload()
    settle(page)
    assert done(page)
    drag(page, (2, 0), (2, 1))
    settle(page)
    assert (done(page), any(shown(page, ".svm-verdict"))) == (False, False)
    press(page, "Undo")
    assert done(page)
    box.fill("99")
    settle(page)
    assert (done(page), page.locator('.svm-part[data-status="right"]').count()) == (False, 2)

    press(page, "Use my playground points")
    assert points(page) == 6

    for part in ("scale", "margin"):
        open_part(page, part)
    press(page, "Show me")
    assert (points(page), "M = 2/‖w‖ =" in shown(page, ".svm-side .svm-card")[0]) == (6, True)
    press(page, "My turn")
    assert (points(page), ticked(page)) == (6, ["exercise", "scale"])
