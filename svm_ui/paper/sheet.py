"""A set or an exam to print, and its key, as one HTML file each."""

import html
from pathlib import Path

from svm_ui.canvas.asks import Link
from svm_ui.paper import page
from svm_ui.paper.booklets import Booklet, Copy
from svm_ui.paper.problems import LINE

# Nobody would type a longer link from paper.
MAX_TYPED_LINK = 200
STYLE = Path(__file__).with_name("sheet.css")


def _heading(booklet: Booklet, copy: Copy, place: int) -> str:
    title, beside = booklet.heading(copy, place)
    return f"<h2>{title} <small>{beside}</small></h2>"


def _sheet(booklet: Booklet, copy: Copy, link: Link | None) -> str:
    t, articles = booklet.t, []
    for place, one in enumerate(copy.problems):
        words, room = _heading(booklet, copy, place) + one.statement, booklet.room(one)
        space = (
            '<div class="rule"></div>' * (room // LINE)
            if one.is_essay
            else f'<div style="height: {room}mm"></div>'
        )
        kind = ' class="drawn-on"' if one.is_drawn_on else ""
        articles.append(f"<article{kind}>{one.svg()}{words}{space}{one.blanks}</article>")
    online = qr = ""
    if link:
        address = html.escape(link.url) if len(link.url) <= MAX_TYPED_LINK else ""
        online = f"<p>{t('hand_in' if booklet.paper.graded else 'online')} {address}</p>"
        qr = f'<img src="{link.qr}" alt="{t("qr")}">' if link.qr else ""
    title = " · ".join(filter(None, (booklet.title, copy.version and booklet.whose(copy))))
    header = f"<header>{qr}<h1>{title}</h1>{booklet.head(copy)}{online}</header>"
    return f"<section>{header}{''.join(articles)}</section>"


def sheets(booklet: Booklet, link: Link | None) -> str:
    body = "".join(_sheet(booklet, copy, link) for copy in booklet.copies)
    return page.opening(booklet.t, booklet.title, STYLE) + body + page.CLOSING


def key(booklet: Booklet) -> str:
    """An exam's repeats each statement, since its problems have no codes to tell them by."""
    title, sections = f"{booklet.t('key')} · {booklet.title}", []
    for copy in booklet.copies:
        articles = (
            f"<article>{'' if copy.number else one.svg(solved=True)}{_heading(booklet, copy, place)}"
            f'<div class="again">{one.statement * bool(copy.version)}</div>{booklet.key(copy, one)}</article>'
            for place, one in enumerate(copy.problems)
        )
        whose = " · ".join(filter(None, (title, booklet.whose(copy), html.escape(copy.name))))
        kind = "solved runs-on" if copy.number else "solved"
        sections.append(
            f'<section class="{kind}"><h1>{whose}</h1>{booklet.summary(copy)}{"".join(articles)}</section>'
        )
    return page.opening(booklet.t, title, STYLE) + "".join(sections) + page.CLOSING
