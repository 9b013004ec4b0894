"""The worked example, done as a student does it."""

from svm_ui.scene import Scene, links, preset_scene
from tests.browser.harness import drag, expect, points, settle, tap
from tests.browser.solutions import fill, solve
from tests.browser.steps import done, open_part, press


def step(page, part):
    open_part(page, part)
    expect(page.get_by_test_id("svm-step")).to_be_visible()
    return page.get_by_test_id("svm-step").text_content().replace("\u2060", "")


def test_the_exercise_is_marked_and_the_solution_follows_the_points(open_page):
    page = open_page("/example", phone=True, locale="pt-BR")
    fill(page, "-1", "1", "0,5", "1,06")
    page.locator(".svm-side").get_by_role("button", name="Conferir").click()
    settle(page)
    verdicts = page.locator(".svm-verdict")
    expect(verdicts).to_have_count(3)
    expect(verdicts.nth(0)).to_contain_text("escala errada")
    expect(verdicts.nth(1)).to_contain_text("largura total")

    fill(page, "-2/3", "0,67", "1/3", "3")
    for key in ("Barra de fração", "Raiz quadrada"):
        page.get_by_role("button", name=key).tap()
    page.keyboard.type("2")
    page.get_by_role("radio", name="+1").check()
    page.locator(".svm-side").get_by_role("button", name="Conferir").click()
    settle(page)
    assert done(page)
    assert "α = (2/9; 2/9; 0; 4/9)" in step(page, "dual")

    # Now (2, 1) is √2 away from the line through (1, 2) and (2, 3).
    drag(page, (2, 0), (2, 1))
    assert "= √2 ≈ 1,414" in step(page, "margin")
    tap(page, 4, 0)
    settle(page)
    expect(page.get_by_text("Nenhuma reta separa estes pontos").first).to_be_visible()
    press(page, "Voltar aos pontos do exemplo")
    assert points(page) == 4


def test_a_linked_scene_is_cut_down_and_rounded_until_it_can_be_solved_by_hand(open_page):
    far = tuple((x1, x2 - 5.5, -1) for x1, x2, y in preset_scene("blobs", 30).points if y > 0 and x2 < 2.5)
    scene = Scene(((0.013, 2.047, 1), (0.031, -0.029, -1), (3.007, 4.011, 1), *far))
    page = open_page(f"/example?s={links.encode(scene)}")
    press(page, "Keep the points nearest the boundary")
    press(page, "Round to the grid")
    assert "w = (0, 1) and b = −1" in step(page, "scale")
    assert "s=" not in page.url


def test_the_verdict_and_the_answers_follow_what_is_typed(open_page):
    page = open_page("/example")
    solve(page, "example", "exercise")
    page.reload()
    settle(page)
    assert done(page)
    page.locator(".svm-boxes input").first.fill("99")
    settle(page)
    assert not done(page)
    assert "Correct" not in page.locator(".svm-side").inner_text()


def test_the_playgrounds_points_are_those_that_it_has_now(open_page, server):
    page = open_page("/example")
    press(page, "Use my playground points")
    expect(page.locator(".svm-badge")).to_contain_text("have not placed any points")
    page.goto(server.url)
    settle(page)
    tap(page, 0, 4)
    tap(page, 0, 3)
    page.goto(f"{server.url}/example")
    page.reload()
    settle(page)
    press(page, "Use my playground points")
    assert points(page) == 6
