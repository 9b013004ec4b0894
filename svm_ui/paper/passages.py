"""A passage of a problem, from the HTML that the screen shows to Moodle's HTML, Markdown or LaTeX.

All three are made from the screen's own words, so none can say anything else.
"""

import html
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

from svm_ui.paper import tex

HEADINGS = {f"h{level}" for level in range(1, 7)}
# No XML file can hold these, and none of them prints.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\u2060\ufffe\uffff]")
# A wider space, between two answers, is kept.
_SPACES = re.compile(r"[^\S\u2003]+")
# Stands after a formula, until the whole passage is written.
_END = "\x00"


@dataclass
class Node:
    """An element. A formula has the tag "math" or "display", and its TeX as its one child."""

    tag: str
    children: list["Node | str"] = field(default_factory=list)
    attributes: dict[str, str] = field(default_factory=dict)

    @property
    def kind(self) -> str:
        return self.attributes.get("class", "")

    @property
    def text(self) -> str:
        return "".join(child if isinstance(child, str) else child.text for child in self.children)

    def all(self, *tags: str) -> Iterator["Node"]:
        for child in self.children:
            if isinstance(child, Node):
                yield from [child] if child.tag in tags else child.all(*tags)


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [Node("")]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        node = Node(tag, [], {name: value or "" for name, value in attrs})
        self.open[-1].children.append(node)
        self.open += [node] * (tag not in ("br", "hr"))

    def handle_endtag(self, tag: str) -> None:
        if self.open[-1].tag == tag:
            self.open.pop()

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(printable(data))


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text)


def _tex(node: Node | str) -> str:
    """Of the inside of one of the typesetter's formulas."""
    if isinstance(node, str):
        return tex.from_unicode(node)
    if node.kind == "svm-fraction":
        above, _, below = map(_tex, node.children)
        return rf"\frac{{{above}}}{{{below}}}"
    inner = "".join(map(_tex, node.children))
    if node.tag == "sup":
        return r"^\top " if inner == "T" else f"^{{{inner}}}"
    return {"b": rf"\mathbf{{{inner}}}", "sub": f"_{{{inner}}}"}.get(node.tag, inner)


def _pieces(node: Node | str) -> list[Node | str]:
    if isinstance(node, str):
        split = enumerate(tex.LOOSE.split(node))
        return [Node("math", [tex.from_unicode(text)]) if k % 2 else text for k, text in split if text]
    if node.kind.startswith("math "):
        formula = tex.portable(node.text)
        return [Node("math" if node.tag == "span" else "display", [formula]) if formula else node.text]
    if node.kind in ("svm-math", "svm-fraction") or node.tag in ("sub", "sup"):
        # On screen a formula takes the sentence's punctuation along.
        whole = _tex(node)
        formula = whole.rstrip(".,:;")
        return [Node("math", [formula]), *filter(None, [whole.removeprefix(formula)])]
    if node.tag in ("code", "pre"):
        return [Node(node.tag, [node.text])]
    children: list[Node | str] = []
    for piece in (piece for child in node.children for piece in _pieces(child)):
        last = children[-1] if children else ""
        if isinstance(piece, Node) and isinstance(last, Node) and piece.tag == last.tag == "math":
            last.children = [f"{last.text} {piece.text}"]
        else:
            children.append(piece)
    return children if node.tag == "span" else [Node(node.tag, children, node.attributes)]


def _tree(passage: str) -> Node:
    parser = _Parser()
    parser.feed(passage)
    parser.close()
    return Node("", _pieces(parser.open[0]))


def _formula(node: Node) -> str:
    """The bars of a norm or of an absolute value are its brackets, which TeX spaces otherwise."""
    text = node.text
    # Typst would set an exponent on top of a bar that is no bracket.
    if re.search(r"\|\||(\\\||\\Vert(\{\})?)\s*[_^]", text):
        text = re.sub(r"\\\||\|\||\\Vert\b(\{\})? ?", r"\\Vert ", text)
    for bar in ("Vert", "vert"):
        first, *rest = text.split(f"\\{bar} ")
        if len(rest) % 2 == 0 and not re.search(r"\\(left|right|middle|[bB]ig)", text):
            text = first + "".join(f"\\{'lr'[k % 2]}{bar} {piece}" for k, piece in enumerate(rest))
    return re.sub(r"(?<!\\) (?=[ _^})])|(?<!\\) $", "", text)


def _moodle(node: Node | str) -> str:
    if isinstance(node, str):
        text = html.escape(node, quote=False)
        # MathJax would take these for the start of a formula.
        return f'<span class="nolink">{text}</span>' if re.search(r"\$\$|\\[(\[]", text) else text
    if node.tag in ("math", "display"):
        formula = html.escape(_formula(node), quote=False)
        return rf"\({formula}\)" if node.tag == "math" else rf"<div>\[{formula}\]</div>"
    if node.tag in ("br", "hr"):
        return f"<{node.tag}>"
    kept = {name: value for name, value in node.attributes.items() if name in ("href", "start", "target")}
    kept |= {"class": "table table-sm w-auto"} if node.tag == "table" else {}
    attributes = "".join(f' {name}="{html.escape(value)}"' for name, value in kept.items())
    inner = "".join(map(_moodle, node.children))
    return f"<{node.tag}{attributes}>{inner}</{node.tag}>" if node.tag else inner


def for_moodle(passage: str) -> str:
    """Nothing in it can open a gap of a cloze question."""
    return re.sub(r"\{(?=\d*:|#)", "&#123;", _moodle(_tree(passage)))


def _cells(table: Node, write: Callable[[Node], str]) -> list[list[str]]:
    return [[" ".join(write(cell).split()) for cell in row.all("th", "td")] for row in table.all("tr")]


def _items(node: Node, write: Callable[[Node], str]) -> Iterator[tuple[int, str]]:
    """With its number, which is 0 in a list that has none."""
    for k, item in enumerate(node.all("li")):
        yield (int(node.attributes.get("start", 1)) + k) * (node.tag == "ol"), write(item).strip()


def _address(link: Node) -> str:
    """On paper a link has to say where it leads."""
    return "" if link.text == link.attributes["href"] else f" ({link.attributes['href']})"


def _paragraph(text: str) -> str:
    return f"\n\n{text.strip()}\n\n"


def _tidy(text: str) -> str:
    return re.sub(r"\n\s*\n", "\n\n", text).strip()


def _markdown_text(text: str, *, opens_line: bool = False) -> str:
    text = re.sub(r"[\\`*_{}\[\]<>#|$^~@&]", r"\\\g<0>", _SPACES.sub(" ", text))
    # There, these would open a list, a heading, a caption or a block of Quarto's.
    return re.sub(r"^(\w{1,9}(?=[.)](\s|$))|(?=[-+:=%(]))", r"\1\\", text.lstrip()) if opens_line else text


def _markdown(node: Node) -> str:
    inner = ""
    for child in node.children:
        opens_line = not inner.rpartition("\n")[2].strip()
        inner += _markdown_text(child, opens_line=opens_line) if isinstance(child, str) else _markdown(child)
    # Quarto would carry out what stands between {{< and >}}, even in a formula or in code.
    verbatim = (_formula(node) if node.tag in ("math", "display") else node.text).replace("{{<", "{ {<")
    if node.tag in ("math", "display"):
        # Typst would leave a gap after a decimal comma.
        verbatim = re.sub(r"(?<![\w^])(\d+)\{,\}(\d+)", r"\\text{\1,\2}", verbatim)
        verbatim = re.sub(r"(^|[=(;] ?|\\approx )-\\text\{(?=\d)", r"\1\\text{−", verbatim)
    match node.tag:
        case "math":
            return f"${verbatim}${_END}"
        case "display":
            return _paragraph(f"$${verbatim}$$")
        case "code":
            fence = "`" * (1 + max(map(len, re.findall("`+", verbatim)), default=0))
            return f"{fence} {' '.join(verbatim.split())} {fence}"
        case "pre":
            lines = filter(str.strip, verbatim.splitlines())
            return _paragraph("\\\n".join(_markdown(Node("code", [line])) for line in lines))
        case "i" if node.kind:
            return r"[(\ \ \ )]{} " if node.kind == "tick" else r"\_" * (36 if "long" in node.kind else 10)
        case "b" | "strong" | "i" | "em" if inner.strip():
            stars = "**" if node.tag in ("b", "strong") else "*"
            return f"{stars}{inner.strip()}{stars}"
        case "a":
            return inner + _markdown_text(_address(node))
        case "br":
            return "\\\n"
        case "ul" | "ol":
            items = ((f"{n}." if n else "-", item) for n, item in _items(node, _markdown))
            return _paragraph(
                "\n".join(f"{mark:4}" + _tidy(item).replace("\n", "\n    ") for mark, item in items)
            )
        case "table":
            head, *rows = _cells(node, _markdown)
            return _paragraph(
                "\n".join(f"| {' | '.join(row)} |" for row in (head, [":-:"] * len(head), *rows))
            )
        case "div" | "p" | "blockquote" | "hr":
            return _paragraph(inner)
    return _paragraph(f"**{inner.strip()}**") if node.tag in HEADINGS and inner.strip() else inner


def as_markdown(passage: str) -> str:
    """Pandoc's, which Quarto reads."""
    # Pandoc takes a dollar with a digit after it for money.
    text = re.sub(rf"{_END}(?=\d)", "[]{}", _tidy(_markdown(_tree(passage))))
    return text.replace(_END, "")


def _latex(node: Node | str) -> str:
    if isinstance(node, str):
        return tex.escaped(_SPACES.sub(" ", node))
    inner = "".join(map(_latex, node.children))
    match node.tag:
        case "math":
            return f"${_formula(node)}$"
        case "display":
            return f"\n\\[ {_formula(node)} \\]\n"
        case "code":
            return rf"\texttt{{{tex.text_as_latex(node.text)}}}"
        case "pre":
            return _paragraph(
                "\\newline\n".join(_latex(Node("code", [line])) for line in node.text.splitlines())
            )
        case "i" if node.kind:
            return "(~~~)~" if node.kind == "tick" else r"\rule{18mm}{0.4pt}"
        case "b" | "strong":
            return rf"\textbf{{{inner}}}"
        case "i" | "em":
            return rf"\emph{{{inner}}}"
        case "a":
            return inner + tex.escaped(_address(node))
        case "br":
            return "\\newline\n"
        case "ul" | "ol":
            items = "\n".join(rf"\item{f'[{n}.]' if n else ''} {item}" for n, item in _items(node, _latex))
            return _paragraph(f"\\begin{{itemize}}\n{items}\n\\end{{itemize}}")
        case "table":
            head, *rows = _cells(node, _latex)
            lines = [rf"{' & '.join(head)} \\ \hline", *(rf"{' & '.join(row)} \\" for row in rows)]
            return _paragraph(
                "\n".join([rf"\begin{{tabular}}{{{'c' * len(head)}}}", *lines, r"\end{tabular}"])
            )
        case "div" | "p" | "blockquote" | "hr":
            return _paragraph(inner)
    return _paragraph(rf"\textbf{{{inner}}}") if node.tag in HEADINGS else inner


def as_latex(passage: str) -> str:
    """It needs amsmath and amssymb."""
    return _tidy(_latex(_tree(passage)))
