from tests.browser.harness import drag, lift, settle


def test_the_dot_on_the_hinge_follows_the_finger(open_page):
    page = open_page("/soft_margin")
    dot = "document.querySelector('.svm-side .js-plotly-plot').data.at(-1)"
    assert page.evaluate(f"{dot}.y") == [0]
    drag(page, (-3, 3), (2, -2), release=False)
    page.wait_for_function(f"{dot}.y[0] > 2")
    lift(page)
    settle(page)
