"""A student who has only the screen: the welcome, the map, the terms, the questions and the sheet."""

import re

from svm_ui.course.outline import stops
from tests.browser.canvas import canvas
from tests.browser.harness import expect, go, settle, spot, tap
from tests.browser.moves import do
from tests.browser.steps import done, expect_task, onward, press, shown, tiles

A_DAY_LATER = """() => {
  for (const name of Object.keys(localStorage).filter((name) => /:(recall|review):/.test(name))) {
    const record = JSON.parse(localStorage[name]);
    for (const answer of record.answers ?? []) answer[0]--;
    localStorage[name] = JSON.stringify(record.day ? { ...record, day: record.day - 1 } : record);
  }
}"""


def test_a_first_visit_says_what_an_svm_is_and_leaves_the_plot_in_sight(open_page):
    page = open_page(phone=True, locale="pt-BR")
    welcome = page.locator(".svm-welcome")
    expect(welcome).to_contain_text("máquina de vetores de suporte")
    expect(page.get_by_role("link", name="SVM Lab")).to_be_in_viewport()
    expect(page.get_by_test_id("svm-plot")).to_be_in_viewport(ratio=1)
    assert [word for word in ("KKT", "ξ\t", "‖w‖", "K(x") if word in canvas(page).inner_text()] == []
    before = spot(page, 0, 4)
    tap(page, 0, 4)
    settle(page)
    assert spot(page, 0, 4) == before
    page.get_by_role("tab", name="Solução").click()
    expect(canvas(page).get_by_text("‖w‖", exact=True)).to_be_visible()
    canvas(page).get_by_text("Certificado e folgas").click()
    expect(canvas(page).get_by_role("columnheader", name="ξ")).to_be_visible()
    page.reload()
    settle(page)
    expect(welcome).to_have_count(0)


def test_the_map_shows_what_is_done_and_leads_back_to_the_place(open_page):
    page = open_page(phone=True)
    page.get_by_role("link", name="Learn").click()
    settle(page)
    do(page, "idea.problem")
    assert tiles(page)[1] == "benign"
    page.go_back()
    expect(page.get_by_role("link", name="Continue")).to_have_attribute("href", re.compile("part=problem"))
    go(page, "/learn")
    expect(page.locator(".svm-sitting")).to_contain_text("The next 10 minutes")
    expect(page.locator('[data-page="idea"]')).to_contain_text("1 of 5 steps")
    page.get_by_role("link", name="Continue where I stopped").click()
    settle(page)
    assert canvas(page).get_attribute("data-part") == "lines"


def test_next_alone_visits_every_stop_with_its_words_and_its_task_on_a_phones_first_screen(open_page):
    page = open_page("/idea", phone=True, locale="pt-BR", reduced_motion="reduce")
    for stop in stops("pt"):
        if stop.page == "myths" and stop.optional:
            continue
        assert re.search(rf"/{stop.page}(\?|$)", page.url), stop.id
        if stop.part:
            assert canvas(page).get_attribute("data-part") == stop.part
            assert shown(page, ".svm-title")[0].startswith(stop.title)
            expect(page.get_by_test_id("svm-explain")).to_be_in_viewport(ratio=1)
            # The first has a 3-D view before its plot, and the other no plot.
            if stop.part not in ("lift", "recap"):
                figure = page.locator(".svm-stage > :is(.svm-holder, .svm-blocks-figure):visible")
                assert figure.evaluate("node => node.getBoundingClientRect().bottom <= innerHeight"), stop.id
            if stop.id == "dual.sum":
                expect(page.locator(".svm-formula")).to_be_in_viewport(ratio=1)
            wide = page.locator(".svm-main .katex-display, .katex-error")
            assert not wide.evaluate_all(
                "all => all.some(node => node.scrollWidth > node.clientWidth + 2)"
            ), stop.id
        # Its own six steps come first.
        for _ in range(6 if stop.page == "your_data" else 1):
            onward(page)
    assert "/learn" in page.url


def test_a_phone_says_on_the_plot_why_there_is_no_boundary(open_page):
    page = open_page("/margin?part=hulls", phone=True, reduced_motion="reduce")
    expect(page.locator(".svm-gist")).to_be_hidden()
    page.get_by_test_id("svm-show").click()
    expect(page.get_by_text("The hard margin has no solution.", exact=True)).to_be_in_viewport(ratio=1)
    press(page, "Start again")
    expect(page.locator(".svm-gist")).to_be_hidden()


def test_a_term_opens_in_place_and_moves_nothing(open_page):
    page = open_page("/idea?part=street", phone=True)
    before, address = spot(page, 0, 0), page.url
    page.get_by_test_id("svm-explain").get_by_role("button", name="margin").tap()
    note = page.get_by_role("note")
    expect(note).to_be_in_viewport(ratio=1)
    expect(note).to_contain_text("width")
    assert (spot(page, 0, 0), page.url) == (before, address)
    page.locator(".svm-title").tap()
    expect(note).to_have_count(0)


def test_a_prediction_comes_first_and_the_conclusion_only_after_the_task(open_page):
    page = open_page("/margin?part=scale", phone=True, reduced_motion="reduce")
    takeaway = page.get_by_test_id("svm-takeaway")
    assert "canonical scale" not in canvas(page).locator(".svm-side, .svm-below").first.inner_text()
    page.get_by_test_id("svm-predict").get_by_role("button", name="Close in").click()
    page.reload()
    expect_task(page, "Slide")
    expect(takeaway).to_be_hidden()
    do(page, "margin.scale")
    expect(canvas(page)).to_contain_text("You predicted “Close in”, but the answer is “Move apart”")
    page.evaluate("document.querySelector('[data-testid=stMain]').scrollTo(0, 0)")
    press(page, "Conclusion")
    expect(takeaway).to_be_in_viewport(ratio=1)

    press(page, "Start again")
    expect(takeaway).to_be_hidden()
    page.get_by_test_id("svm-show").click()
    expect(takeaway).to_be_visible()
    assert "You predicted" not in canvas(page).inner_text()


def test_a_review_asks_ten_sends_to_three_steps_and_brings_the_misses_back_the_next_day(open_page):
    page = open_page("/learn", phone=True)
    expect(page.get_by_test_id("svm-review-today")).to_be_hidden()
    page.get_by_test_id("svm-review").click()
    question, asked = page.get_by_test_id("svm-question"), []
    for k in range(10):
        expect(canvas(page)).to_contain_text(f"Question {k + 1} of 10")
        asked.append(question.locator("legend").text_content())
        question.locator(f'[data-option="{"wrong1" if k == 4 else "right"}"]').click()
        if k == 4:
            order = question.get_by_role("button").all_text_contents()
            page.get_by_test_id("svm-revisit").click()
            page.get_by_test_id("svm-back").click()
            expect(question).to_contain_text("Not yet")
            assert question.get_by_role("button").all_text_contents() == order
            question.locator('[data-option="right"]').click()
        page.get_by_test_id("svm-next").click()
    expect(canvas(page)).to_contain_text("you got 9 of 10")
    expect(page.get_by_test_id("svm-advice").get_by_role("link")).to_have_count(3)
    assert len(set(asked)) == 10

    page.evaluate(A_DAY_LATER)
    go(page, "/learn").get_by_test_id("svm-review-today").click()
    expect(canvas(page)).to_contain_text("Question 1 of 5")
    assert question.locator("legend").text_content() == asked[4]


def test_a_recap_is_closed_book_and_explains_each_option_and_leads_to_its_exercises(open_page):
    page = open_page("/hyperplane?part=recap", phone=True)
    assert "perpendicular to the boundary" not in canvas(page).inner_text()
    said = set()
    for option in ("wrong1", "wrong2", "right"):
        page.locator(f'[data-option="{option}"]').first.click()
        settle(page)
        said.add(shown(page, ".svm-quiz .svm-message")[0])
        expect(page.locator(".svm-quiz .svm-message").first).to_be_in_viewport(ratio=1)
    assert sorted(text.partition(".")[0] for text in said) == ["Correct", "Not yet", "Not yet"]
    do(page, "hyperplane.recap")
    assert done(page)
    for text in ("At the first try, you got 2 of 3", "perpendicular to the boundary"):
        expect(canvas(page)).to_contain_text(text)
    page.locator('[data-option="wrong1"]').first.click()
    settle(page)
    assert not done(page)
    page.locator(".svm-aside button").click()
    settle(page)
    assert page.get_by_test_id("svm-problem").text_content().startswith("1-distance-1-")


def test_the_formula_sheet_prints_the_course_on_one_page_and_the_optional_lessons_on_another(open_page):
    page = open_page("/learn?part=formulas", locale="pt-BR")
    assert page.locator(".svm-sheet .katex-display").count() > 10
    assert page.locator(".katex-error").count() == 0
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 2
