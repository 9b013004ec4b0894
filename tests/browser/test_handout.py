"""The handout as it is downloaded, and as a viewer with no scripts and no network shows it."""

import json
import re

from svm_ui.course.outline import stops
from svm_ui.scene import links, preset_scene
from tests.browser.harness import expect, settle

TOO_WIDE = """() => [...document.querySelectorAll("math, svg, img, table, .display")]
  .filter((node) => node.getBoundingClientRect().right > innerWidth && !node.closest("svg svg"))
  .map((node) => node.outerHTML.slice(0, 80))"""


def downloaded(page, folder, detour=()):
    with page.expect_download(timeout=240_000) as started:
        page.get_by_test_id("svm-handout").click()
        for tab in detour:
            page.get_by_role("button", name=tab, exact=True).click()
        expect(page.get_by_role("progressbar")).to_be_visible()
    started.value.save_as(file := folder / started.value.suggested_filename)
    return file


def test_the_whole_course_is_one_small_file_that_fits_a_phone(open_page, browser, tmp_path):
    page = open_page("/learn", dark=True, locale="pt-BR")
    file = downloaded(page, tmp_path, detour=("Glossário", "Lições"))
    expect(page.get_by_text("A apostila está pronta")).to_be_visible()
    assert page.evaluate("Object.keys(localStorage).filter((name) => /step|scene/.test(name))") == []
    html = file.read_text(encoding="utf-8")
    assert file.stat().st_size < 3_000_000
    # No formula is left as TeX, and no figure has the dark theme's colours.
    text = re.sub('src="data:[^"]*"', "", html)
    assert not re.search(r"<script|<link|<!--|katex-error|\\(frac|mathbf)|#b3aaff|NaN|undefined", text)
    articles = re.findall("<article>.*?</article>", html, re.S)
    assert len(articles) == sum(bool(stop.part) and stop.part != "recap" for stop in stops("pt"))
    assert all(re.search("</figcaption><(svg|img)", article) for article in articles)
    # This step opens on an animation, and its street is measured only once that is over.
    (best,) = (article for article in articles if "part=best" in article)
    assert set(re.findall(r">(\d,\d\d)\d?</text>", best)) == {"3,28", "2,03"}

    with browser.new_context(java_script_enabled=False, viewport={"width": 390, "height": 844}) as viewer:
        reader, asked = viewer.new_page(), []
        reader.on("request", lambda request: asked.append(request.url))
        reader.goto(file.as_uri())
        assert [url for url in asked if not url.startswith("data:")] == [file.as_uri()]
        assert (reader.evaluate(TOO_WIDE), reader.evaluate("document.body.scrollWidth")) == ([], 390)
        answer = reader.locator(".asked > details").first
        assert not answer.locator("p").first.is_visible()
        answer.locator("summary").click()
        assert answer.locator("p").first.is_visible()


def test_a_teachers_handout_has_the_routes_own_slide_and_follows_its_changes(open_page, tmp_path):
    slide = {"title": "My slide", "text": "$a^2$", "scene": links.encode(preset_scene("moons"))}
    lecture = {"stops": ["slide.a", "margin.scale"], "title": "Monday", "wordings": {"slide.a": slide}}
    file = json.dumps({"app": "svm-lab-lecture", "format": 1, "lecture": lecture}).encode()
    page = open_page("/teach?part=guide")
    page.locator("input[accept]").set_input_files(
        {"name": "a.json", "mimeType": "text/plain", "buffer": file}
    )
    settle(page)
    handout = downloaded(page, tmp_path)
    slide, step = re.findall(
        '<section id="chapter-\\d.*?</section>', handout.read_text(encoding="utf-8"), re.S
    )
    assert (handout.name, "<msup><mi>a</mi>" in slide, "#0072B2" in slide) == (
        "svm-handout-Monday.html",
        True,
        True,
    )
    assert step.count("<figure>") == 2
    page.get_by_role("button", name="Drop this stop").first.click()
    expect(page.get_by_text("The handout is ready")).to_be_hidden()
