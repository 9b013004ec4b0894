import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    if not (target := page.parent / path if path else page).exists() or not anchor:
        return target.exists()
    headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
    return anchor in (re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings)


@pytest.mark.parametrize(
    "page", sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]), ids=lambda page: page.name
)
def test_every_relative_link_leads_to_a_file_and_its_heading(page):
    prose = re.sub(r"(?s)```.*?```|`\[[^`]*`", "", page.read_text(encoding="utf-8"))
    assert [
        link for link in re.findall(r"\]\((?!https?:)([^)]+)", prose) if not leads_somewhere(page, link)
    ] == []
