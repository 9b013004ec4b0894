"""A teacher writes a lecture of their own, keeps it, and gives it in a room."""

from tests.browser.canvas import canvas
from tests.browser.harness import expect, go, open_tab, points, settle, tap, until
from tests.browser.projector import faults
from tests.browser.steps import press, shown
from tests.browser.test_presenting import PROJECTOR, click
from tests.browser.test_room import control, join

TEXT = "R$ 5 ou R$ 7, <i>e</i> $\\frac{2}{\\|w\\|}$"


def stops(page):
    return page.locator(".svm-route > li").evaluate_all("all => all.map((one) => one.dataset.stop)")


def unfolded(page, stop):
    card = page.locator(f'[data-stop="{stop}"]')
    card.locator("summary").click()
    settle(page)
    return card


def test_a_lecture_is_written_kept_and_given_in_a_room(open_page):
    page = open_page("/teach?route=1-3-margin.scale.sign-slide.end", **PROJECTOR)
    expect(page.locator(".svm-thumbnail img")).to_have_count(2)
    press(page, "Add a slide of my own")
    own = page.locator(".svm-route > li").first
    own.get_by_label("Title").fill("Prices" * 20)
    page.reload()
    own.locator("summary").click()
    expect(own.get_by_label("Title")).to_have_value("Prices" * 20)
    expect(own).to_contain_text("the limit is 70")
    own.get_by_label("Title").fill("Prices")
    own.get_by_label("The slide’s text").fill("$\\fraq12$")
    expect(own.locator(".svm-warning")).to_contain_text("“\\fraq12” cannot be typeset")
    own.get_by_label("The slide’s text").fill(TEXT)
    expect(own.locator(".svm-warning")).to_have_count(0)
    press(page, "Put the playground’s scene")
    scale = unfolded(page, "margin.scale")
    ours = scale.get_by_label("Question").input_value()
    for label, text in {
        "Question": "Mine?",
        "Conclusion": "So **$M$**.",
        "Note": "Go slowly",
        "Minutes": "9",
    }.items():
        scale.get_by_label(label).fill(text)
    press(page, "Restore the original text")
    expect(scale.get_by_label("Question")).to_have_value(ours)
    press(page, "Undo the removal")
    unfolded(page, "slide.end").get_by_label("The QR code’s link").fill("example.org/class")

    # Another tab drops a stop, and neither loses what the other did.
    other = open_tab(page, "/teach?part=guide")
    other.locator('[data-stop="margin.sign"]').get_by_label("Drop this stop").click()
    expect(page.locator(".svm-clock")).to_have_text(["0–2 min", "2–11 min", "11–12 min"])
    other.close()
    route = stops(page)
    page.get_by_text("Take it to another computer").click()
    settle(page)
    link = page.get_by_test_id("svm-link").input_value()
    with page.expect_download() as download:
        press(page, "Save to a file")
    press(page, "Delete this route")
    assert stops(page) != route
    page.locator("input[type=file]").first.set_input_files(download.value.path())
    settle(page)
    assert stops(page) == route

    teacher = open_page("", base=link[: link.index("&lang")][:-3], **PROJECTOR)
    expect(canvas(teacher).locator(".svm-warning")).to_contain_text("damaged")
    assert stops(go(teacher, link)) == route
    with teacher.expect_navigation():
        teacher.get_by_test_id("svm-room-open").click()
    settle(teacher)
    press(teacher, "Pair my phone")
    remote = open_page("", base=teacher.locator("[data-pairing]").get_attribute("href"), phone=True)
    teacher.get_by_label("Number on your phone").fill(remote.locator(".svm-entry .svm-code").inner_text())
    # The teacher's browser hears of the phone a moment after the phone has its number.
    until(teacher, lambda: teacher.keyboard.press("Enter") or not teacher.locator("dialog[open]").count())
    remote.get_by_role("button", name="Forward").dblclick()
    expect(teacher.get_by_test_id("svm-ask")).to_have_text("Mine?")
    for text in ("Note: Go slowly", "Next: Where to go from here"):
        expect(canvas(remote)).to_contain_text(text)

    phone = join(open_page, teacher)
    expect(phone.locator(".svm-said")).to_have_text("Mine?")
    click(teacher, "PageUp")
    for screen in (teacher, phone):
        expect(screen.locator(".svm-own-slide .svm-text")).to_contain_text("R$ 5 ou R$ 7, <i>e</i>")
        expect(screen.locator(".svm-own-slide .katex")).to_have_count(1)
    # The teacher's own tags, shown as text, are all that looks like unrendered markup.
    assert faults(teacher) == ["R$ 5 ou R$ 7, <i>e</i> "]
    tap(teacher, 0, 3)
    control(teacher, "Send this scene")
    expect(canvas(phone)).to_have_attribute("data-points", "5")
    assert points(teacher) == 5
    click(teacher, times=3)
    expect(phone.locator(".svm-said strong .math")).to_be_visible()
    assert "Go slowly" not in phone.content()
    click(teacher, times=3)
    for screen in (teacher, phone):
        expect(screen.locator(".svm-farewell a")).to_have_attribute("href", "https://example.org/class")
    assert shown(teacher, "[data-testid=svm-pace]")[0].startswith("3/3")
