from urllib.parse import parse_qs, urlsplit

from tests.browser.harness import drag, expect, lift, settle, swipe
from tests.browser.steps import (
    column,
    done,
    expect_side,
    expect_task,
    onward,
    open_part,
    press,
    slide,
    switch_language,
    tiles,
)

# (1, 3) lies on 3x₁ + 4x₂ = 15, and (−3, 1) and (1, −2) on 3x₁ + 4x₂ = −5: f = (3x₁ + 4x₂ − 5)/10.


def test_from_the_canonical_scale_to_no_solution(open_page):
    page = open_page("/margin", phone=True, locale="pt-BR")
    assert tiles(page) == ["3", "1,5", "1,333"]
    slide(page, "O fator k", 7)
    expect_task(page, "Diminua k")
    slide(page, "O fator k", 6)
    assert tiles(page) == ["1", "0,5", "4"]
    assert done(page)

    drag(page, (3, 4), (3, 5), release=False)
    expect(page.locator(".svm-math:visible")).to_contain_text("f(x) ≈")
    lift(page)
    settle(page)
    expect(page.locator(".svm-math:visible")).to_contain_text("f(x) =")
    press(page, "Desfazer")

    onward(page)
    assert tiles(page) == ["(3/10; 2/5)", "−1/2", "4"]
    page.get_by_role("group", name="Convenção").get_by_role("button").last.click()
    settle(page)
    assert tiles(page) == ["(3/10; 2/5)", "1/2", "4"]

    onward(page)
    assert column(page, 2)[0] == "+(1 w1 + 3 w2 + b) ≥ 1"
    assert column(page, 3) == ["1", "3/2", "2", "1", "1", "23/10"]
    assert [state == "ativa" for state in column(page, 4)] == [True, False, False, True, True, False]
    drag(page, (4, 2), (3, 0))
    settle(page)
    assert column(page, 4)[1] == "ativa"

    onward(page)
    drag(page, (1, 3), (-1.5, -1.5))
    settle(page)
    expect_side(page, "Nenhuma reta separa")
    assert done(page)
    press(page, "Recomeçar")
    assert tiles(page)[0] == "4"


def test_the_address_names_the_open_step(open_page):
    page = open_page("/margin")

    def expect_step(number, part):
        opened = page.locator('.svm-steps [aria-pressed="true"] .svm-step-number')
        settle(page, 20)
        assert opened.inner_text() == str(number)
        assert parse_qs(urlsplit(page.url).query).get("part") == part

    open_part(page, "sign")
    open_part(page, "primal")
    expect_step(3, ["primal"])
    page.go_back()
    expect_step(2, ["sign"])
    page.go_back()
    expect_step(1, None)
    page.go_forward()
    expect_step(2, ["sign"])
    page.reload()
    expect_step(2, ["sign"])
    open_part(page, "hulls")
    switch_language(page, "pt")
    expect_step(4, ["hulls"])
    expect(page.get_by_test_id("svm-explain")).to_contain_text("elástico")


def test_a_finger_need_only_come_near_the_canonical_scale(open_page):
    page = open_page("/margin?part=scale", phone=True)
    slider = page.get_by_role("slider", name="The factor k")
    slider.scroll_into_view_if_needed()
    box = slider.bounding_box()
    # The thumb's centre at k = 1.5 and at k = 0.55, one stop past the goal, of 28.
    start, end = (box["x"] + 11 + (box["width"] - 22) * stop / 28 for stop in (26, 7))
    y = box["y"] + box["height"] / 2
    swipe(page, (start, y), (end, y))
    settle(page)
    assert done(page)
