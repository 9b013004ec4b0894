"""A set or an exam as a Quarto project. It renders through Quarto's own Typst, so it needs no TeX."""

import io
import zipfile
from collections.abc import Iterator

from svm_ui.paper.booklets import Booklet, Copy
from svm_ui.paper.passages import as_markdown, printable
from svm_ui.paper.problems import LINE, Printed

# In millimetres.
FIGURE, FIGURE_DRAWN_ON = 52, 80
_PROJECT = """project:
  type: default
lang: {tag}
format:
  typst:
    papersize: a4
    fontsize: 11pt
    margin: {{x: 18mm, y: 18mm}}
"""
# With this engine, nothing in a question is ever run as code.
_FRONT = "---\nengine: markdown\n---"
_NEW_PAGE = "{{< pagebreak >}}"


def _raw(typst: str, latex: str) -> str:
    """Both, so that a teacher who has TeX can render with `--to pdf` too."""
    return f"```{{=typst}}\n{typst}\n```\n\n```{{=latex}}\n{latex}\n```"


def _room(one: Printed, room: int) -> str:
    if not one.is_essay:
        # The space beside a figure is room too.
        room = max(room - FIGURE * bool(one.posed.problem.figure), 0)
        return _raw(f"#block(height: {room}mm)", rf"\vspace*{{{room}mm}}") if room else ""
    rule = f"#block(height: {LINE}mm, width: 100%, spacing: 0pt, stroke: (bottom: 0.4pt + gray))"
    return _raw(f"#for _ in range({room // LINE}) [{rule}]", rf"\vspace*{{{room}mm}}")


class _Project:
    def __init__(self, booklet: Booklet) -> None:
        self.booklet, self.t = booklet, booklet.t
        self.files = {"_quarto.yml": _PROJECT.format(tag=self.t.locale.tag)}
        self._figures: dict[str, str] = {}

    def _figure(self, one: Printed, *, solved: bool = False) -> str:
        if not (svg := printable(one.svg(solved=solved))):
            return ""
        name = self._figures.setdefault(svg, f"{self.t('file.figures')}/{len(self._figures) + 1}.svg")
        self.files[name] = svg
        return f"![]({name}){{width={FIGURE_DRAWN_ON if one.is_drawn_on and not solved else FIGURE}mm}}"

    def _heading(self, copy: Copy, place: int) -> str:
        return "### " + as_markdown(" · ".join(filter(None, self.booklet.heading(copy, place))))

    def _title(self, *parts: str) -> str:
        return "# " + as_markdown(" · ".join(filter(None, parts)))

    def sheet(self, copy: Copy) -> Iterator[str]:
        booklet = self.booklet
        yield self._title(booklet.title, copy.version and booklet.whose(copy))
        yield as_markdown(booklet.head(copy))
        for place, one in enumerate(copy.problems):
            # No problem is parted from its figure, or from its room.
            yield '::: {.block breakable="false" width="100%" above="8mm"}'
            yield from (self._heading(copy, place), as_markdown(one.statement), self._figure(one))
            yield from (_room(one, booklet.room(one)), as_markdown(one.blanks), ":::")

    def key(self, copy: Copy) -> Iterator[str]:
        booklet = self.booklet
        yield self._title(self.t("key"), booklet.title, booklet.whose(copy))
        yield as_markdown(booklet.summary(copy))
        for place, one in enumerate(copy.problems):
            yield self._heading(copy, place)
            yield as_markdown(one.statement) if copy.version else ""
            yield as_markdown(booklet.key(copy, one))
            yield "" if copy.number else self._figure(one, solved=True)

    def add(self, name: str, parts: list[Iterator[str]], between: str = _NEW_PAGE) -> None:
        text = f"\n\n{between}\n\n".join("\n\n".join(filter(None, part)) for part in parts)
        self.files[f"{name}.qmd"] = f"{_FRONT}\n\n{text}\n"


def project(booklet: Booklet) -> bytes:
    """A zip. Each version of an exam is a document of its own, and so is the key."""
    made, t, copies = _Project(booklet), booklet.t, booklet.copies
    if booklet.paper.exam:
        for copy in copies:
            made.add(f"{t('file.exam')}-{copy.version}", [made.sheet(copy)])
    else:
        made.add(t("file.set"), [*map(made.sheet, copies)])
    made.add(t("file.key"), [*map(made.key, copies)], "" if copies[0].number else _NEW_PAGE)
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in made.files.items():
            archive.writestr(name, text)
    return data.getvalue()
