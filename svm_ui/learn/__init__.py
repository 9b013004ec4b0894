"""The course map, the glossary and the formula sheet."""

from svm_ui import canvas
from svm_ui.course.glossary import glossary
from svm_ui.course.outline import page_label, page_titles, stops
from svm_ui.learn.covers import cover
from svm_ui.text import Text, sections
from svm_ui.text.prose import as_html


def setup(t: Text) -> str:
    pages = [
        {
            "page": page,
            "title": title,
            "aim": page_label(page, t.lang, "aim"),
            "question": page_label(page, t.lang, "headline"),
            "cover": cover(page),
        }
        for page, title in page_titles(t.lang).items()
    ]
    sheet = [as_html(section) for section in sections(t.lang, "learn").values()]
    own = {"pages": pages, "stops": stops(t.lang), "glossary": glossary(t.lang), "sheet": sheet}
    return canvas.encode(canvas.page_setup(t, "course", "handout") | own)
