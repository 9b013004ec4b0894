"""A gesture is drawn by the browser alone, and answered by Python when it ends."""

import pytest

from svm_ui.scene import preset_scene
from tests.browser.canvas import boundary, canvas, tiles
from tests.browser.harness import SlowLink, drag, expect, lift, settle, swipe


@pytest.mark.parametrize("gesture", ["drag", "slider"])
def test_a_gesture_redraws_without_the_network_and_lands_on_the_answer(open_page, server, gesture):
    with SlowLink(server, round_trip_ms=20) as link:
        page = open_page("/?preset=moons", base=link)
        before = boundary(page)
        sent = []
        page.on("request", lambda request: "/api/" in request.url and sent.append(request))
        if gesture == "drag":
            drag(page, preset_scene("moons").points[0][:2], (2, -3), release=False)
        else:
            box = page.get_by_test_id("svm-gamma").bounding_box()
            y = box["y"] + box["height"] / 2
            swipe(
                page, (box["x"] + box["width"] * 0.45, y), (box["x"] + box["width"] * 0.6, y), release=False
            )
        page.wait_for_timeout(700)
        expect(canvas(page)).to_have_attribute("data-state", "waiting")
        previewed = tiles(page)[0]
        assert boundary(page) != before
        assert previewed.startswith("≈")
        assert not sent
        lift(page)
        settle(page)
        assert sent
        assert float(tiles(page)[0]) == pytest.approx(float(previewed[1:]), rel=0.005)
